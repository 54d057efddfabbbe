/** A student's work, kept on the device. */
import type { Places } from '#machines/lesson.ts';
import { answerFormat } from '#outline/place.ts';
import { isQuestion, type Part } from '#outline/types.ts';
import { NO_WORK, textsIn, workAfter, type Work } from '#outline/work.ts';
import { withStorage } from '../ui/storage.ts';

/** A lesson's questions in order, each with its options in order. */
export type QuestionOrder = readonly (readonly [question: string, options: readonly string[]])[];

export interface ProgressKey {
  readonly lesson: string;
  /** What stood at each position of format 1, which held positions and not ids. */
  readonly format1?: QuestionOrder;
  /** The moves of parts out of this lesson, or into it. */
  readonly moves?: readonly Move[];
}

/** Questions and widgets that now stand in another lesson, under the same ids. */
export interface Move {
  readonly from: ProgressKey;
  readonly to: string;
  readonly parts: readonly string[];
}

export const PREFIX = 'agent-loop-lab:progress:';
export const keyOf = (format: 1 | 2, lesson: string) => `${PREFIX}${format}:${lesson}`;

const stored = (format: 1 | 2, lesson: string): Partial<Record<keyof Work, unknown>> | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(keyOf(format, lesson)) ?? '') ?? undefined);

/** As it is stored, whether or not parts have moved since. */
export function readProgress({ lesson, format1 = [] }: ProgressKey): Work | undefined {
  const current = stored(2, lesson);
  const found = current ?? stored(1, lesson);
  if (!found) return undefined;
  const { answers, first, widgets, finished, last, isDone } = found;
  const fromPositions = () =>
    Object.fromEntries(format1.map(([id, options], place) => [id, Array.isArray(answers) && options[answers[place]]]));
  return {
    answers: textsIn(current ? answers : fromPositions()),
    first: textsIn(first),
    widgets: textsIn(widgets),
    finished: Object.values(textsIn(finished)),
    last: typeof last === 'string' ? last : undefined,
    isDone: isDone === true,
  };
}

export function writeProgress(lesson: string, progress: Work, storage: Storage): void {
  storage.setItem(keyOf(2, lesson), JSON.stringify(progress));
  storage.removeItem(keyOf(1, lesson));
}

/** Where a lesson keeps its work: the browser's storage, or a learning platform. */
export interface WorkStore {
  read(): Work | undefined;
  write(work: Work): void;
}

export const browserStore = (key: ProgressKey): WorkStore => ({
  read: () => readProgress(key),
  write: (work) => withStorage((storage) => writeProgress(key.lesson, work, storage)),
});

const isAnswered = (part: Part) => isQuestion(part) || part.kind === 'exercise';

/** The place of everything that takes an answer. What has not been answered is at its start. */
export function savedAnswers(store: WorkStore, parts: readonly Part[]): Places {
  const { answers } = store.read() ?? NO_WORK;
  const places = parts.filter(isAnswered).map(({ id }) => [id, answerFormat.write({ answer: answers[id] ?? '' })]);
  return Object.fromEntries(places);
}

/** It starts from what is stored now, so that one tab never writes over what another has added. */
export function savePlace(store: WorkStore, parts: readonly Part[], id: string, place: string, isFinished = false) {
  const part = parts.find((each) => each.id === id);
  if (part && (isAnswered(part) || part.kind === 'widget'))
    store.write(workAfter(store.read() ?? NO_WORK, parts, part, place, isFinished));
}
