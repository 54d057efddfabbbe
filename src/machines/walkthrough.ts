import { assign, setup } from 'xstate';
import type { PlaceFormat } from '#outline/place.ts';
import type { Direction, PartEvent } from './part.ts';

/**
 * The machine of a widget that needs no decisions: a few values that the student may set freely, and the `stops` at
 * which a clicker shows them. Where the values can lie between two stops, `isPast` says that they are beyond one.
 */
export function walkthrough<Values extends object>(
  format: PlaceFormat<Values>,
  stops: readonly Partial<NoInfer<Values>>[],
  isPast: (values: Values, stop: Values) => boolean = () => false,
) {
  function towards(direction: Direction, values: Values): Values | undefined {
    const all = stops.map((stop) => ({ ...values, ...stop }));
    const here = all.findIndex((stop) => format.write(stop) === format.write(values));
    if (here >= 0) return all[here + (direction === 'next' ? 1 : -1)];
    const passed = all.findLastIndex((stop, index) => index === 0 || isPast(values, stop));
    return all[passed + (direction === 'next' ? 1 : 0)];
  }

  const machine = setup({
    types: { context: {} as { values: Values }, events: {} as PartEvent | { type: 'set'; values: Partial<Values> } },
  }).createMachine({
    id: 'walkthrough',
    context: { values: format.read('') },
    on: {
      next: {
        guard: ({ context }) => towards('next', context.values) !== undefined,
        actions: assign({ values: ({ context }) => towards('next', context.values) ?? context.values }),
      },
      back: {
        guard: ({ context }) => towards('back', context.values) !== undefined,
        actions: assign({ values: ({ context }) => towards('back', context.values) ?? context.values }),
      },
      set: { actions: assign({ values: ({ context, event }) => ({ ...context.values, ...event.values }) }) },
      visit: { actions: assign({ values: ({ event }) => format.read(event.place) }) },
    },
  });
  return { machine, placeOf: ({ values }: { values: Values }) => format.write(values) };
}

/** For a walkthrough whose goal is not a clicker's last stop. */
export const finishedWhen = <Values extends object>(
  logic: ReturnType<typeof walkthrough<Values>>,
  isGoal: (values: Values) => boolean,
) => ({ ...logic, isFinished: ({ values }: { values: Values }) => isGoal(values) });
