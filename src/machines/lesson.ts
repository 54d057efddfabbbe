import { assign, setup } from 'xstate';
import type { Slide } from '#outline/slides.ts';
import { at } from '#session/lookup.ts';
import { demonstration, placeAfter, placeIn, type Direction, type PartLogic } from './part.ts';

/** Places by the id of their part, or for a class by the key of their slide. */
export type Places = Readonly<Record<string, string>>;

interface Context {
  /** The reader's own. A class leaves these alone. */
  readonly own: Places;
  /** The class's. A slide keeps its place when it is left, so coming back shows it as it was. */
  readonly shown: Places;
  readonly slide: number;
  /** The presses made on this and earlier slides. A widget's own `back` cannot know what the mouse did before one. */
  readonly presses: readonly { readonly slide: number; readonly from: string; readonly to: string }[];
}

export type LessonEvent =
  | { type: 'change'; places: Places }
  /** `query` is the address, for a class that is opened by a link or a reload. */
  | { type: 'startClass'; slide?: number; query?: string }
  | { type: Direction | 'leaveClass' };

/** The place in a lesson. `logicOf` gives the machine that a clicker steps on a slide, if it has one. */
export function lessonMachine(slides: readonly Slide[], logicOf: (slide: Slide) => PartLogic | undefined) {
  const startOf = (slide: Slide, logic = logicOf(slide)) => (logic ? placeIn(logic, slide.start) : '');

  /** A class that opens in the middle has been through the earlier slides. */
  function openAt(wanted: number, query: string): Omit<Context, 'own'> {
    const slide = Math.max(0, Math.min(slides.length - 1, wanted));
    const shown: Record<string, string> = {};
    for (const [index, each] of slides.slice(0, slide + 1).entries()) {
      const logic = logicOf(each);
      if (logic && index < slide) shown[each.key] = demonstration(logic, startOf(each)).at(-1) ?? '';
    }
    const { key } = at(slides, slide);
    const owner = slides.find((each) => each.key === key);
    const logic = owner && logicOf(owner);
    const linked = logic && placeIn(logic, query);
    return { slide, shown: linked ? { ...shown, [key]: linked } : shown, presses: [] };
  }

  const placeOn = ({ shown, slide }: Context) => shown[at(slides, slide).key] ?? startOf(at(slides, slide));

  function forward(context: Context): Partial<Context> {
    const { slide, shown, presses } = context;
    const { key } = at(slides, slide);
    const [logic, from] = [logicOf(at(slides, slide)), placeOn(context)];
    const to = logic && placeAfter(logic, from, 'next');
    if (to === undefined) return { slide: Math.min(slides.length - 1, slide + 1) };
    return { shown: { ...shown, [key]: to }, presses: [...presses, { slide, from, to }] };
  }

  function backward(context: Context): Partial<Context> {
    const { slide, shown, presses } = context;
    const { key } = at(slides, slide);
    const [logic, place, last] = [logicOf(at(slides, slide)), placeOn(context), presses.at(-1)];
    if (last?.slide === slide && last.to === place) {
      return { shown: { ...shown, [key]: last.from }, presses: presses.slice(0, -1) };
    }
    const to = logic && place !== startOf(at(slides, slide)) ? placeAfter(logic, place, 'back') : undefined;
    return to === undefined ? { slide: Math.max(0, slide - 1) } : { shown: { ...shown, [key]: to } };
  }

  /** The widget on the projector stays as the class left it, unless the reader has work of their own in it. */
  function afterClass(context: Context): Places {
    const { part } = at(slides, context.slide);
    if (part?.kind !== 'widget') return context.own;
    const id = part.follows ?? part.id;
    return { ...context.own, [id]: context.own[id] || placeOn(context) };
  }

  const machine = setup({ types: { context: {} as Context, events: {} as LessonEvent } }).createMachine({
    id: 'lesson',
    context: { own: {}, shown: {}, slide: 0, presses: [] },
    initial: 'reading',
    states: {
      reading: {
        on: {
          change: { actions: assign({ own: ({ context, event }) => ({ ...context.own, ...event.places }) }) },
          startClass: { target: 'class', actions: assign(({ event }) => openAt(event.slide ?? 0, event.query ?? '')) },
        },
      },
      class: {
        on: {
          change: { actions: assign({ shown: ({ context, event }) => ({ ...context.shown, ...event.places }) }) },
          next: { actions: assign(({ context }) => forward(context)) },
          back: { actions: assign(({ context }) => backward(context)) },
          leaveClass: { target: 'reading', actions: assign({ own: ({ context }) => afterClass(context) }) },
        },
      },
    },
  });
  return { machine, placeOn };
}
