import { assign, not, setup } from 'xstate';
import type { PartEvent } from '#machines/part.ts';
import { decisions, oneOf, placeFormat, wholeNumber } from '#outline/place.ts';
import type { Approvals } from '#runs/widgets/approvals.ts';
import type { Claims } from '#runs/widgets/claims.ts';
import type { StoppableRun } from '#runs/widgets/stoppable-run.ts';
import type { Answer } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';

/** `gate` is the answers so far. A clicker allows. */
export function approveLogic({ moments }: Approvals) {
  const after = (given: readonly string[]) => moments.find(({ answers }) => answers === given.join('.'));
  const format = placeFormat({ gate: decisions<Answer>((given) => after(given) !== undefined) });
  const machine = setup({
    types: { context: format.read(''), events: {} as PartEvent | { type: Answer } },
    guards: {
      isAsked: ({ context }) => after(context.gate)?.waiting !== undefined,
      hasAnswered: ({ context }) => context.gate.length > 0,
    },
    actions: {
      answer: assign(({ context }, answer: Answer) => ({ gate: [...context.gate, answer] })),
      undo: assign(({ context }) => ({ gate: context.gate.slice(0, -1) })),
    },
  }).createMachine({
    context: format.read(''),
    initial: 'asking',
    on: {
      back: { guard: 'hasAnswered', target: '.asking', actions: 'undo' },
      visit: { target: '.asking', actions: assign(({ event }) => format.read(event.place)) },
    },
    states: {
      asking: {
        always: { guard: not('isAsked'), target: 'ended' },
        on: {
          allow: { actions: { type: 'answer', params: 'allow' } },
          deny: { actions: { type: 'answer', params: 'deny' } },
          next: { actions: { type: 'answer', params: 'allow' } },
        },
      },
      ended: {},
    },
  });
  return { machine, placeOf: format.write };
}

/** `watched` is the number of steps so far. A clicker lets the run go on until it repeats itself. */
export function stopLogic({ steps }: StoppableRun) {
  const format = placeFormat({ watched: wholeNumber(1, steps.length), run: oneOf(['going', 'stopped']) });
  const machine = setup({
    types: { context: format.read(''), events: {} as PartEvent | { type: 'goOn' | 'stop' } },
    guards: {
      hasPrevious: ({ context }) => context.watched > 1,
      isAtEnd: ({ context }) => context.watched === steps.length,
      isAtRepeat: ({ context }) => at(steps, context.watched - 1).isRepeat,
      wasStopped: ({ context }) => context.run === 'stopped',
    },
    actions: {
      advance: assign(({ context }) => ({ watched: context.watched + 1 })),
      retreat: assign(({ context }) => ({ watched: context.watched - 1 })),
      stop: assign({ run: 'stopped' }),
      resume: assign({ run: 'going' }),
    },
  }).createMachine({
    context: format.read(''),
    initial: 'running',
    on: {
      back: { guard: 'hasPrevious', target: '.running', actions: 'retreat' },
      visit: { target: '.running', actions: assign(({ event }) => format.read(event.place)) },
    },
    states: {
      running: {
        always: [
          { guard: 'isAtEnd', target: 'ended', actions: 'resume' },
          { guard: 'wasStopped', target: 'stopped' },
        ],
        on: {
          goOn: { actions: 'advance' },
          stop: { actions: 'stop' },
          next: [{ guard: 'isAtRepeat', actions: 'stop' }, { actions: 'advance' }],
        },
      },
      stopped: { on: { back: { target: 'running', actions: 'resume' } } },
      ended: {},
    },
  });
  /** A run whose first repeat is its last step cannot be stopped there. */
  const isFinished = ({ watched, run }: ReturnType<typeof format.read>) => {
    const firstRepeat = steps.findIndex(({ isRepeat }) => isRepeat) + 1;
    return watched >= firstRepeat && (run === 'stopped' || firstRepeat === steps.length);
  };
  return { machine, placeOf: format.write, isFinished };
}

/** In an address, each thing that is done to a report is its first letter. */
type Act = 'tests' | 'diff' | 'accept' | 'reject';

/** What has been done to the report in hand, and how many came before it. */
export const reportIn = ({ reports }: { reports: string }) => ({
  index: reports.split('.').length - 1,
  has: (act: Act) => reports.slice(reports.lastIndexOf('.') + 1).includes(act.charAt(0)),
});

/** `reports` is a letter for each act, and a dot for each move to another report. A clicker checks both, then judges. */
export function verifyLogic({ claims }: Claims) {
  const parse = (text: string) =>
    /^([td]{0,2}[ar]\.)*[td]{0,2}[ar]?$/.test(text) ? text.split('.', claims.length).join('.') : undefined;
  const format = placeFormat({ reports: { initial: '', parse } });
  const machine = setup({
    types: { context: format.read(''), events: {} as PartEvent | { type: 'act'; act: Act } },
    guards: {
      hasBegun: ({ context }) => context.reports !== '',
      hasMore: ({ context }) => reportIn(context).index < claims.length - 1,
      isJudged: ({ context }) => reportIn(context).has('accept') || reportIn(context).has('reject'),
      isNewAct: ({ context, event }) => event.type === 'act' && !reportIn(context).has(event.act),
    },
    actions: {
      record: assign(({ context }, act: Act) => ({ reports: context.reports + act.charAt(0) })),
      another: assign(({ context }) => ({ reports: `${context.reports}.` })),
      undo: assign(({ context }) => ({ reports: context.reports.slice(0, -1) })),
    },
  }).createMachine({
    context: format.read(''),
    initial: 'checking',
    on: {
      back: { guard: 'hasBegun', target: '.checking', actions: 'undo' },
      visit: { target: '.checking', actions: assign(({ event }) => format.read(event.place)) },
    },
    states: {
      checking: {
        always: { guard: 'isJudged', target: 'judged' },
        on: {
          act: { guard: 'isNewAct', actions: { type: 'record', params: ({ event }) => event.act } },
          next: { actions: { type: 'record', params: ({ context }) => demonstrated(reportIn(context)) } },
        },
      },
      judged: { on: { next: { guard: 'hasMore', target: 'checking', actions: 'another' } } },
    },
  });

  function demonstrated({ index, has }: ReturnType<typeof reportIn>): Act {
    const unchecked = (['tests', 'diff'] as const).find((act) => !has(act));
    return unchecked ?? (at(claims, index).verdict === 'holds' ? 'accept' : 'reject');
  }
  return { machine, placeOf: format.write };
}
