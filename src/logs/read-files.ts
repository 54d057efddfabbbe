import { sum } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import { FileDamage, Rejections } from './containers/damage.ts';
import type { ZipEntry } from './containers/zip-directory.ts';
import { DropReader, entryPiece, TooMuchText, type PassedOver } from './drop.ts';
import { compareText } from './formats/common/families.ts';
import { readers as allReaders } from './formats/index.ts';
import { LIMITS, overLimit } from './limits.ts';
import { withLostFiles } from './lost-files.ts';
import { inOrder } from './order.ts';
import { knownByPath } from './other-files.ts';
import { distinctProblems, readFailure, type Problem } from './problems.ts';
import type { Joining, LogReader } from './reader.ts';
import type { LogFile, Source } from './source.ts';

export interface Progress {
  readonly doneBytes: number;
  readonly totalBytes: number;
}

export interface Outcome {
  readonly recordings: readonly Recording[];
  readonly passedOver: readonly PassedOver[];
  /** Why there is no recording; empty if there is one. */
  readonly problems: readonly Problem[];
}

interface Options {
  readonly onProgress?: (progress: Progress) => void;
  readonly readers?: readonly LogReader[];
}

/** A file, or one entry of the ZIP that the file is. */
export interface Input extends LogFile {
  readonly entry?: ZipEntry;
}

/** What a reading of some of a drop's files needs to know of the rest. */
interface Setting extends Partial<Omit<Joining, 'ruined'>> {
  /** The paths of other files that could not be read. */
  readonly lost?: readonly string[];
  /** No other file holds a session. */
  readonly isWhole?: boolean;
}

export interface Found extends Omit<Outcome, 'problems'> {
  readonly hasLogs: boolean;
  /** Then nothing else was found. */
  readonly isTooLarge: boolean;
  readonly textBytes: number;
  readonly zipEntries: number;
}

export const entryBytes = ({ content, packedBytes }: ZipEntry): number => content?.bytes ?? packedBytes;

const sizeOf = ({ source, entry }: Input): number => (entry ? entryBytes(entry) : source.size);

/** A browser takes longer to open a small file than we take to read it, so several are opened at once. */
const FILES_AHEAD = 16;

/** Not even the start of a key file is fetched, and nor is a whole ZIP for one of its entries. */
export function prefetch({ path, source, entry }: Input): void {
  if (source.prefetch && !entry && !knownByPath(path)) source.prefetch();
}

/** Reports how far the file has been read, and ends early, with the loss noted, where the device fails. */
function watched(source: Source, damage: FileDamage, onRead: (bytes: number) => void): Source {
  return {
    size: source.size,
    async *chunks(start, end) {
      try {
        for await (const chunk of source.chunks(start, end)) {
          yield chunk;
          onRead(chunk.length);
        }
      } catch (error) {
        damage.failure = readFailure(error);
      }
    },
  };
}

async function feed(
  drop: DropReader,
  inputs: readonly Input[],
  rejections: Rejections,
  onDone: (bytes: number) => void,
) {
  let before = 0;
  for (const [index, input] of inputs.entries()) {
    for (const next of inputs.slice(index + 1, index + 1 + FILES_AHEAD)) prefetch(next);
    const { path, entry } = input;
    const [size, packedBytes] = [sizeOf(input), entry?.packedBytes ?? input.source.size];
    const [damage, own] = [new FileDamage(), rejections.at(index)];
    let read = 0;
    const source = watched(input.source, damage, (bytes) => {
      onDone(before + Math.round(size * Math.min(1, (read += bytes) / (packedBytes || 1))));
    });
    await drop.read(
      entry
        ? entryPiece({ path, depth: 0 }, source, entry, damage, own)
        : { path, chunks: source.chunks(0, size), source, size, damage, rejections: own, depth: 0 },
    );
    onDone((before += size));
  }
}

/** False if there is more text than can be read at once. */
const fits = (feeding: Promise<void>): Promise<boolean> =>
  feeding.then(
    () => true,
    (error) => (error instanceof TooMuchText ? false : Promise.reject(error)),
  );

/** Most logs show what they are within this much. */
const GLANCE_BYTES = 2 ** 15;

/** Fetches nothing ahead, and no more than a glance until more is asked for. */
const glancing = (source: Source): Source => ({
  size: source.size,
  async *chunks(start, end) {
    const middle = Math.min(end, start + GLANCE_BYTES);
    yield* source.chunks(start, middle);
    if (middle < end) yield* source.chunks(middle, end);
  },
});

/** The stated size of those that are logs, from the first bytes of each. Undefined if it is too much to read at once. */
export async function logBytesIn(inputs: readonly Input[], readers = allReaders): Promise<number | undefined> {
  const survey = new DropReader(readers, 'survey');
  const glanced = inputs.map((input) => ({ ...input, source: glancing(input.source) }));
  return (await fits(feed(survey, glanced, new Rejections(), () => {}))) ? survey.textBytes : undefined;
}

export const lostIn = (passedOver: readonly PassedOver[]): string[] =>
  passedOver.flatMap(({ path, isLoss }) => (isLoss ? [path] : []));

export const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);

/** Finds the sessions in files that are held in memory together. They are read in the order given. */
export async function readTogether(inputs: readonly Input[], options: Options & Setting = {}): Promise<Found> {
  const { onProgress, readers = allReaders, ties, titles = new Map(), lost = [], isWhole = true } = options;
  const totalBytes = sum(inputs, sizeOf);
  const tooLarge = { recordings: [], passedOver: [], hasLogs: true, isTooLarge: true, textBytes: 0, zipEntries: 0 };
  if (totalBytes > LIMITS.textBytes && (await logBytesIn(inputs, readers)) === undefined) return tooLarge;
  for (const rejections = new Rejections(); ;) {
    const rejected = rejections.count;
    const drop = new DropReader(readers, 'read');
    const feeding = feed(drop, inputs, rejections, (doneBytes) => onProgress?.({ doneBytes, totalBytes }));
    if (!(await fits(feeding))) return { ...tooLarge, textBytes: drop.textBytes };
    if (rejections.count > rejected) continue;

    const found = inOrder(drop.finish({ ties, titles }));
    const { passedOver, hasLogs, textBytes, zipEntries } = drop;
    const recordings = withLostFiles(found, [...lostIn(passedOver), ...lost], isWhole && found.length === 1);
    return { recordings, passedOver: passedOver.sort(byPath), hasLogs, isTooLarge: false, textBytes, zipEntries };
  }
}

/** Why files gave no session. */
export function whyNoSession({ passedOver, hasLogs }: Pick<Found, 'passedOver' | 'hasLogs'>): Problem[] {
  const problems = passedOver.map((file) => file.problem);
  if (hasLogs && !lostIn(passedOver).length) problems.push({ code: 'no-conversation' });
  return problems.length ? distinctProblems(problems) : [{ code: 'no-files' }];
}

/** Finds every session in some files, and keeps all their text. Bad input is a result, never an exception. */
export async function readFiles(files: readonly LogFile[], options: Options = {}): Promise<Outcome> {
  // Browsers and file systems list a folder in no fixed order.
  const found = await readTogether(files.toSorted(byPath), options);
  const { recordings, passedOver } = found;
  if (found.isTooLarge) return { recordings, passedOver, problems: [overLimit('textBytes')] };
  return { recordings, passedOver, problems: recordings.length ? [] : whyNoSession(found) };
}
