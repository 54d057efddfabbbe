/**
 * Reads any number of logs in the memory that a few take. Each natural group of files is read alone, and only a row for
 * each session is kept. Groups that turn out to share a name are then read again together, until none is left.
 */
import { at } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import type { PassedOver } from '../drop.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { byPlace } from '../order.ts';
import type { Problem } from '../problems.ts';
import { byPath, logBytesIn, lostIn, whyNoSession, type Progress } from '../read-files.ts';
import { early } from '../source.ts';
import { borrowedBy } from './borrowed.ts';
import { Crew, type Threads } from './crew.ts';
import { jobReader, readJob, type Digest, type Job, type JobResult, type Kept, type OnRead } from './job.ts';
import { tiedSets } from './names.ts';
import { bytesIn, inputsOf, naturalGroups, workOf, type ListedFile, type Part, type SourceOf } from './parts.ts';
import { reopen, type Opened } from './reopen.ts';

export type Keyed<Row> = Pick<Kept<Row>, 'key' | 'row'>;

export interface FolderOptions<File, Row> {
  readonly sourceOf: SourceOf<File>;
  readonly digest: Digest<Row>;
  readonly threads: Threads<File, Row>;
  /** The total is 0 until every file has been listed, and grows when files are read again. */
  readonly onProgress?: (progress: Progress) => void;
  /** `withdrawn` are earlier rows that no longer hold. One that has only changed comes again under the same key. */
  readonly onFound?: (found: readonly Keyed<Row>[], withdrawn: readonly number[]) => void;
  /** A drop that is no larger than this, apart from its largest group, is read once, together, and kept. */
  readonly smallBytes?: number;
}

export interface FolderOutcome<Row> {
  /** In order of their start. */
  readonly sessions: readonly Keyed<Row>[];
  readonly passedOver: readonly PassedOver[];
  /** Why there is no session; empty if there is one. */
  readonly problems: readonly Problem[];
}

interface Group<File, Row> {
  readonly job: Job<File>;
  readonly result: JobResult<Row>;
  /** Only if these are all the drop's sessions. */
  readonly recordings?: readonly Recording[];
}

const SMALL_BYTES = 8_000_000;

class Refused extends Error {
  readonly problem: Problem;

  constructor(limit: 'dropBytes' | 'zipEntries') {
    super();
    this.problem = overLimit(limit);
  }
}

export class Folder<File extends ListedFile, Row> {
  readonly #options: FolderOptions<File, Row>;
  readonly #crew: Crew<File, Row>;
  readonly #groups = new Set<Group<File, Row>>();
  readonly #byKey = new Map<number, { group: Group<File, Row>; kept: Kept<Row>; isWithdrawn?: boolean }>();
  readonly #cutZips: PassedOver[] = [];
  readonly #progress = { doneBytes: 0, totalBytes: 0, isListed: false };
  #isOver = false;

  constructor(options: FolderOptions<File, Row>) {
    this.#options = options;
    this.#crew = new Crew(jobReader(options.sourceOf, options.digest), options.threads);
  }

  /** The files must come in order of path. Reading starts before the last batch has come. */
  async read(batches: AsyncIterable<readonly File[]> | Iterable<readonly File[]>): Promise<FolderOutcome<Row>> {
    try {
      await this.#readApart(batches);
      while (await this.#readTied());
      await this.#readBorrowing();
    } catch (error) {
      if (error instanceof Refused) return { sessions: [], passedOver: [], problems: [error.problem] };
      throw error;
    } finally {
      this.#isOver = true;
      this.#crew.pause();
    }
    const results = [...this.#groups].map(({ result }) => result);
    const sessions = results.flatMap((result) => result.sessions).sort((a, b) => byPlace(a.place, b.place));
    const passedOver = this.#passedOver().sort(byPath);
    const hasLogs = results.some((result) => result.hasLogs);
    return { sessions, passedOver, problems: sessions.length ? [] : whyNoSession({ passedOver, hasLogs }) };
  }

  /** A session with its text. `refresh` gives a file as it is now. */
  async open(key: number, refresh: (file: File) => File | Promise<File>): Promise<Opened> {
    const known = this.#byKey.get(key);
    if (!known) throw new RangeError('No session has this key.');
    const { group, kept } = known;
    const recording = group.recordings?.[group.result.sessions.indexOf(kept)];
    return recording ? { recording, hasChanged: false } : reopen(group.job, kept, { ...this.#options, refresh });
  }

  async #readApart(batches: AsyncIterable<readonly File[]> | Iterable<readonly File[]>): Promise<void> {
    const { sourceOf, smallBytes = SMALL_BYTES } = this.#options;
    const onCutZip = (path: string) => this.#cutZips.push({ path, problem: { code: 'damaged' }, isLoss: true });
    const all: Part<File>[][] = [];
    const [small, large]: [Part<File>[][], Part<File>[][]] = [[], []];
    const reads: Promise<void>[] = [];
    const spent = { textBytes: 0, zipEntries: 0 };
    const readAlone = async (parts: readonly Part<File>[]) => {
      const { result } = await this.#read({ parts });
      // Compressed files need not state their size, and a ZIP's limit covers the ZIPs inside it.
      if ((spent.textBytes += result.textBytes) > LIMITS.dropBytes) throw new Refused('dropBytes');
      if (parts[0]?.entry && (spent.zipEntries += result.zipEntries) > LIMITS.zipEntries)
        throw new Refused('zipEntries');
    };
    const start = (groups: readonly Part<File>[][]) => {
      for (const parts of groups) reads.push(early(readAlone(parts)));
    };

    const size = { bytes: 0, work: 0, largest: 0 };
    for await (const parts of naturalGroups(batches, { sourceOf, smallBytes, onCutZip })) {
      all.push(parts);
      (workOf(parts) > smallBytes ? large : small).push(parts);
      size.bytes += bytesIn(parts);
      size.work += workOf(parts);
      size.largest = Math.max(size.largest, workOf(parts));
      // The first rows need not wait for the listing. Large groups do, since the drop may yet be refused.
      if (size.bytes > LIMITS.dropBytes) this.#crew.pause();
      else if (size.work - size.largest > smallBytes) start(small.splice(0));
    }
    if (size.bytes > LIMITS.dropBytes) await this.#refuseIfTooLarge(all);
    this.#crew.resume();
    this.#progress.isListed = true;

    if (size.work - size.largest <= smallBytes) {
      const whole = await this.#read({ parts: inRank(all.flat()), isWhole: true });
      if (!whole.result.isTooLarge || all.length === 1) return;
      this.#groups.clear();
    }
    start([...small, ...large]);
    await Promise.all(reads);
  }

  /** Other files do not count, and nor does a session that is refused by itself. */
  async #refuseIfTooLarge(groups: readonly Part<File>[][]): Promise<void> {
    let bytes = 0;
    for (const parts of groups.toSorted((a, b) => bytesIn(b) - bytesIn(a))) {
      bytes += (await logBytesIn(inputsOf(parts, this.#options.sourceOf))) ?? 0;
      if (bytes > LIMITS.dropBytes) throw new Refused('dropBytes');
    }
  }

  /** False if no groups were tied. */
  async #readTied(): Promise<boolean> {
    const groups = [...this.#groups].filter(({ result }) => result.hasLogs);
    const sets = tiedSets(groups.map(({ result }) => result.names));
    await Promise.all(
      sets.map((set) => {
        const tied = set.map((index) => at(groups, index));
        const parts = inRank(tied.flatMap(({ job }) => job.parts));
        return this.#read({ parts, isWhole: tied.length === groups.length }, tied);
      }),
    );
    return sets.length > 0;
  }

  async #readBorrowing(): Promise<void> {
    const groups = [...this.#groups];
    const results = groups.map(({ result }) => result);
    await Promise.all(
      borrowedBy(results, lostIn(this.#passedOver())).map((borrowed, index) => {
        const group = at(groups, index);
        return borrowed && this.#read({ ...borrowed, parts: group.job.parts }, [group]);
      }),
    );
  }

  #passedOver(): PassedOver[] {
    return [...[...this.#groups].flatMap(({ result }) => result.passedOver), ...this.#cutZips];
  }

  /** Reads a job, whose sessions take the place of those of the groups that it `replaces`. */
  async #read(job: Job<File>, replaces: readonly Group<File, Row>[] = []): Promise<Group<File, Row>> {
    const { sourceOf, digest, onFound } = this.#options;
    const bytes = bytesIn(job.parts);
    const onRead = this.#watch(bytes);
    const { result, recordings } = job.isWhole
      ? await readJob(job, inputsOf(job.parts, sourceOf), digest, onRead)
      : { result: await this.#crew.read(job, onRead), recordings: undefined };
    onRead(bytes);

    const withdrawn = replaces.flatMap((old) => old.result.sessions);
    const sessions: Kept<Row>[] = [];
    const group = { job, result: { ...result, sessions }, recordings };
    for (const old of replaces) this.#groups.delete(old);
    this.#groups.add(group);
    // A row can be opened just as it is withdrawn.
    for (const kept of withdrawn) this.#byKey.set(kept.key, { group, kept, isWithdrawn: true });
    for (const session of result.sessions) {
      let { key } = session;
      // Two copies of one file can have one path.
      while (this.#byKey.has(key) && !this.#byKey.get(key)?.isWithdrawn) key--;
      sessions.push({ ...session, key });
      this.#byKey.set(key, { group, kept: at(sessions, sessions.length - 1) });
    }
    if (!this.#isOver) {
      onFound?.(
        sessions,
        withdrawn.map(({ key }) => key),
      );
    }
    return group;
  }

  #watch(bytes: number): OnRead {
    const progress = this.#progress;
    let counted = 0;
    progress.totalBytes += bytes;
    return (read) => {
      progress.doneBytes += read - counted;
      counted = read;
      const { doneBytes, totalBytes, isListed } = progress;
      if (!this.#isOver) this.#options.onProgress?.({ doneBytes, totalBytes: isListed ? totalBytes : 0 });
    };
  }
}

const inRank = <File>(parts: Part<File>[]): Part<File>[] => parts.sort((a, b) => a.rank - b.rank);
