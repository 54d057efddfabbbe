import { assign, fromCallback, fromPromise, setup } from 'xstate';
import type { Tariff } from '#analysis/cost/prices.ts';
import { isPricedOtherwise, type Summary } from '#analysis/overview/summary.ts';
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
  /** The keys of all the rows, in the order in which the command line numbers them. */
  readonly order: readonly number[];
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
   * of earlier rows that turned out to be part of another session. An only session may have no row.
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

interface Drop {
  readonly files: readonly DroppedFile[];
  readonly tariff: Tariff;
}

export interface ViewerContext<Ask> extends Reading {
  /** The files are kept so that the list can be read again at other prices. The tariff is the latest. */
  readonly drop: Drop | undefined;
  /** The total is 0 until the host reports it: asking a browser for the sizes of many files blocks the page. */
  readonly progress: Progress;
  /** The rows of a read that is under way. */
  readonly found: readonly Listed[];
  /** The list. Once it is whole, it is in `order`. */
  readonly summaries: readonly Listed[];
  /** The prices that the list was made with. */
  readonly listedAt: Tariff | undefined;
  /** The row that was last asked for, or the two to compare. */
  readonly keys: readonly number[];
  /** One for each key, while they are shown. Only the last one's `ask` works. */
  readonly opened: readonly Opened<Ask>[];
  /** Why a row could not be opened, or with no key, why the list could not be read again. */
  readonly setback: { readonly key?: number; readonly problem: Problem } | undefined;
}

export type ViewerEvent =
  | ({ type: 'read' } & Drop)
  | { type: 'price'; tariff: Tariff }
  | { type: 'cancel' }
  | { type: 'choose'; keys: readonly number[] }
  | { type: 'list' }
  | { type: 'close' };

type HostEvent =
  | { type: 'progress'; progress: Progress }
  | { type: 'found'; rows: readonly Listed[]; withdrawn: readonly number[] }
  | { type: 'finished'; reading: Reading };

const EMPTY: ViewerContext<never> = {
  drop: undefined,
  progress: { doneBytes: 0, totalBytes: 0 },
  found: [],
  summaries: [],
  listedAt: undefined,
  order: [],
  skipped: 0,
  unread: [],
  problems: [],
  keys: [],
  opened: [],
  setback: undefined,
};

const CRASHED: Problem = { code: 'crashed' };
/** A list that changed with every batch would be restless, and its totals would take the page's time. */
const REFRESH_MS = 500;

function withRows(found: readonly Listed[], rows: readonly Listed[], withdrawn: readonly number[]): Listed[] {
  const gone = new Set(withdrawn);
  return (gone.size ? found.filter(({ key }) => !gone.has(key)) : found).concat(rows);
}

function finished(found: readonly Listed[], reading: Reading) {
  const byKey = new Map<number, Listed>();
  for (const row of found) byKey.set(row.key, row);
  return { ...reading, found: [], summaries: reading.order.map((key) => byKey.get(key)).filter((row) => !!row) };
}

async function openAll<Ask>(host: LogHost<Ask>, keys: readonly number[], signal: AbortSignal) {
  const opened: Opened<Ask>[] = [];
  for (const key of keys) {
    // After a cancel, opening the second of two would end the `ask` of whatever has been opened since.
    signal.throwIfAborted();
    const result = await host.open(key).catch(() => ({ problem: CRASHED }));
    if ('problem' in result) return { opened: [], setback: { key, problem: result.problem } };
    opened.push(result);
  }
  return { opened, setback: undefined };
}

export const viewerMachine = <Ask>(host: LogHost<Ask>) =>
  setup({
    types: { context: {} as ViewerContext<Ask>, events: {} as ViewerEvent | HostEvent },
    actors: {
      releaseOnStop: fromCallback(() => () => host.release()),
      read: fromCallback<ViewerEvent, Drop | undefined>(({ input, sendBack }) => {
        if (!input) return;
        host.release();
        const read = async () =>
          host.read(
            input.files,
            input.tariff,
            (progress) => sendBack({ type: 'progress', progress }),
            (rows, withdrawn) => sendBack({ type: 'found', rows, withdrawn }),
          );
        void read()
          .catch(() => ({ order: [], skipped: 0, unread: [], problems: [CRASHED] }))
          .then((reading) => sendBack({ type: 'finished', reading }));
      }),
      open: fromPromise(({ input, signal }: { input: readonly number[]; signal: AbortSignal }) =>
        openAll(host, input, signal),
      ),
    },
    actions: {
      release: () => host.release(),
      forget: assign(() => EMPTY),
      beginRead: assign(({ context }) => ({ found: [], progress: EMPTY.progress, listedAt: context.drop?.tariff })),
    },
    guards: {
      hasSeveral: ({ context }) => context.summaries.length > 1,
      hasOtherPrices: ({ context: { summaries, listedAt, drop } }) =>
        !!listedAt && !!drop && listedAt !== drop.tariff && isPricedOtherwise(summaries, listedAt, drop.tariff),
    },
  }).createMachine({
    id: 'viewer',
    context: EMPTY,
    invoke: { src: 'releaseOnStop' },
    initial: 'idle',
    on: {
      read: { target: '.reading', actions: assign(({ event }) => ({ ...EMPTY, drop: event })) },
      price: { actions: assign({ drop: ({ context: { drop }, event: { tariff } }) => drop && { ...drop, tariff } }) },
      progress: { actions: assign({ progress: ({ event }) => event.progress }) },
      found: {
        actions: assign({ found: ({ context, event }) => withRows(context.found, event.rows, event.withdrawn) }),
      },
      close: '.idle',
    },
    states: {
      idle: { entry: ['release', 'forget'] },
      reading: {
        entry: 'beginRead',
        invoke: { src: 'read', input: ({ context }) => context.drop },
        initial: 'waiting',
        states: {
          waiting: { always: { guard: ({ context }) => context.found.length > 1, target: 'listing' } },
          listing: {
            entry: assign({ summaries: ({ context }) => context.found }),
            after: { [REFRESH_MS]: { target: 'listing', reenter: true } },
          },
        },
        on: {
          finished: { target: 'read', actions: assign(({ context, event }) => finished(context.found, event.reading)) },
          cancel: 'idle',
        },
      },
      read: {
        always: [
          { guard: ({ context }) => context.problems.length > 0, target: 'failed' },
          { guard: 'hasSeveral', target: 'choosing' },
          { target: 'opening', actions: assign({ keys: ({ context }) => context.order }) },
        ],
      },
      choosing: {
        entry: assign({ opened: [] }),
        always: { guard: 'hasOtherPrices', target: 'repricing' },
        on: {
          choose: {
            guard: ({ context, event }) => event.keys.every((key) => context.summaries.some((row) => row.key === key)),
            actions: assign({ keys: ({ event }) => event.keys, setback: undefined }),
            target: 'opening',
          },
        },
      },
      // The old list stays until the new one is whole.
      repricing: {
        entry: ['beginRead', assign({ setback: undefined })],
        invoke: { src: 'read', input: ({ context }) => context.drop },
        always: { guard: 'hasOtherPrices', target: 'repricing', reenter: true },
        on: {
          finished: [
            {
              guard: ({ event }) => event.reading.problems.length > 0,
              target: 'choosing',
              actions: assign({ setback: ({ event }) => ({ problem: event.reading.problems[0] ?? CRASHED }) }),
            },
            { target: 'read', actions: assign(({ context, event }) => finished(context.found, event.reading)) },
          ],
        },
      },
      opening: {
        invoke: {
          src: 'open',
          input: ({ context }) => context.keys,
          onDone: { target: 'answered', actions: assign(({ event }) => event.output) },
        },
        on: {
          cancel: [{ guard: 'hasSeveral', target: 'choosing' }, { target: 'idle' }],
          list: { guard: 'hasSeveral', target: 'choosing' },
        },
      },
      answered: {
        always: [
          { guard: ({ context }) => !context.setback, target: 'showing' },
          { guard: 'hasSeveral', target: 'choosing' },
          {
            target: 'failed',
            actions: assign({ problems: ({ context }) => [context.setback?.problem ?? CRASHED] }),
          },
        ],
      },
      showing: {
        on: { list: { guard: 'hasSeveral', target: 'choosing' } },
      },
      failed: { entry: ['release', assign(({ context: { problems } }) => ({ ...EMPTY, problems }))] },
    },
  });
