import { assign, fromCallback, fromPromise, setup } from 'xstate';
import type { Figures } from '#analysis/figures.ts';
import type { Problem } from '#logs/problems.ts';
import type { Progress } from '#logs/read-files.ts';
import type { Session } from '#session/types.ts';

export interface DroppedFile {
  /** With forward slashes. */
  readonly path: string;
  /** Missing for a file or folder that the browser listed but would not open. */
  readonly blob?: Blob;
}

/** A row of the session list. It holds no text from the log. */
export interface Summary extends Pick<Session, 'format' | 'startMs' | 'notices'> {
  readonly figures: Figures;
}

export interface Reading {
  readonly summaries: readonly Summary[];
  /** Files that were passed over because they are no logs. */
  readonly skipped: number;
  /** Files that may be logs, but could not be read. */
  readonly unread: readonly { readonly name: string; readonly problem: Problem }[];
  /** Why there is no session; empty if there is one. */
  readonly problems: readonly Problem[];
}

/** The sessions' titles, in the order of the summaries. They are private, so they come only when asked for. */
export type Titles = () => Promise<(string | undefined)[]>;

/** Reads the logs and keeps their text. `Ask` is the function with which a view queries one session. */
export interface LogHost<Ask> {
  read(files: readonly DroppedFile[], onProgress: (progress: Progress) => void): Promise<Reading & { titles: Titles }>;
  open(index: number): Promise<{ session: Session; ask: Ask }>;
  /** Stops any work and forgets the logs. */
  release(): void;
}

export interface ViewerContext<Ask> extends Reading {
  /** Only while reading. */
  readonly files: readonly DroppedFile[];
  /** The total is 0 until the host reports it: asking a browser for the sizes of many files blocks the page. */
  readonly progress: Progress;
  readonly titles: Titles | undefined;
  /** The summary that is being opened or shown. */
  readonly index: number;
  readonly session: Session | undefined;
  readonly ask: Ask | undefined;
}

export type ViewerEvent =
  | { type: 'read'; files: readonly DroppedFile[] }
  | { type: 'cancel' }
  | { type: 'choose'; index: number }
  | { type: 'list' }
  | { type: 'close' };

type HostEvent = { type: 'progress'; progress: Progress } | { type: 'finished'; reading: Reading & { titles: Titles } };

const EMPTY: ViewerContext<never> = {
  files: [],
  progress: { doneBytes: 0, totalBytes: 0 },
  summaries: [],
  skipped: 0,
  unread: [],
  problems: [],
  titles: undefined,
  index: 0,
  session: undefined,
  ask: undefined,
};

const CRASHED: readonly Problem[] = [{ code: 'crashed' }];

export const viewerMachine = <Ask>(host: LogHost<Ask>) =>
  setup({
    types: { context: {} as ViewerContext<Ask>, events: {} as ViewerEvent | HostEvent },
    actors: {
      releaseOnStop: fromCallback(() => () => host.release()),
      read: fromCallback<ViewerEvent, readonly DroppedFile[]>(({ input, sendBack }) => {
        const read = async () => host.read(input, (progress) => sendBack({ type: 'progress', progress }));
        void read()
          .catch(() => ({ summaries: [], skipped: 0, unread: [], problems: CRASHED }))
          .then((reading) => sendBack({ type: 'finished', reading }));
      }),
      open: fromPromise(({ input }: { input: number }) => host.open(input)),
    },
    actions: {
      release: () => host.release(),
      forget: assign(() => EMPTY),
      putAway: assign({ session: undefined, ask: undefined }),
    },
    guards: {
      hasSeveral: ({ context }) => context.summaries.length > 1,
    },
  }).createMachine({
    id: 'viewer',
    context: EMPTY,
    invoke: { src: 'releaseOnStop' },
    initial: 'idle',
    on: {
      read: {
        target: '.reading',
        actions: ['release', assign(({ event }) => ({ ...EMPTY, files: event.files }))],
      },
      close: '.idle',
    },
    states: {
      idle: { entry: ['release', 'forget'] },
      reading: {
        invoke: { src: 'read', input: ({ context }) => context.files },
        always: [
          { guard: ({ context }) => context.problems.length > 0, target: 'failed' },
          { guard: 'hasSeveral', target: 'choosing' },
          { guard: ({ context }) => context.summaries.length === 1, target: 'opening' },
        ],
        on: {
          progress: { actions: assign({ progress: ({ event }) => event.progress }) },
          finished: { actions: assign(({ event }) => ({ ...event.reading, files: [] })) },
          cancel: 'idle',
        },
      },
      choosing: {
        entry: 'putAway',
        on: {
          choose: {
            guard: ({ context, event }) => event.index in context.summaries,
            actions: assign({ index: ({ event }) => event.index }),
            target: 'opening',
          },
        },
      },
      opening: {
        invoke: {
          src: 'open',
          input: ({ context }) => context.index,
          onDone: { target: 'showing', actions: assign(({ event }) => event.output) },
          onError: { target: 'failed', actions: assign(() => ({ ...EMPTY, problems: CRASHED })) },
        },
        on: { cancel: [{ guard: 'hasSeveral', target: 'choosing' }, { target: 'idle' }] },
      },
      showing: {
        on: { list: { guard: 'hasSeveral', target: 'choosing' } },
      },
      failed: { entry: 'release' },
    },
  });
