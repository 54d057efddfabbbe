import { createActor, setup } from 'xstate';

/** The cursor that autoplay drives. */
export interface Deck {
  /** False at the end and at a question. */
  canGoOn(): boolean;
  goOn(): void;
  speed(): number;
}

const BEAT_MS = 3200;

/** Autoplay. Stepping by hand needs no timer, so a lesson loads this, and xstate with it, only when Play is pressed. */
export const playerMachine = (deck: Deck) =>
  setup({
    types: { events: {} as { type: 'play' | 'pause' } },
    guards: { canGoOn: () => deck.canGoOn() },
    actions: { goOn: () => deck.goOn() },
    delays: { beat: () => BEAT_MS / deck.speed() },
  }).createMachine({
    id: 'player',
    initial: 'paused',
    states: {
      paused: { on: { play: { guard: 'canGoOn', target: 'playing' } } },
      playing: {
        initial: 'stepping',
        on: { pause: 'paused' },
        states: {
          // An actor runs actions after it has chosen its next state, so the new beat is examined a tick later.
          stepping: {
            entry: 'goOn',
            after: { 0: [{ guard: 'canGoOn', target: 'waiting' }, { target: '#player.paused' }] },
          },
          waiting: { after: { beat: 'stepping' } },
        },
      },
    },
  });

export const startAutoplay = (deck: Deck) => createActor(playerMachine(deck)).start();
