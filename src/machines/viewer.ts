import { assign, fromCallback, fromPromise, setup } from 'xstate';
import type { Tariff } from '#analysis/cost/prices.ts';
import type { Summary } from '#analysis/overview/summary.ts';
import type { Problem } from '#logs/problems.ts';
import type { Progress } from '#logs/read-files.ts';
import type { Session } from '#session/types.ts';

export interface DroppedFile {
  /** With forward slashes. */
  readonly path: string;
  /** Missing for a file or folder that the browser listed but would not open. */
  readonly blob?: Blob;
  /** Gives the file as it is now. A browser allows this for what was dropped, but not for what was picked. */
  readonly reopen?: () => Promise<Blob>;
}

/** A row of the session list. The key is the host's, and stays the same for the drop. */
export type Listed = Summary & { readonly key: number };

export interface Reading {
  /** Files that were passed over because they are no logs. */
  readonly skipped: number;
  /** Files that may be logs, but could not be read. */
  readonly unread: readonly { readonly name: string; readonly problem: Problem }[];
  /** Why there is no session; empty if there is one. */
  readonly problems: readonly Problem[];
}

export interface Opened<Ask> {
  readonly session: Session;
  readonly ask: Ask;
  /** Its files no longer hold what its row in the list was made from. */
  readonly hasChanged: boolean;
}

/** Reads the logs. `Ask` is the function with which a view queries one session. */
export interface LogHost<Ask> {
  /**
   * `onFound` gives the rows read since its last call, in batches small enough never to block the page, and the keys
   * of earlier rows that turned out to be part of another session.
   */
  read(
    files: readonly DroppedFile[],
    tariff: Tariff,
    onProgress: (progress: Progress) => void,
    onFound: (rows: readonly Listed[], withdrawn: readonly number[]) => void,
  ): Promise<Reading>;
  /** Reads the session's text again. It ends the `ask` of the session opened before, whose `Session` stays usable. */
  open(key: number): Promise<Opened<Ask> | { problem: Problem }>;
  /** Stops any work and forgets the logs. */
  release(): void;
}

export interface ViewerContext<Ask> extends Reading {
  /** Only while reading. */
  readonly drop: Drop | undefined;
  /** The total is 0 until the host reports it: asking a browser for the sizes of many files blocks the page. */
  readonly progress: Progress;
  readonly summaries: readonly Listed[];
  /** The row that is being opened or shown. */
  readonly key: number;
  readonly session: Session | undefined;
  readonly ask: Ask | undefined;
}

interface Drop {
  readonly files: readonly DroppedFile[];
  readonly tariff: Tariff;
}

export type ViewerEvent =
  | ({ type: 'read' } & Drop)
  | { type: 'cancel' }
  | { type: 'choose'; key: number }
  | { type: 'list' }
  | { type: 'close' };

type HostEvent =
  | { type: 'progress'; progress: Progress }
  | { type: 'found'; rows: readonly Listed[]; withdrawn: readonly number[] }
  | { type: 'finished'; reading: Reading };

const EMPTY: ViewerContext<never> = {
  drop: undefined,
  progress: { doneBytes: 0, totalBytes: 0 },
  summaries: [],
  skipped: 0,
  unread: [],
  problems: [],
  key: 0,
  session: undefined,
  ask: undefined,
};

const CRASHED: readonly Problem[] = [{ code: 'crashed' }];

export const viewerMachine = <Ask>(host: LogHost<Ask>) =>
  setup({
    types: { context: {} as ViewerContext<Ask>, events: {} as ViewerEvent | HostEvent },
    actors: {
      releaseOnStop: fromCallback(() => () => host.release()),
      read: fromCallback<ViewerEvent, Drop | undefined>(({ input, sendBack }) => {
        if (!input) return;
        const read = async () =>
          host.read(
            input.files,
            input.tariff,
            (progress) => sendBack({ type: 'progress', progress }),
            (rows, withdrawn) => sendBack({ type: 'found', rows, withdrawn }),
          );
        void read()
          .catch(() => ({ skipped: 0, unread: [], problems: CRASHED }))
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
        actions: ['release', assign(({ event }) => ({ ...EMPTY, drop: event }))],
      },
      close: '.idle',
    },
    states: {
      idle: { entry: ['release', 'forget'] },
      reading: {
        invoke: { src: 'read', input: ({ context }) => context.drop },
        on: {
          progress: { actions: assign({ progress: ({ event }) => event.progress }) },
          found: {
            actions: assign(({ context, event }) => {
              const gone = new Set(event.withdrawn);
              return { summaries: [...context.summaries.filter(({ key }) => !gone.has(key)), ...event.rows] };
            }),
          },
          finished: { target: 'read', actions: assign(({ event }) => ({ ...event.reading, drop: undefined })) },
          cancel: 'idle',
        },
      },
      read: {
        always: [
          { guard: ({ context }) => context.problems.length > 0, target: 'failed' },
          { guard: 'hasSeveral', target: 'choosing' },
          { target: 'opening', actions: assign({ key: ({ context }) => context.summaries[0]?.key ?? 0 }) },
        ],
      },
      choosing: {
        entry: 'putAway',
        on: {
          choose: {
            guard: ({ context, event }) => context.summaries.some(({ key }) => key === event.key),
            actions: assign({ key: ({ event }) => event.key }),
            target: 'opening',
          },
        },
      },
      opening: {
        invoke: {
          src: 'open',
          input: ({ context }) => context.key,
          onDone: [
            {
              guard: ({ event }) => 'problem' in event.output,
              target: 'failed',
              actions: assign(({ event: { output } }) => ({ problems: 'problem' in output ? [output.problem] : [] })),
            },
            { target: 'showing', actions: assign(({ event: { output } }) => ('session' in output ? output : {})) },
          ],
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
