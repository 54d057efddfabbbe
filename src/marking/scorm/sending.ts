/** When work is committed to the platform, and when it is sent again in case a commit was lost. */
import { and, assign, not, raise, setup } from 'xstate';
import type { Platform } from './platform.ts';

/** A commit blocks the page while it travels, so an answer is drawn first, and steps and typing are gathered. */
const COMMIT_MS = { soon: 100, later: 2000 };
/** The pauses after new work. A browser can believe that it is online when nothing gets through. */
const AGAIN_MS = [10_000, 30_000, 90_000, 270_000, 810_000];

interface Context {
  readonly hasUnsent: boolean;
  readonly isRefused: boolean;
  /** They run out, so that a tab left open does not write over what was done later on another device. */
  readonly repeatsLeft: number;
  /** Moodle then sends without waiting, so the two commits of a repeat could swap and leave the stand-ins. */
  readonly isHidden: boolean;
}

/** A page that has begun to close counts as hidden. `blur` comes just before a press on the platform's way out. */
type Event = { type: 'answer' | 'change' | 'online' | 'offline' | 'sendAgain' | 'blur' | 'hide' | 'show' | 'flush' };

/** Whether the platform may lack some of the work. */
export const isInDoubt = ({ context }: { context: Context }): boolean => context.hasUnsent || context.repeatsLeft > 0;

export const sendingMachine = (platform: Pick<Platform, 'commit' | 'sendAgain'>) =>
  setup({
    types: { context: {} as Context, events: {} as Event },
    actions: {
      noteWork: assign({ hasUnsent: true }),
      startRepeats: assign({ repeatsLeft: AGAIN_MS.length }),
      countRepeat: assign({ repeatsLeft: ({ context }) => context.repeatsLeft - 1 }),
      send: assign((_, how: 'commit' | 'sendAgain') => {
        const isRefused = !platform[how]();
        return { isRefused, hasUnsent: isRefused };
      }),
    },
    guards: {
      hasRepeatsLeft: ({ context }) => context.repeatsLeft > 0,
      isHidden: ({ context }) => context.isHidden,
      isRefused: ({ context }) => context.isRefused,
      hasUnsent: ({ context }) => context.hasUnsent,
      isInDoubt,
    },
    delays: { ...COMMIT_MS, again: ({ context }) => AGAIN_MS.at(-context.repeatsLeft) ?? 0 },
  }).createMachine({
    id: 'sending',
    context: { hasUnsent: false, isRefused: false, repeatsLeft: 0, isHidden: false },
    initial: 'online',
    on: {
      offline: '.offline',
      // A phone can end a hidden page without another word.
      hide: { actions: [assign({ isHidden: true }), raise({ type: 'flush' })] },
      show: { actions: assign({ isHidden: false }) },
    },
    states: {
      online: {
        type: 'parallel',
        states: {
          commit: {
            // The first commit carries the status.
            initial: 'soon',
            on: {
              answer: { target: '.soon', actions: 'noteWork' },
              flush: { guard: and(['hasUnsent', not('isRefused')]), target: '.due' },
            },
            states: {
              idle: { on: { change: { target: 'later', actions: 'noteWork' } } },
              soon: { after: { soon: 'due' } },
              later: { after: { later: 'due' } },
              due: { entry: { type: 'send', params: 'commit' }, always: 'idle' },
            },
          },
          repeat: {
            initial: 'idle',
            on: {
              answer: { target: '.waiting', actions: 'startRepeats' },
              sendAgain: { target: '.due', actions: 'startRepeats' },
              blur: { guard: and(['isInDoubt', not('isHidden')]), actions: { type: 'send', params: 'sendAgain' } },
            },
            states: {
              idle: { on: { change: { target: 'waiting', actions: 'startRepeats' } } },
              waiting: {
                after: {
                  again: [
                    { guard: 'isHidden', target: 'next', actions: 'countRepeat' },
                    { target: 'due', actions: 'countRepeat' },
                  ],
                },
              },
              due: { entry: { type: 'send', params: 'sendAgain' }, always: 'next' },
              next: { always: [{ guard: 'hasRepeatsLeft', target: 'waiting' }, { target: 'idle' }] },
            },
          },
        },
      },
      offline: {
        on: {
          answer: { actions: 'noteWork' },
          change: { actions: 'noteWork' },
          online: [
            { guard: 'isInDoubt', target: 'online', actions: raise({ type: 'sendAgain' }) },
            { target: 'online' },
          ],
        },
      },
    },
  });
