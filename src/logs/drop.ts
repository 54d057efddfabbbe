/** One reading of some files: each goes through its containers to the reader that recognises it. */
import type { Recording } from '#session/types.ts';
import { FileDamage, type Rejections } from './containers/damage.ts';
import { listZip, type ZipEntry } from './containers/zip-directory.ts';
import { entryContent } from './containers/zip-entry.ts';
import { ZstdFrames } from './containers/zstd.ts';
import { Cursor } from './cursor.ts';
import { LIMITS, overLimit } from './limits.ts';
import { knownByPath } from './other-files.ts';
import { notALog, type Problem } from './problems.ts';
import type { Collection, Joining, LogReader } from './reader.ts';
import { sniff, SNIFF_BYTES } from './sniff.ts';
import { bytesSource, type Chunks, type Source } from './source.ts';
import { readText } from './text/read-text.ts';

export interface PassedOver {
  readonly path: string;
  readonly problem: Problem;
  /** The file may be a log, so figures may be too low without it. */
  readonly isLoss: boolean;
}

/** A file, or what is inside one. */
export interface Piece {
  readonly path: string;
  readonly chunks: Chunks;
  readonly damage: FileDamage;
  readonly rejections: Rejections;
  readonly depth: number;
  /** Where it is known before reading. */
  readonly size?: number;
  /** Where the bytes can be read out of order. */
  readonly source?: Source;
}

/** Ends the whole reading: showing part of a session would give wrong figures. */
export class TooMuchText extends Error {}
/** Stops a survey from reading further once a file is known to be a log. */
class FoundLog extends Error {}

/** macOS adds one of these beside each file that it zips or copies to another disk. */
const APPLE_DOUBLE = /(^|\/)(__MACOSX\/|\._[^/]*$)/;
const LOG_NAME = /\.jsonl(\.[a-z]+)?$/i;
const LOG_OR_JSON_NAME = /\.jsonl?(\.[a-z]+)?$/i;
/** What agents keep beside their logs. */
const OTHER_NAME = /\.(txt|md|log|lock|tmp|png|jpe?g|pdf|sqlite|db)(-wal|-shm)?$/i;

/** Only content makes a file a log, but a name can show that one which cannot be read was meant to be. */
function isLoss(path: string, problem: Problem): boolean {
  switch (problem.code) {
    case 'empty':
    case 'other-file':
      return false;
    case 'not-a-log':
      return LOG_NAME.test(path) && ['binary', 'text', 'archive'].includes(problem.looksLike);
    case 'unreadable':
    case 'forbidden':
    case 'vanished':
      return !OTHER_NAME.test(path);
    case 'broken-json':
    case 'utf-16':
    case 'not-utf-8':
      return LOG_OR_JSON_NAME.test(path);
    default:
      return true;
  }
}

/** An entry with no data is a folder, whatever its name. */
export const isFolderEntry = ({ name, content }: ZipEntry): boolean => name.endsWith('/') && !content?.bytes;

export const isOfficeZip = (entries: readonly ZipEntry[]): boolean =>
  entries.some(({ name }) => name === '[Content_Types].xml');

/** One file of the ZIP that `zip` is, whose bytes are `source`. */
export function entryPiece(
  zip: Pick<Piece, 'path' | 'depth'>,
  source: Source,
  entry: ZipEntry,
  damage: FileDamage,
  rejections: Rejections,
): Piece {
  const chunks = entryContent(source, entry, damage, rejections);
  const size = entry.content?.bytes;
  return { path: `${zip.path}/${entry.name}`, chunks, size, damage, rejections, depth: zip.depth + 1 };
}

export class DropReader {
  readonly passedOver: PassedOver[] = [];
  /** The entries of all the ZIPs so far. */
  zipEntries = 0;
  readonly #readers: readonly LogReader[];
  readonly #isSurvey: boolean;
  readonly #collections = new Map<LogReader, { collection: Collection; pieces: Pick<Piece, 'path' | 'damage'>[] }>();
  #textBytes = 0;
  #entriesLeft = 0;

  /** A survey only adds up the sizes of the logs, to refuse too much text before reading any of it. */
  constructor(readers: readonly LogReader[], mode: 'read' | 'survey') {
    this.#readers = readers;
    this.#isSurvey = mode === 'survey';
  }

  get hasLogs(): boolean {
    return this.#collections.size > 0;
  }

  get textBytes(): number {
    return this.#textBytes;
  }

  read(piece: Piece): Promise<void> {
    this.#entriesLeft = LIMITS.zipEntries;
    return this.#read(piece);
  }

  async #read(piece: Piece): Promise<void> {
    if (APPLE_DOUBLE.test(piece.path)) return;
    const { path, damage } = piece;
    const found = knownByPath(path) ?? (await this.#open(piece));
    if (!found && !damage.problem) return;
    const isDamaged = damage.notices.length > 0 && found?.code !== 'over-limit';
    const known = damage.problem ?? (isDamaged ? undefined : found);
    const problem = !known || known.code === 'damaged' ? problemOf(damage) : known;
    this.passedOver.push({ path, problem, isLoss: isLoss(path, problem) });
  }

  finish(joining: Omit<Joining, 'ruined'>): Recording[] {
    return [...this.#collections.values()].flatMap(({ collection, pieces }) => {
      const ruined = new Set<string>();
      const recordings = collection.finish({ ...joining, ruined: (path) => ruined.add(path) });
      const used = new Set(recordings.flatMap(({ content }) => content.paths ?? []));
      // With no session to carry its notices, a damaged file would go unmentioned.
      for (const { path, damage } of pieces) {
        const isLoss = ruined.has(path) || (!used.has(path) && damage.notices.length > 0);
        if (isLoss) this.passedOver.push({ path, problem: problemOf(damage), isLoss });
      }
      return recordings;
    });
  }

  async #open(piece: Piece): Promise<Problem | undefined> {
    const input = new Cursor(piece.chunks);
    try {
      await input.fill(SNIFF_BYTES);
      const kind = sniff(input.ahead);
      if (typeof kind === 'object') return kind;
      if (kind === 'text') return await this.#text(piece, input);
      if (piece.depth === LIMITS.nesting) return overLimit('nesting');
      if (kind === 'zip') return await this.#zip(piece, input);
      const { path, damage, rejections, depth } = piece;
      const chunks = new ZstdFrames(input, damage, rejections).content();
      return await this.#open({ path, chunks, damage, rejections: rejections.at(-1), depth: depth + 1 });
    } finally {
      await input.close();
    }
  }

  async #text({ path, damage, size = 0 }: Piece, input: Cursor): Promise<Problem | undefined> {
    const before = this.#textBytes;
    const open = (reader: LogReader) => {
      this.#spend(Math.max(0, before + size - this.#textBytes));
      if (this.#isSurvey) throw new FoundLog();
      const started = this.#collections.get(reader) ?? { collection: reader.start(), pieces: [] };
      this.#collections.set(reader, started);
      started.pieces.push({ path, damage });
      return started.collection.open(path);
    };
    try {
      return await readText(new Cursor(this.#metered(input, before)), { readers: this.#readers, open }, damage, size);
    } catch (error) {
      if (error instanceof FoundLog) return undefined;
      throw error;
    }
  }

  /** Counts the bytes that pass, except those already counted from the file's stated size. */
  async *#metered(input: Cursor, before: number): Chunks {
    for await (const chunk of input.rest()) {
      this.#spend(Math.max(0, before + input.position - this.#textBytes));
      yield chunk;
    }
  }

  #spend(bytes: number): void {
    if ((this.#textBytes += bytes) > LIMITS.textBytes) throw new TooMuchText();
  }

  async #zip(piece: Piece, input: Cursor): Promise<Problem | undefined> {
    let zip = piece.source;
    if (zip) await input.close();
    else {
      const isTooLarge = (piece.size ?? 0) > LIMITS.innerZipBytes || (await input.fill(LIMITS.innerZipBytes + 1));
      if (isTooLarge) return overLimit('innerZipBytes');
      if (piece.damage.problem) return piece.damage.problem;
      this.#spend(input.ahead.length);
      zip = bytesSource(input.ahead);
    }

    const listing = await listZip(zip, this.#entriesLeft);
    if (!listing) return overLimit('zipEntries');
    const { entries, isComplete } = listing;
    this.#entriesLeft -= entries.length;
    this.zipEntries += entries.length;
    if (isOfficeZip(entries)) return notALog('office');
    const declared = entries.reduce((bytes, { content }) => bytes + (content?.bytes ?? 0), 0);
    if (declared > LIMITS.textBytes) return overLimit('textBytes');

    for (const [index, entry] of entries.entries()) {
      if (isFolderEntry(entry)) continue;
      await this.#read(entryPiece(piece, zip, entry, new FileDamage(), piece.rejections.at(index)));
    }
    if (!isComplete) return { code: 'damaged' };
    return entries.length ? undefined : { code: 'empty' };
  }
}

const problemOf = ({ failure }: FileDamage): Problem => failure ?? { code: 'damaged' };
