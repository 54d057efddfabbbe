import { assign, setup } from 'xstate';
import type { NodeKey } from '#analysis/tree/tree-nodes.ts';
import type { PartEvent } from '#machines/part.ts';
import { placeFormat, wholeNumber } from '#outline/place.ts';
import type { HuntData } from './hunts.ts';

/** `find` is 0 at the chat. Then each question has two numbers: odd while it is asked, and even once it is found. */
export const questionAt = ({ find }: { find: number }): number => Math.ceil(find / 2) - 1;

export function huntLogic({ hunts }: Pick<HuntData, 'hunts'>) {
  const last = 2 * hunts.length;
  const format = placeFormat({ find: wholeNumber(0, last) });

  const machine = setup({
    types: { context: {} as { find: number }, events: {} as PartEvent | { type: 'open'; row: NodeKey } },
    guards: {
      isAtStart: ({ context }) => context.find === 0,
      isAsked: ({ context }) => context.find % 2 === 1,
      hasNext: ({ context }) => context.find < last,
      hasPrevious: ({ context }) => context.find > 0,
      isRightRow: ({ context, event }) => event.type === 'open' && event.row === hunts[questionAt(context)]?.row,
    },
    actions: {
      advance: assign({ find: ({ context }) => context.find + 1 }),
      retreat: assign({ find: ({ context }) => context.find - 1 }),
    },
  }).createMachine({
    id: 'hunt',
    context: { find: 0 },
    initial: 'chat',
    on: {
      next: { guard: 'hasNext', actions: 'advance', target: '.moving' },
      back: { guard: 'hasPrevious', actions: 'retreat', target: '.moving' },
      visit: { actions: assign(({ event }) => format.read(event.place)), target: '.moving' },
    },
    states: {
      moving: {
        always: [{ guard: 'isAtStart', target: 'chat' }, { guard: 'isAsked', target: 'asking' }, { target: 'found' }],
      },
      chat: {},
      asking: {
        initial: 'untried',
        states: { untried: {}, missed: {} },
        on: { open: [{ guard: 'isRightRow', actions: 'advance', target: 'found.byStudent' }, { target: '.missed' }] },
      },
      found: { initial: 'shown', states: { shown: {}, byStudent: {} } },
    },
  });
  return { machine, placeOf: format.write };
}
