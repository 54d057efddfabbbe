/** The workshop's languages, and where its code is stored. A hand-in carries that code too. */
export const LANGUAGES = ['javascript', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = { javascript: 'JavaScript', python: 'Python' };

export const workshopKey = (name: Language | 'language'): string => `agent-loop-lab:workshop:1:${name}`;
