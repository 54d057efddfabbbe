import { assign, not, setup } from 'xstate';
import type { Block } from '#analysis/requests/blocks.ts';
import type { TextBlock } from '#analysis/requests/request-text.ts';
import type { PartEvent } from '#machines/part.ts';
import { placeFormat, wholeNumber } from '#outline/place.ts';
import { fatesOf, roomFor, worstFirst, type Note } from './notes.ts';

export interface SummaryData {
  /** The context window, in tokens. */
  readonly limit: number;
  readonly head: readonly Block[];
  readonly history: readonly Block[];
  /** The history's messages from the person, and its results. A result's text is the name of its file. */
  readonly chat: readonly TextBlock[];
  readonly fullSummary: string;
  readonly notes: readonly Note[];
}

interface Context {
  /** The positions of the chosen notes, in order. */
  readonly keep: readonly number[];
  /** The number of the question on show, counted from the worst fate. It is 0 before the compaction. */
  readonly asked: number;
}

type Event = PartEvent | { type: 'toggle'; note: number } | { type: 'compact' | 'askAnother' };

/** Notes are chosen, and the history is compacted. Each question then needs one of the notes. */
export function summaryLogic({ notes }: SummaryData) {
  const room = roomFor(notes);
  const all = [...notes.keys()];
  const format = placeFormat<Context>({
    keep: {
      initial: [],
      parse: (text) => all.filter((note) => text.split('_').includes(String(note))).slice(0, room),
      print: (keep) => keep.join('_'),
    },
    asked: wholeNumber(0, notes.length),
  });

  /** A clicker stops at the first question of each fate. */
  function stopsOf({ keep }: Context): number[] {
    const fates = fatesOf(notes, keep);
    const inOrder = worstFirst(fates).map((note) => fates[note]);
    return inOrder.map((fate) => inOrder.indexOf(fate) + 1);
  }
  const nextStop = (context: Context) => stopsOf(context).find((stop) => stop > context.asked);
  const previousStop = (context: Context) => stopsOf(context).findLast((stop) => stop < context.asked);

  const machine = setup({
    types: { context: {} as Context, events: {} as Event },
    guards: {
      isCompacted: ({ context }) => context.asked > 0,
      hasChosen: ({ context }) => context.keep.length > 0,
      hasNextStop: ({ context }) => nextStop(context) !== undefined,
    },
    actions: {
      keepFirst: assign({ keep: all.slice(0, room) }),
      keepNone: assign({ keep: [] }),
      askNext: assign({ asked: ({ context }) => (context.asked % notes.length) + 1 }),
      toNextStop: assign({ asked: ({ context }) => nextStop(context) ?? context.asked }),
      toPreviousStop: assign({ asked: ({ context }) => previousStop(context) ?? 0 }),
    },
  }).createMachine({
    id: 'summary',
    context: format.read(''),
    initial: 'choosing',
    on: { visit: { actions: assign(({ event }) => format.read(event.place)) } },
    states: {
      choosing: {
        always: { guard: 'isCompacted', target: 'asking' },
        on: {
          toggle: {
            guard: ({ context: { keep }, event }) => keep.length < room || keep.includes(event.note),
            actions: assign({
              keep: ({ context, event }) => all.filter((note) => context.keep.includes(note) !== (note === event.note)),
            }),
          },
          compact: { actions: 'askNext' },
          next: [{ guard: 'hasChosen', actions: 'askNext' }, { actions: 'keepFirst' }],
          back: { guard: 'hasChosen', actions: 'keepNone' },
        },
      },
      asking: {
        always: { guard: not('isCompacted'), target: 'choosing' },
        on: {
          askAnother: { actions: 'askNext' },
          next: { guard: 'hasNextStop', actions: 'toNextStop' },
          back: { actions: 'toPreviousStop' },
        },
      },
    },
  });
  return { machine, placeOf: format.write, isFinished: ({ asked }: Context) => asked > 0 };
}
