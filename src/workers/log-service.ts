/**
 * A log Worker's functions, kept apart from its entry point so that tests can run them. A drop's first Worker shares
 * out the reading, does its own share, and holds the session that is open. Any others only read.
 */
import { pricingOf, type Tariff } from '#analysis/cost/prices.ts';
import { summaryOf, type Summary } from '#analysis/overview/summary.ts';
import { Folder } from '#logs/folder/folder.ts';
import { jobReader, type Digest, type Job, type JobResult, type OnRead, type ReadJob } from '#logs/folder/job.ts';
import type { Reading } from '#machines/viewer.ts';
import type { Recording } from '#session/types.ts';
import { logQueries } from './log-queries.ts';
import { gatherUpdates, type Update } from './log-updates.ts';
import type { PageFile, PageFiles } from './page-files.ts';
import { pageSource } from './page-source.ts';
import { connect, type Call, type Port } from './protocol.ts';
import { answer } from './queries.ts';
import { withoutSlices, slicesOf, type Slice } from './session-slices.ts';

/** An only session opens at once, and so needs no row in a list. */
type Row = Summary | undefined;

/** What the page offers. It starts the other Workers and passes their jobs on, since it alone holds their script. */
export type Page = PageFiles & {
  readOn(thread: number, job: Job<PageFile>, onRead: OnRead): Promise<JobResult<Row>>;
};

/** A file's name without its folders, which can be private. dsh names every log alike, so its session's folder stays. */
const nameOf = (path: string): string => /(?:[^/]+\/(?=session(?:\.v\d+)?\.jsonl))?[^/]*$/.exec(path)?.[0] ?? path;

function summariser(tariff: Tariff): Digest<Row> {
  const pricing = pricingOf(tariff);
  return (recording, isOnly) => (isOnly ? undefined : summaryOf(recording, pricing));
}

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new RangeError('This was asked for too early or too late.');
  return value;
}

export type LogService = ReturnType<typeof serveLogs>;

/** Answers the page's calls about one drop. */
export function serveLogs(port: Port) {
  let folder: Folder<PageFile, Row> | undefined;
  let readJob: ReadJob<PageFile, Row> | undefined;
  /** By the number of the opening. It holds only the latest. */
  const opened = new Map<number, Recording>();
  let latest = 0;
  const sourceOf = (file: PageFile) => pageSource(page, file);

  async function* listing(): AsyncGenerator<PageFile[]> {
    for (let start = 0, batch; (batch = await page('list', start)).length; start += batch.length) yield batch;
  }

  async function read(tariff: Tariff, cores: number, send: (update: Update<Summary>) => void): Promise<Reading> {
    const { flush, ...listeners } = gatherUpdates(send);
    let started = 0;
    const start = (): ReadJob<PageFile, Row> => {
      const thread = started++;
      return (job, onRead) => page('readOn', thread, job, onRead);
    };
    folder = new Folder({ sourceOf, digest: summariser(tariff), threads: { cores, start }, ...listeners });
    const { sessions, passedOver, problems } = await folder.read(listing());
    flush();
    const unread = passedOver.flatMap(({ path, problem, isLoss }) => (isLoss ? [{ name: nameOf(path), problem }] : []));
    return { order: sessions.map(({ key }) => key), skipped: passedOver.length - unread.length, unread, problems };
  }

  async function open(key: number, opening: number, send: (slice: Slice) => void) {
    opened.clear();
    latest = opening;
    const now = await required(folder).open(key, ({ index }) => page('refresh', index));
    if ('problem' in now) return now;
    const { recording, hasChanged } = now;
    if (opening === latest) opened.set(opening, recording);
    for (const slice of slicesOf(recording.session)) send(slice);
    return { rest: withoutSlices(recording.session), hasChanged };
  }

  const service = {
    read,
    open,
    ask: (opening: number, name: string, args: readonly unknown[]) =>
      answer(required(opened.get(opening)), name, args, logQueries),
    /** Makes this one of the Workers that only read. */
    help: (tariff: Tariff) => void (readJob = jobReader(sourceOf, summariser(tariff))),
    readJob: (job: Job<PageFile>, onRead: OnRead) => required(readJob)(job, onRead),
  };
  const page: Call<Page> = connect<Page>(port, service);
  return service;
}
