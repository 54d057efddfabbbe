/** One reading of a drop: each file goes through its containers to the reader that recognises it. */
import type { Recording } from '#session/types.ts';
import { FileDamage, type Rejections } from './containers/damage.ts';
import { listZip } from './containers/zip-directory.ts';
import { entryContent } from './containers/zip-entry.ts';
import { ZstdFrames } from './containers/zstd.ts';
import { Cursor } from './cursor.ts';
import { LIMITS, overLimit } from './limits.ts';
import { notALog, type Problem } from './problems.ts';
import type { Collection, LogReader } from './reader.ts';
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

/** Ends the whole drop: showing some of its sessions, or part of one, would give wrong figures. */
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

export class DropReader {
  readonly passedOver: PassedOver[] = [];
  readonly #readers: readonly LogReader[];
  readonly #isSurvey: boolean;
  readonly #collections = new Map<LogReader, { collection: Collection; pieces: Pick<Piece, 'path' | 'damage'>[] }>();
  #textBytes = 0;
  #entriesLeft = 0;

  /** A survey only adds up the sizes of the logs, to refuse too large a drop before reading any of it. */
  constructor(readers: readonly LogReader[], mode: 'read' | 'survey') {
    this.#readers = readers;
    this.#isSurvey = mode === 'survey';
  }

  get hasLogs(): boolean {
    return this.#collections.size > 0;
  }

  async read(piece: Piece): Promise<void> {
    if (APPLE_DOUBLE.test(piece.path)) return;
    if (piece.depth === 0) this.#entriesLeft = LIMITS.zipEntries;
    const { path, damage } = piece;
    const found = await this.#open(piece);
    if (!found && !damage.problem) return;
    const isDamaged = damage.notices.length > 0 && found?.code !== 'over-limit';
    const problem = damage.problem ?? (isDamaged || !found ? problemOf(damage) : found);
    this.passedOver.push({ path, problem, isLoss: isLoss(path, problem) });
  }

  finish(): Recording[] {
    return [...this.#collections.values()].flatMap(({ collection, pieces }) => {
      const ruined = new Set<string>();
      const recordings = collection.finish((path) => ruined.add(path));
      // With no session to carry its notices, a damaged file would go unmentioned.
      for (const { path, damage } of pieces) {
        const isLoss = ruined.has(path) || (!recordings.length && damage.notices.length > 0);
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
    if (entries.some(({ name }) => name === '[Content_Types].xml')) return notALog('office');
    const declared = entries.reduce((bytes, { content }) => bytes + (content?.bytes ?? 0), 0);
    if (declared > LIMITS.textBytes) return overLimit('textBytes');

    for (const [index, entry] of entries.entries()) {
      // An entry with no data is a folder, whatever its name.
      if (entry.name.endsWith('/') && !entry.content?.bytes) continue;
      const [damage, rejections] = [new FileDamage(), piece.rejections.at(index)];
      await this.read({
        path: `${piece.path}/${entry.name}`,
        chunks: entryContent(zip, entry, damage, rejections),
        size: entry.content?.bytes,
        damage,
        rejections,
        depth: piece.depth + 1,
      });
    }
    if (!isComplete) return { code: 'damaged' };
    return entries.length ? undefined : { code: 'empty' };
  }
}

const problemOf = ({ failure }: FileDamage): Problem => failure ?? { code: 'damaged' };
