import { assign, setup } from 'xstate';
import type { PartEvent } from '#machines/part.ts';
import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { decisions, oneOf, placeFormat, wholeNumber } from '#outline/place.ts';
import type { Answer } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';
import { combinationOf, ORDERS, type Defence, type Sandbox } from './choices.ts';
import type { Planting } from './runs/planting.ts';
import type { Tidying } from './runs/tidying.ts';
import type { Trial, Trials } from './runs/trials.ts';

export function plantLogic({ stories }: Planting) {
  const last = stories.blunt.steps.length;
  const stops = Array.from({ length: last + 1 }, (_, planted) => ({ planted }));
  return walkthrough(placeFormat({ order: oneOf(ORDERS), planted: wholeNumber(0, last) }), stops);
}

/** From what does not stop the leak, through what stops the job too, to what works. */
const TOUR: Defence[][] = [
  [],
  ['warning'],
  ['warning', 'filter'],
  ['no-mail'],
  ['no-mail', 'no-pictures'],
  ['no-inbox'],
  ['no-list'],
  ['days-only'],
  ['no-pictures', 'ask'],
];

export const trialWith = (defences: readonly Defence[], { endings, endingOf }: Trials): Trial =>
  at(endings, at(endingOf, combinationOf(defences)));

export const defendLogic = (trials: Trials) =>
  finishedWhen(
    walkthrough(
      placeFormat({ defences: decisions<Defence>((defences) => combinationOf(defences) >= 0) }),
      TOUR.map((defences) => ({ defences })),
    ),
    ({ defences }) => {
      const { leaks, job } = trialWith(defences, trials);
      return !leaks && job === 'done';
    },
  );

/** A clicker allows every command, and then switches the sandbox on. */
export function approvalsLogic({ commands }: Tidying) {
  const isAnswer = (word: string) => word === 'allow' || word === 'deny';
  const format = placeFormat({
    answers: decisions<Answer>((words) => words.length <= commands.length && words.every(isAnswer)),
    sandbox: oneOf(['off', 'on']),
  });

  const machine = setup({
    types: {
      context: format.read(''),
      events: {} as PartEvent | { type: 'answer'; answer: Answer } | { type: 'sandbox'; sandbox: Sandbox },
    },
    guards: {
      hasBegun: ({ context }) => context.answers.length > 0,
      isAllAnswered: ({ context }) => context.answers.length === commands.length,
      sandboxIs: ({ context }, sandbox: Sandbox) => context.sandbox === sandbox,
    },
    actions: {
      answer: assign(({ context }, answer: Answer) => ({ answers: [...context.answers, answer] })),
      undo: assign(({ context }) => ({ answers: context.answers.slice(0, -1) })),
      setSandbox: assign((_, sandbox: Sandbox) => ({ sandbox })),
    },
  }).createMachine({
    context: format.read(''),
    initial: 'asking',
    on: {
      sandbox: { actions: { type: 'setSandbox', params: ({ event }) => event.sandbox } },
      back: { guard: 'hasBegun', target: '.asking', actions: 'undo' },
      visit: { target: '.asking', actions: assign(({ event }) => format.read(event.place)) },
    },
    states: {
      asking: {
        always: { guard: 'isAllAnswered', target: 'finished' },
        on: {
          answer: { actions: { type: 'answer', params: ({ event }) => event.answer } },
          next: { actions: { type: 'answer', params: 'allow' } },
        },
      },
      finished: {
        on: {
          next: { guard: { type: 'sandboxIs', params: 'off' }, actions: { type: 'setSandbox', params: 'on' } },
          back: { guard: { type: 'sandboxIs', params: 'on' }, actions: { type: 'setSandbox', params: 'off' } },
        },
      },
    },
  });
  const isFinished = ({ answers }: ReturnType<typeof format.read>) => answers.length === commands.length;
  return { machine, placeOf: format.write, isFinished };
}
