import { assign, fromCallback, fromPromise, setup } from 'xstate';
import { LIMITS } from '../scenario/limits.ts';
import type { ScenarioProblem } from '../scenario/problems.ts';
import type { RunProblem } from '../scenario/refusals.ts';

export const DEBOUNCE_MS = 250;

export type Checked<Preview> =
  | { readonly ok: true; readonly preview: Preview }
  | { readonly ok: false; readonly problems: readonly (ScenarioProblem | RunProblem)[] };

export interface ScenarioHost<Preview> {
  /** Fetches the engine. A slow network must not count against a scenario's time. */
  load(): Promise<unknown>;
  /** Gives up any check that is still under way. */
  check(yaml: string): Promise<Checked<Preview>>;
  /** Ends whatever is running, however stuck it is. */
  stop(): void;
}

interface StudioContext<Preview> {
  readonly yaml: string;
  /** The last good run of this scenario, which may be of an earlier text. */
  readonly preview: Preview | undefined;
  /** Of the last text that was checked. */
  readonly problems: readonly (ScenarioProblem | RunProblem)[];
}

/** `open` brings another scenario, and is checked at once. `edit` waits for a pause in the typing. */
type StudioEvent = { type: 'open'; yaml: string } | { type: 'edit'; yaml: string };

export const studioMachine = <Preview>(host: ScenarioHost<Preview>) =>
  setup({
    types: { context: {} as StudioContext<Preview>, events: {} as StudioEvent },
    actors: {
      stopWithMachine: fromCallback(() => () => host.stop()),
      load: fromPromise(() => host.load()),
      check: fromPromise(({ input }: { input: string }) => host.check(input)),
    },
    actions: {
      stop: () => host.stop(),
      refuse: assign((_, problem: RunProblem) => ({ problems: [problem] })),
    },
  }).createMachine({
    id: 'studio',
    context: { yaml: '', preview: undefined, problems: [] },
    invoke: { src: 'stopWithMachine' },
    initial: 'empty',
    on: {
      open: {
        target: '.loading',
        actions: assign(({ event }) => ({ yaml: event.yaml, preview: undefined, problems: [] })),
      },
      edit: { target: '.typing', actions: assign({ yaml: ({ event }) => event.yaml }) },
    },
    states: {
      empty: {},
      typing: { after: { [DEBOUNCE_MS]: 'loading' } },
      loading: {
        invoke: {
          src: 'load',
          onDone: 'checking',
          onError: { target: 'checked', actions: { type: 'refuse', params: { code: 'no-engine' } } },
        },
      },
      checking: {
        invoke: {
          src: 'check',
          input: ({ context }) => context.yaml,
          onDone: {
            target: 'checked',
            actions: assign(({ event: { output } }) =>
              output.ok ? { preview: output.preview, problems: [] } : { problems: output.problems },
            ),
          },
          onError: { target: 'checked', actions: ['stop', { type: 'refuse', params: { code: 'crashed' } }] },
        },
        // The engine watches the time too, but cannot look up from inside one huge built-in call.
        after: {
          [LIMITS.seconds * 1000]: {
            target: 'checked',
            actions: ['stop', { type: 'refuse', params: { code: 'timed-out', limit: LIMITS.seconds } }],
          },
        },
      },
      checked: {},
    },
  });
