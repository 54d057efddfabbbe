import type { Work } from '#outline/work.ts';
import { browserStore, type ProgressKey, type WorkStore } from '../progress.ts';

/** What storage refused, by lesson. */
export const unsavedWork = new Map<string, Work>();

/** An own lesson is handed in from its own page, so it can be even where storage is blocked, as in many frames. */
export function ownStore(key: ProgressKey): WorkStore {
  const stored = browserStore(key);
  return {
    read: () => unsavedWork.get(key.lesson) ?? stored.read(),
    write(work) {
      stored.write(work);
      if (JSON.stringify(stored.read()) === JSON.stringify(work)) unsavedWork.delete(key.lesson);
      else unsavedWork.set(key.lesson, work);
    },
  };
}
