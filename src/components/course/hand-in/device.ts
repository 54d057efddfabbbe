/** What a hand-in reads from this browser's storage, and what a restore writes there. */
import { tidyName } from '#marking/hand-in.ts';
import type { Texts, Work } from '#outline/work.ts';
import { withStorage } from '../../ui/storage.ts';
import { clearProgress, progressIn } from '../progress-upkeep.ts';
import { PREFIX, type ProgressKey } from '../progress.ts';
import { LANGUAGES, workshopKey } from '../workshop-code.ts';
import { unsavedWork } from './own-store.ts';

export const workIn = (key: ProgressKey): Work | undefined => unsavedWork.get(key.lesson) ?? progressIn(key);

export const storedText = (key: string): string | undefined =>
  withStorage((storage) => storage.getItem(key)) ?? undefined;

/** By language. */
export const storedCode = (): Texts =>
  Object.fromEntries(LANGUAGES.map((each) => [each, storedText(workshopKey(each))]).filter(([, code]) => code));

/** A key with its new text, or with none to remove it. */
export type Write = readonly [key: string, text: string | undefined];

/** All or nothing: where storage fills up part of the way, what it held is put back. */
export function writeAll(writes: readonly Write[]): boolean {
  const put = (all: readonly Write[]) =>
    withStorage((storage) => {
      for (const [key] of all) storage.removeItem(key);
      for (const [key, text] of all) if (text !== undefined) storage.setItem(key, text);
      return true;
    }) ?? false;
  const before = writes.map(([key]): Write => [key, storedText(key)]);
  return put(writes) || (put(before), false);
}

/** Whether storage would take one more long answer. If not, lessons may have failed to keep earlier ones. */
export function hasRoom(): boolean {
  // It is never left there. Another tab would hear of a write, so this is not to be asked when storage changes.
  const key = `${PREFIX}room`;
  return writeAll([[key, ' '.repeat(2000)]]) && writeAll([[key, undefined]]);
}

/** It is cleared with all progress, after which the next person of that name is someone else. */
export const studentKey = (name: string): string => `${PREFIX}student:${tidyName(name).toLowerCase()}`;

export const randomCode = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36).padStart(7, '0')).join('');

/** Takes what a hand-in holds off the device. */
export function forget(name: string, lessons: readonly string[], hasCode: boolean): void {
  clearProgress(lessons);
  for (const lesson of lessons) unsavedWork.delete(lesson);
  writeAll([studentKey(name), ...(hasCode ? LANGUAGES.map(workshopKey) : [])].map((key) => [key, undefined]));
}

/** A browser tells only its other tabs. This page's lesson and its hand-in listen for the same event. */
export const announceChange = () => dispatchEvent(new Event('storage'));
