/** The student's code for each language, and the language that they chose last. */
import { workshopKey } from '#components/course/workshop-code.ts';
import { withStorage } from '#components/ui/storage.ts';
import { LANGUAGES, type Language } from './stages.ts';

/** What storage refused, so that it still outlasts a change of stage or a visit to class mode. */
const unsaved = new Map<Language, string>();

export const savedCode = (language: Language): string | undefined =>
  unsaved.get(language) ?? withStorage((storage) => storage.getItem(workshopKey(language))) ?? undefined;

export function saveCode(language: Language, code: string): void {
  const isSaved = withStorage((storage) => (storage.setItem(workshopKey(language), code), true));
  if (isSaved) unsaved.delete(language);
  else unsaved.set(language, code);
}

export const hasUnsavedCode = (): boolean => unsaved.size > 0;

export const savedLanguage = (): Language =>
  LANGUAGES.find((each) => each === withStorage((storage) => storage.getItem(workshopKey('language')))) ?? LANGUAGES[0];

export const saveLanguage = (language: Language) =>
  withStorage((storage) => storage.setItem(workshopKey('language'), language));
