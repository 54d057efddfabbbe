/** One reading of one group of files, on whichever thread. Only what is small leaves it. */
import type { Recording } from '#session/types.ts';
import { overLimit } from '../limits.ts';
import { byPlace, placeOf, type Place } from '../order.ts';
import type { Problem } from '../problems.ts';
import { prefetch, readTogether, type Found, type Input } from '../read-files.ts';
import { hashOf, NameCollector, type Names } from './names.ts';
import { inputsOf, pathOf, type ListedFile, type Part, type SourceOf } from './parts.ts';

export interface Job<File> {
  readonly parts: readonly Part<File>[];
  /** No other group holds a session. */
  readonly isWhole?: boolean;
  /** Titles that other groups hold for its lines. */
  readonly titles?: ReadonlyMap<string, string>;
  /** Files of other groups that could not be read, and that its sessions may need. */
  readonly lost?: readonly string[];
}

/** What is kept of a session. `isOnly` says that the drop is known to hold no other. */
export type Digest<Row> = (recording: Recording, isOnly: boolean) => Row;

export interface Kept<Row> {
  /** The same whenever this session is read. */
  readonly key: number;
  readonly place: Place;
  readonly paths: readonly string[];
  /** The count in its `files-lost` notice. */
  readonly lostFiles: number;
  readonly row: Row;
}

export interface JobResult<Row> extends Omit<Found, 'recordings'> {
  readonly sessions: readonly Kept<Row>[];
  readonly names: Names;
  readonly titles: ReadonlyMap<string, string>;
}

/** Told how many of the job's bytes have been read. */
export type OnRead = (bytes: number) => void;

export type ReadJob<File, Row> = (job: Job<File>, onRead: OnRead) => Promise<JobResult<Row>>;

/** Each report can be a message to another thread. */
const REPORT_EVERY_BYTES = 2_000_000;

function keep<Row>(recordings: readonly Recording[], digest: Digest<Row>, isWhole: boolean): Kept<Row>[] {
  let [previous, nth]: [Place | undefined, number] = [undefined, 0];
  return recordings.map((recording) => {
    const place = placeOf(recording);
    // One file can hold many conversations with no times.
    nth = previous && byPlace(previous, place) === 0 ? nth + 1 : 0;
    previous = place;
    const lost = recording.session.notices.find((notice) => notice.code === 'files-lost');
    return {
      key: hashOf(JSON.stringify([place, nth])),
      place,
      paths: recording.content.paths ?? [],
      lostFiles: lost?.count ?? 0,
      row: digest(recording, isWhole && recordings.length === 1),
    };
  });
}

const allLost = (parts: readonly Part<ListedFile>[], problem: Problem) =>
  parts.map((part) => ({ path: pathOf(part), problem, isLoss: true }));

/** The recordings are in the order of the result's sessions. */
export async function readJob<Row>(
  job: Job<ListedFile>,
  inputs: readonly Input[],
  digest: Digest<Row>,
  onRead?: OnRead,
): Promise<{ recordings: readonly Recording[]; result: JobResult<Row> }> {
  const { parts, lost, isWhole = false } = job;
  const [collector, titles] = [new NameCollector(), new Map(job.titles)];
  let reported = 0;
  const { recordings, ...found } = await readTogether(inputs, {
    ...{ lost, isWhole, titles, ties: isWhole ? undefined : collector },
    onProgress: ({ doneBytes }) => doneBytes - reported >= REPORT_EVERY_BYTES && onRead?.((reported = doneBytes)),
  });
  const passedOver = found.isTooLarge ? allLost(parts, overLimit('textBytes')) : found.passedOver;
  const sessions = keep(recordings, digest, isWhole);
  return { recordings, result: { ...found, passedOver, sessions, names: collector.names, titles } };
}

/** A fault of ours on one session, or a session that memory cannot hold, must not cost the others. */
export const crashed = <Row>({ parts }: Job<ListedFile>): JobResult<Row> => ({
  ...{ sessions: [], names: new NameCollector().names, titles: new Map() },
  ...{ hasLogs: true, isTooLarge: false, textBytes: 0, zipEntries: 0 },
  passedOver: allLost(parts, { code: 'crashed' }),
});

/** A thread's work. It reads one job at a time, and starts to fetch the files of those that wait. */
export function jobReader<File extends ListedFile, Row>(
  sourceOf: SourceOf<File>,
  digest: Digest<Row>,
): ReadJob<File, Row> {
  let turn: Promise<unknown> = Promise.resolve();
  return (job, onRead) => {
    const inputs = inputsOf(job.parts, sourceOf);
    if (inputs[0]) prefetch(inputs[0]);
    const read = async () => (await readJob(job, inputs, digest, onRead)).result;
    return (turn = turn.then(read).catch(() => crashed<Row>(job)));
  };
}
