import type { Beat } from '../../analysis/playback/beats.ts';
import type { Answer, Choices, Rule } from '../../scenario/run.ts';
import { at } from '../../session/lookup.ts';

/** One way through a run. A log has a single one, with no choices. */
export interface Path {
  readonly choices?: Choices;
  readonly beats: readonly Beat[];
}

/** All that a link needs to hold. */
export interface Place extends Choices {
  readonly step: number;
}

export interface Cursor extends Place {
  /** Index of the path being played. */
  readonly path: number;
  /** The step is a question that the student has yet to answer. */
  readonly isAsking: boolean;
}

export const START: Place = { policy: {}, answers: [], step: 0 };

const samePolicy = (a: Choices['policy'], b: Choices['policy']): boolean =>
  Object.keys({ ...a, ...b }).every((tool) => a[tool] === b[tool]);

/** The nearest place that can be reached: never past an open question, and with no answer to one still ahead. */
export function settle(paths: readonly Path[], wanted: Place): Cursor {
  const offered = ([tool, rule]: [string, Rule]) => paths.some(({ choices }) => choices?.policy[tool] === rule);
  const policy = Object.fromEntries(Object.entries(wanted.policy).filter(offered));
  const pathFor = (answers: readonly Answer[]) =>
    paths.findIndex(
      ({ choices = START }) =>
        samePolicy(choices.policy, policy) && answers.every((answer, index) => choices.answers[index] === answer),
    );

  for (let answers: readonly Answer[] = []; ;) {
    const path = Math.max(0, pathFor(answers));
    const { beats, choices } = at(paths, path);
    const question = choices && [...beats.keys()].filter((step) => beats[step]?.asks)[answers.length];
    const step = Math.max(0, Math.min(wanted.step, question ?? beats.length - 1));
    const more = wanted.answers.slice(0, answers.length + 1);
    if (step === wanted.step || question === undefined || more.length === answers.length) {
      return { policy, answers, step, path, isAsking: step === question };
    }
    answers = more;
  }
}

export type Move =
  | { type: 'next' | 'back' | 'restart' }
  | { type: 'seek'; step: number }
  | { type: 'visit'; place: Place }
  | { type: 'answer'; answer: Answer }
  | { type: 'rule'; tool: string; rule: Rule };

function destination({ step, answers, policy, isAsking }: Cursor, move: Move, last: number): Partial<Place> | false {
  switch (move.type) {
    case 'next':
      return !isAsking && step < last && { step: step + 1 };
    case 'back':
      return step > 0 && { step: step - 1 };
    case 'restart':
      return step > 0 && { step: 0 };
    case 'seek':
      return { step: move.step };
    case 'visit':
      return move.place;
    case 'answer':
      return isAsking && { answers: [...answers, move.answer], step: step + 1 };
    case 'rule':
      return { policy: { ...policy, [move.tool]: move.rule }, answers: [] };
  }
}

/** Where a move leads among beats that were computed beforehand; undefined if it cannot be made from here. */
export function moved(paths: readonly Path[], cursor: Cursor, move: Move): Cursor | undefined {
  const change = destination(cursor, move, at(paths, cursor.path).beats.length - 1);
  return change ? settle(paths, { ...cursor, ...change }) : undefined;
}
