import { assign, setup } from 'xstate';
import type { HighlightedLoop } from '#components/stage/loop-code.ts';
import { GUESS_FIELDS, guessFrom, isBlank, type Guess } from '#components/viewer/guess/guess.ts';
import type { PartEvent } from '#machines/part.ts';
import { placeFormat, wholeNumber, type Field } from '#outline/place.ts';
import { TOUR } from './tour.ts';

export interface ViewerData {
  readonly samples: readonly string[];
  readonly loop: HighlightedLoop;
}

/** A guess is typed before any log is open, so it may be in the address. Nothing from a log may be added here. */
interface Context {
  /** What the form holds. A clicker takes it on to the tour. */
  readonly draft: Guess | undefined;
  /** The guess that was made. It is blank if the student skipped it. */
  readonly guess: Guess | undefined;
  /** The stop of the tour, from 1, or 0 outside it. */
  readonly tour: number;
}

/** Written as `12_45000`, where either number may be missing. */
const guessField: Field<Guess | undefined> = {
  initial: undefined,
  parse(text) {
    const [whole, requests = '', tokens = ''] = /^(\d*)_(\d*)$/.exec(text) ?? [];
    return whole ? guessFrom({ requests, tokens }) : undefined;
  },
  print: (guess) => (guess ? GUESS_FIELDS.map((field) => guess[field]).join('_') : ''),
};

const format = placeFormat<Context>({ draft: guessField, guess: guessField, tour: wholeNumber(0, TOUR.length) });
const unlessBlank = (guess: Guess | undefined) => (guess && !isBlank(guess) ? guess : undefined);

const machine = setup({
  types: {
    context: {} as Context,
    events: {} as PartEvent | { type: 'type'; draft: Guess } | { type: 'openViewer' },
  },
  guards: {
    isOnTour: ({ context }) => context.tour > 0,
    hasGuessed: ({ context }) => context.guess !== undefined,
    hasNextStop: ({ context }) => context.tour < TOUR.length,
    hasEarlierStop: ({ context }) => context.tour > 1,
  },
  actions: {
    makeGuess: assign(({ context }) => ({ draft: undefined, guess: context.draft ?? {} })),
    startTour: assign(({ context }) => ({
      draft: undefined,
      guess: unlessBlank(context.draft ?? context.guess),
      tour: 1,
    })),
    reopenForm: assign(({ context }) => ({ draft: unlessBlank(context.guess), guess: undefined, tour: 0 })),
    advance: assign({ tour: ({ context }) => context.tour + 1 }),
    retreat: assign({ tour: ({ context }) => context.tour - 1 }),
  },
}).createMachine({
  id: 'own-log',
  context: format.read(''),
  initial: 'guessing',
  on: { visit: { actions: assign(({ event }) => format.read(event.place)), target: '.arriving' } },
  states: {
    arriving: {
      always: [
        { guard: 'isOnTour', target: 'touring' },
        { guard: 'hasGuessed', target: 'viewing' },
        { target: 'guessing' },
      ],
    },
    guessing: {
      on: {
        type: { actions: assign({ draft: ({ event }) => unlessBlank(event.draft) }) },
        openViewer: { actions: 'makeGuess', target: 'viewing' },
        next: { actions: 'startTour', target: 'touring' },
      },
    },
    touring: {
      on: {
        next: { guard: 'hasNextStop', actions: 'advance' },
        back: [
          { guard: 'hasEarlierStop', actions: 'retreat' },
          { actions: 'reopenForm', target: 'guessing' },
        ],
      },
    },
    viewing: {
      on: { next: { actions: 'startTour', target: 'touring' }, back: { actions: 'reopenForm', target: 'guessing' } },
    },
  },
});

/** Whether a log was then opened is no part of the place. A student with no log takes the tour. */
const isFinished = ({ guess, tour }: Context) => (tour ? tour === TOUR.length : unlessBlank(guess) !== undefined);

export const ownLogLogic = () => ({ machine, placeOf: format.write, isFinished });
