/** Moving and clearing stored work. Most lessons need neither, so this is kept out of their first load. */
import { afterMove } from '#outline/combine-work.ts';
import { NO_WORK, type Work } from '#outline/work.ts';
import { withStorage } from '../ui/storage.ts';
import { keyOf, PREFIX, readProgress, writeProgress, type Move, type ProgressKey } from './progress.ts';

/** The new lesson is written first, so that full storage loses nothing. */
export function carryOver({ from, to, parts }: Move): void {
  const old = readProgress(from);
  if (!old || !parts.some((id) => old.answers[id] ?? old.widgets[id] ?? old.last === id)) return;
  const [left, arrived] = afterMove(old, readProgress({ lesson: to }) ?? NO_WORK, parts);
  withStorage((storage) => {
    writeProgress(to, arrived, storage);
    writeProgress(from.lesson, left, storage);
  });
}

export function progressIn(key: ProgressKey): Work | undefined {
  key.moves?.forEach(carryOver);
  return readProgress(key);
}

/** Clears these lessons, or else all. */
export const clearProgress = (lessons?: readonly string[]) =>
  withStorage((storage) => {
    const keys = lessons?.flatMap((lesson) => [keyOf(1, lesson), keyOf(2, lesson)]) ?? Object.keys(storage);
    for (const key of keys) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
