import { assign, fromCallback, fromPromise, raise, setup, type EventObject } from 'xstate';
import { LIMITS } from '../scenario/limits.ts';
import type { ScenarioProblem } from '../scenario/format/problems.ts';
import type { RunProblem } from '../scenario/format/refusals.ts';

export const DEBOUNCE_MS = 250;
const TIMED_OUT: RunProblem = { code: 'timed-out', limit: LIMITS.seconds };

/** What a check tells as it goes. It ends with `checked` or `crashed`. */
export type Finding<Preview> =
  /** `suspect` is the problem if the test that is beginning never ends. Without it, no test is running. */
  | { readonly type: 'testing'; readonly suspect?: ScenarioProblem }
  | { readonly type: 'played'; readonly preview: Preview }
  | { readonly type: 'nextEdition' }
  | { readonly type: 'checked'; readonly problems: readonly ScenarioProblem[] }
  | { readonly type: 'crashed' };

export interface ScenarioHost<Preview> {
  /** Fetches the engine. A slow network must not count against a scenario's time. */
  load(): Promise<unknown>;
  /** Gives up any check that is still under way. */
  check(yaml: string, tell: (finding: Finding<Preview>) => void): void;
  /** Ends whatever is running, however stuck it is. */
  stop(): void;
}

interface StudioContext<Preview> {
  readonly yaml: string;
  /** The last good run of this scenario, which may be of an earlier text. */
  readonly preview: Preview | undefined;
  /** The text that `preview` is of. */
  readonly previewed?: string;
  readonly suspect?: ScenarioProblem;
  /** Of the last text that was checked. */
  readonly problems: readonly (ScenarioProblem | RunProblem)[];
}

/** `open` brings another scenario, and is checked at once. `edit` waits for a pause in the typing. */
type StudioEvent = { type: 'open'; yaml: string } | { type: 'edit'; yaml: string };

export const studioMachine = <Preview>(host: ScenarioHost<Preview>) =>
  setup({
    types: { context: {} as StudioContext<Preview>, events: {} as StudioEvent | Finding<Preview> },
    actors: {
      stopWithMachine: fromCallback(() => () => host.stop()),
      load: fromPromise(() => host.load()),
      check: fromCallback<EventObject, string>(({ input, sendBack }) => host.check(input, sendBack)),
    },
    actions: {
      stop: () => host.stop(),
      refuse: assign((_, problem: RunProblem) => ({ problems: [problem] })),
      timeOut: assign(({ context }) => ({
        problems: [context.suspect ?? TIMED_OUT],
      })),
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
        entry: assign({ suspect: undefined }),
        invoke: {
          src: 'check',
          input: ({ context }) => context.yaml,
          onError: { actions: raise({ type: 'crashed' }) },
        },
        on: {
          testing: { actions: assign({ suspect: ({ event }) => event.suspect }) },
          played: { actions: assign(({ context, event }) => ({ preview: event.preview, previewed: context.yaml })) },
          nextEdition: '.edition',
          checked: { target: 'checked', actions: assign({ problems: ({ event }) => event.problems }) },
          crashed: { target: 'checked', actions: ['stop', { type: 'refuse', params: { code: 'crashed' } }] },
        },
        initial: 'edition',
        states: {
          // The engine watches the time too, but cannot look up from inside one huge built-in call.
          edition: { after: { [LIMITS.seconds * 1000]: { target: '#studio.checked', actions: ['stop', 'timeOut'] } } },
        },
      },
      checked: {},
    },
  });
