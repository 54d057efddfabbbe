import { assign, fromPromise, setup } from 'xstate';

/** A network can come back with no event to say so. */
export const RETRY_MS = 3000;

/** Fetches code on demand, and goes on trying until it arrives. */
export const loaderMachine = <Loaded>(load: () => Promise<Loaded>) =>
  setup({
    types: { context: {} as { loaded?: { value: Loaded }; failures: number }, events: {} as { type: 'load' } },
    actors: { load: fromPromise(async () => ({ value: await load() })) },
  }).createMachine({
    id: 'loader',
    context: { failures: 0 },
    initial: 'idle',
    states: {
      idle: { on: { load: 'loading' } },
      loading: {
        invoke: {
          src: 'load',
          onDone: { target: 'loaded', actions: assign({ loaded: ({ event }) => event.output }) },
          onError: { target: 'failed', actions: assign({ failures: ({ context }) => context.failures + 1 }) },
        },
      },
      failed: { on: { load: 'loading' }, after: { [RETRY_MS]: 'loading' } },
      loaded: {},
    },
  });
