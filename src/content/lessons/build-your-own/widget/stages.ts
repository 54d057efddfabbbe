import type { Language } from '#components/course/workshop-code.ts';

export { LANGUAGE_NAMES, LANGUAGES, type Language } from '#components/course/workshop-code.ts';
export const FILE_NAMES: Record<Language, string> = { javascript: 'agent.js', python: 'agent.py' };

/** Eight to build, and then the agent's first job. Progress is kept under these names. */
export const STAGES = [
  'request',
  'history',
  'tool',
  'loop',
  'errors',
  'permission',
  'limit',
  'compaction',
  'repair',
] as const;
export type Stage = (typeof STAGES)[number];

/** A stage is one of the lesson's checks, and this is its only answer. */
export const PASSED = 'passed';
export const checkOf = (stage: Stage): string => `stage-${stage}`;

/** What the briefs ask for. */
export const RULES = { steps: 10, window: 2000, compactAt: 1200 } as const;
