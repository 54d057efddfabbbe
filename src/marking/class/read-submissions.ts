/** Reads what a teacher drops: files, a folder, or a platform's ZIP. A file that cannot be used never stops the rest. */
import { FileDamage, Rejections } from '#logs/containers/damage.ts';
import { listZip, type ZipEntry } from '#logs/containers/zip-directory.ts';
import { entryContent } from '#logs/containers/zip-entry.ts';
import { sniff } from '#logs/sniff.ts';
import { bytesSource, concat, type Bytes, type Source } from '#logs/source.ts';
import { at } from '#session/lookup.ts';
import { MOST_HAND_IN_BYTES } from '../hand-in.ts';
import { CLASS_LIMITS } from './limits.ts';
import { contentOf, refused, type Refusal, type Submission } from './submission.ts';
import { zipNames, type ChineseEncoding } from './zip-names.ts';

/** Enough to tell what a large file is. A one-file page's lesson can lie further in. */
const START_BYTES = 2 ** 16;
const PAGE_NAME = /\.html?$/i;
/** So many files are read at once, and then the page has its turn. */
const AT_ONCE = 50;
const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$)/i;
/** Word's and LibreOffice's files are ZIPs too. */
const OFFICE_ENTRIES = ['[Content_Types].xml', 'mimetype'];

export interface GivenFile {
  readonly path: string;
  /** Missing for a file that could not be opened. */
  readonly blob?: Blob;
}

interface Piece {
  readonly path: string;
  readonly size: number;
  /** At least its first so many bytes, or all of them. */
  read(bytes: number): Promise<Bytes | Refusal>;
}

const filePiece = ({ path, blob }: GivenFile): Piece => ({
  path,
  size: blob?.size ?? 0,
  async read(bytes) {
    const buffer = await (blob && bytes < blob.size ? blob.slice(0, bytes) : blob)?.arrayBuffer().catch(() => {});
    return buffer ? new Uint8Array(buffer) : 'unreadable';
  },
});

const entryPiece = (zip: Source, entry: ZipEntry, path: string): Piece => ({
  path,
  size: entry.content?.bytes ?? 0,
  async read(bytes) {
    if (!entry.content) return 'damaged';
    const [damage, chunks] = [new FileDamage(), [] as Bytes[]];
    // The checksum is tested after the last chunk, so a whole entry is read to its end.
    let left = bytes < entry.content.bytes ? bytes : Infinity;
    for await (const chunk of entryContent(zip, entry, damage, new Rejections())) {
      chunks.push(chunk);
      if ((left -= chunk.length) <= 0) break;
    }
    if (!damage.problem) return concat(chunks);
    const { code } = damage.problem;
    return code === 'zip-encrypted' ? code : code === 'zip-method' ? 'archive' : 'damaged';
  },
});

class Drop {
  readonly found: Submission[] = [];
  readonly #usual: ChineseEncoding;
  #filesLeft: number = CLASS_LIMITS.files;
  #bytesLeft: number = CLASS_LIMITS.bytes;

  constructor(usual: ChineseEncoding) {
    this.#usual = usual;
  }

  /** False, with nothing read, if there are too many. */
  async readAll(all: readonly Piece[], depth: number): Promise<boolean> {
    const pieces = all.filter(({ path }) => !LITTER.test(path));
    if (pieces.length > this.#filesLeft) return false;
    this.#filesLeft -= pieces.length;
    for (let start = 0; start < pieces.length; start += AT_ONCE) {
      if (start) await new Promise((resolve) => setTimeout(resolve));
      await Promise.all(pieces.slice(start, start + AT_ONCE).map((piece) => this.#read(piece, depth)));
    }
    return true;
  }

  async #take(piece: Piece, bytes: number): Promise<Bytes | Refusal> {
    if (bytes > this.#bytesLeft) return 'too-much';
    this.#bytesLeft -= bytes;
    return piece.read(bytes);
  }

  async #read(piece: Piece, depth: number): Promise<void> {
    const { path, size } = piece;
    const isWhole = size <= MOST_HAND_IN_BYTES;
    const bytes = await this.#take(piece, isWhole ? size : PAGE_NAME.test(path) ? MOST_HAND_IN_BYTES : START_BYTES);
    if (typeof bytes !== 'string' && sniff(bytes) !== 'zip') {
      this.found.push({ path, ...(await contentOf(path, bytes, isWhole)) });
      return;
    }
    const problem = typeof bytes === 'string' ? bytes : await this.#unzip(piece, isWhole ? bytes : undefined, depth);
    if (problem) this.found.push({ path, ...refused(problem) });
  }

  async #unzip(piece: Piece, held: Bytes | undefined, depth: number): Promise<Refusal | undefined> {
    if (depth === CLASS_LIMITS.nesting) return 'zip-too-deep';
    if (piece.size > CLASS_LIMITS.zipBytes) return 'zip-too-large';
    const bytes = held ?? (await this.#take(piece, piece.size));
    if (typeof bytes === 'string') return bytes;
    const zip = bytesSource(bytes);
    // Each file may come with its folder, and with macOS's copy of both.
    const listing = await listZip(zip, 4 * CLASS_LIMITS.files);
    if (!listing) return 'too-much';
    const { entries, isComplete } = listing;
    if (entries.some(({ name }) => OFFICE_ENTRIES.includes(name))) return 'foreign';
    const names = zipNames(
      entries.map(({ nameBytes }) => nameBytes),
      this.#usual,
    );
    const pieces = entries
      .map((entry, index) => entryPiece(zip, entry, `${piece.path}/${at(names, index)}`))
      .filter(({ path }) => !path.endsWith('/'));
    if (!(await this.readAll(pieces, depth + 1))) return 'too-much';
    return !isComplete ? 'zip-damaged' : pieces.length ? undefined : 'empty';
  }
}

/** Undefined if there are too many files. `usual` is the encoding of the teacher's own language. */
export async function readSubmissions(
  files: readonly GivenFile[],
  usual: ChineseEncoding = 'gbk',
): Promise<Submission[] | undefined> {
  const drop = new Drop(usual);
  return (await drop.readAll(files.map(filePiece), 0)) ? drop.found : undefined;
}
