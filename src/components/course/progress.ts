import { withStorage } from '../ui/storage.ts';

/** What a student has answered, kept on the device. It is the same for every language. */
export interface LessonProgress {
  /** The id of the chosen option, by the id of its question. */
  readonly answers: Readonly<Record<string, string>>;
  readonly isDone: boolean;
}

/** A lesson's questions in order, each with its options in order. */
export type QuestionOrder = readonly (readonly [question: string, options: readonly string[]])[];

const PREFIX = 'agent-loop-lab:progress:';
const keyOf = (format: 1 | 2, lesson: string) => `${PREFIX}${format}:${lesson}`;

const stored = (format: 1 | 2, lesson: string): { answers?: unknown; isDone?: unknown } | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(keyOf(format, lesson)) ?? '') ?? undefined);

/** Format 1 held positions. `order` says what stood at each when they were stored. */
const fromPositions = (positions: unknown, order: QuestionOrder) =>
  order.map(([question, options], place) => [question, Array.isArray(positions) && options[positions[place]]]);

export function progressIn(lesson: string, order: QuestionOrder = []): LessonProgress | undefined {
  const current = stored(2, lesson);
  const found = current ?? stored(1, lesson);
  if (!found) return undefined;
  const answers = current ? Object.entries(current.answers ?? {}) : fromPositions(found.answers, order);
  return {
    answers: Object.fromEntries(answers.filter(([, option]) => typeof option === 'string')),
    isDone: found.isDone === true,
  };
}

/** Starts from what is stored now, so that one tab never writes over what another has added. */
export function changeProgress(
  lesson: string,
  order: QuestionOrder,
  change: (progress: LessonProgress) => LessonProgress,
): void {
  const progress = change(progressIn(lesson, order) ?? { answers: {}, isDone: false });
  withStorage((storage) => {
    storage.setItem(keyOf(2, lesson), JSON.stringify(progress));
    storage.removeItem(keyOf(1, lesson));
  });
}

export const clearProgress = () =>
  withStorage((storage) => Object.keys(storage).forEach((key) => key.startsWith(PREFIX) && storage.removeItem(key)));
