/** What a student has answered, kept on the device. It is the same for every language. */
export interface LessonProgress {
  /** The chosen option of each question, in page order. */
  readonly answers: readonly (number | null)[];
  readonly isDone: boolean;
}

/** The number is the format's version. A later format gets a new key, and must migrate this one. */
const PREFIX = 'agent-loop-lab:progress:1:';

/** A browser can refuse storage, and then the course works without it. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const progressIn = (lesson: string): LessonProgress | undefined =>
  attempt((storage) => {
    const { answers, isDone } = JSON.parse(storage.getItem(PREFIX + lesson) ?? '');
    return { answers: [...answers], isDone: isDone === true };
  });

export const saveProgress = (lesson: string, progress: LessonProgress) =>
  attempt((storage) => storage.setItem(PREFIX + lesson, JSON.stringify(progress)));

export const clearProgress = () =>
  attempt((storage) => Object.keys(storage).forEach((key) => key.startsWith(PREFIX) && storage.removeItem(key)));
