import { assign, setup } from 'xstate';
import type { Beat } from '../analysis/beats.ts';
import type { Answer, Choices, Rule } from '../scenario/run.ts';
import { at } from '../session/lookup.ts';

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
const BEAT_MS = 3200;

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

interface Context {
  readonly paths: readonly Path[];
  readonly cursor: Cursor;
  readonly speed: number;
}

export type PlayerEvent =
  | { type: 'next' | 'back' | 'restart' | 'play' | 'pause' }
  | { type: 'seek'; step: number }
  | { type: 'visit'; place: Place }
  | { type: 'answer'; answer: Answer }
  | { type: 'rule'; tool: string; rule: Rule }
  | { type: 'speed'; speed: number };

const isAtEnd = ({ paths, cursor }: Context): boolean => cursor.step === at(paths, cursor.path).beats.length - 1;

/** A cursor over beats that were computed beforehand. It never drives a harness. */
export const playerMachine = setup({
  types: { context: {} as Context, events: {} as PlayerEvent, input: {} as { paths: readonly Path[] } },
  guards: {
    hasNext: ({ context }) => !context.cursor.isAsking && !isAtEnd(context),
    hasPrevious: ({ context }) => context.cursor.step > 0,
    isAsking: ({ context }) => context.cursor.isAsking,
    isAtEnd: ({ context }) => isAtEnd(context),
  },
  actions: {
    move: assign(({ context: { paths, cursor } }, change: Partial<Place>) => ({
      cursor: settle(paths, { ...cursor, ...change }),
    })),
    stepBy: assign(({ context: { paths, cursor } }, steps: number) => ({
      cursor: settle(paths, { ...cursor, step: cursor.step + steps }),
    })),
  },
  delays: { beat: ({ context }) => BEAT_MS / context.speed },
}).createMachine({
  id: 'player',
  context: ({ input: { paths } }) => ({ paths, cursor: settle(paths, START), speed: 1 }),
  initial: 'paused',
  on: {
    next: { guard: 'hasNext', target: '.paused', actions: { type: 'stepBy', params: 1 } },
    back: { guard: 'hasPrevious', target: '.paused', actions: { type: 'stepBy', params: -1 } },
    restart: { guard: 'hasPrevious', target: '.paused', actions: { type: 'move', params: { step: 0 } } },
    seek: { target: '.paused', actions: { type: 'move', params: ({ event }) => ({ step: event.step }) } },
    visit: { target: '.paused', actions: { type: 'move', params: ({ event }) => event.place } },
    answer: {
      guard: 'isAsking',
      actions: {
        type: 'move',
        params: ({ context: { cursor }, event }) => ({
          answers: [...cursor.answers, event.answer],
          step: cursor.step + 1,
        }),
      },
    },
    rule: {
      target: '.paused',
      actions: {
        type: 'move',
        params: ({ context: { cursor }, event }) => ({
          policy: { ...cursor.policy, [event.tool]: event.rule },
          answers: [],
        }),
      },
    },
    speed: { actions: assign(({ event }) => ({ speed: event.speed })) },
  },
  states: {
    paused: {
      on: {
        play: [
          { guard: 'hasNext', target: 'playing', actions: { type: 'stepBy', params: 1 } },
          { guard: 'isAtEnd', target: 'playing', actions: { type: 'move', params: { step: 0 } } },
        ],
      },
    },
    playing: {
      always: [
        { guard: 'isAsking', target: 'paused' },
        { guard: 'isAtEnd', target: 'paused' },
      ],
      after: { beat: { target: 'playing', reenter: true, actions: { type: 'stepBy', params: 1 } } },
      on: { pause: 'paused' },
    },
  },
});
