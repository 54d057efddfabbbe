import { assign, fromPromise, setup } from 'xstate';
import { writeHandIn, type HandIn } from '#marking/hand-in.ts';
import type { HandInProblem, ReadHandIn } from '#marking/read-hand-in.ts';
import { MODES } from '#marking/restore.ts';
import { isRecord } from '#session/json.ts';
import { keptInTab } from '../../ui/storage.ts';
import type { Choices } from './restore-plan.ts';

interface Context extends Choices {
  readonly handIn?: HandIn;
  readonly problem?: HandInProblem['code'];
}

type Event =
  | { type: 'open'; read: Promise<ReadHandIn>; choices?: Choices }
  | { type: 'choose'; choices: Partial<Choices> }
  /** `stale` says that the device no longer holds what the student was shown. */
  | { type: 'cancel' | 'ask' | 'decline' | 'stale' | 'failed' | 'restored' };

/** With these, nothing on the device is lost and no Python arrives. */
const SAFE: Choices = { mode: 'device', trustsPython: false };

/** A file under review outlasts a change of language. */
export const keptReview = keptInTab(
  'agent-loop-lab:restore:1',
  (stored): stored is { text: string; choices: Choices } =>
    isRecord(stored) && typeof stored['text'] === 'string' && MODES.includes(Object(stored['choices']).mode),
);

/** Without its log's figures, which are never stored and are not restored. */
export function keepReview({ handIn, mode, trustsPython }: Context): void {
  if (handIn) keptReview.write({ text: writeHandIn({ ...handIn, sessions: [] }), choices: { mode, trustsPython } });
}

/** From choosing a file, through reviewing what it would change, to having restored it. */
export const restoreMachine = setup({
  types: { context: {} as Context, events: {} as Event },
  actors: { read: fromPromise(({ input }: { input: Promise<ReadHandIn> }) => input) },
}).createMachine({
  id: 'restore',
  context: SAFE,
  initial: 'idle',
  on: {
    open: {
      target: '.reading',
      actions: assign(({ event }) => ({ ...SAFE, ...event.choices, handIn: undefined, problem: undefined })),
    },
  },
  states: {
    idle: {},
    reading: {
      invoke: {
        src: 'read',
        input: ({ event }) => (event as Extract<Event, { type: 'open' }>).read,
        onDone: {
          actions: assign(({ event: { output } }) =>
            output.ok ? { handIn: output.handIn } : { problem: output.problem.code },
          ),
        },
      },
      always: [
        { guard: ({ context }) => !!context.handIn, target: 'reviewing' },
        { guard: ({ context }) => !!context.problem, target: 'idle' },
      ],
    },
    reviewing: {
      initial: 'shown',
      states: { shown: {}, asking: { on: { decline: 'shown' } }, stale: {}, failed: {} },
      on: {
        choose: { target: '.shown', actions: assign(({ event }) => event.choices) },
        ask: '.asking',
        stale: '.stale',
        failed: '.failed',
        restored: 'restored',
        cancel: 'idle',
      },
    },
    restored: {},
  },
});
