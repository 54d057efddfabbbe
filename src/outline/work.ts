/** What a student has done in a lesson or on a worksheet, and the one rule by which a new answer changes it. */
import { isRight } from './answers.ts';
import { answerFormat } from './place.ts';
import { isQuestion, type Part } from './types.ts';

/** By the id of a part. */
export type Texts = Readonly<Record<string, string>>;

/** It is the same for every language. */
export interface Work {
  /** The id of the chosen option, the number that was typed, or what was written for an exercise. */
  readonly answers: Texts;
  /** Each question's first answer. It is unknown for one that was stored without it. */
  readonly first: Texts;
  /** The place of each widget that has been used. */
  readonly widgets: Texts;
  /** The ids of the widgets that have reached their goal at some time. */
  readonly finished: readonly string[];
  /** The id of the part that was used last. */
  readonly last?: string;
  readonly isDone: boolean;
}

export const NO_WORK: Work = { answers: {}, first: {}, widgets: {}, finished: [], isDone: false };

/** The entries of a stored record that are text. */
export const textsIn = (record: unknown): Texts =>
  Object.fromEntries(Object.entries(record ?? {}).filter(([, text]) => text && typeof text === 'string'));

/**
 * The work once `part` is at `place`. A lesson is done once each of its checks has been answered rightly, and one that
 * asks nothing once its stage has been played out.
 */
export function workAfter(work: Work, parts: readonly Part[], part: Part, place: string, isFinished = false): Work {
  const { id } = part;
  const needed = parts.filter(isQuestion).filter(({ isOptional }) => !isOptional);
  if (part.kind === 'widget') {
    return {
      ...work,
      widgets: textsIn({ ...work.widgets, [id]: place }),
      finished: isFinished ? [...new Set([...work.finished, id])] : work.finished,
      last: id,
      isDone: work.isDone || (isFinished && id === 'stage' && !needed.length),
    };
  }
  const { answer } = answerFormat.read(place);
  const answers = textsIn({ ...work.answers, [id]: answer });
  if (!isQuestion(part)) return part.kind === 'exercise' ? { ...work, answers, last: id } : work;
  return {
    ...work,
    answers,
    first: work.answers[id] ? work.first : textsIn({ [id]: answer, ...work.first }),
    last: id,
    isDone: work.isDone || needed.every((each) => each.kind !== 'check' || isRight(each, answers[each.id])),
  };
}
