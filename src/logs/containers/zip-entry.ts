import { Inflate } from 'fflate';
import type { Bytes, Chunks, Source } from '../source.ts';
import type { FileDamage, Rejections } from './damage.ts';
import { dataStart, type ZipEntry } from './zip-directory.ts';

const [STORED, DEFLATED] = [0, 8];
/** Deflate can expand a thousandfold, so it is fed in pieces. This is also the longest stored block. */
const PIECE_BYTES = 0xffff;
const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0];

async function* inPieces(chunks: Chunks): Chunks {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield chunk.subarray(at, at + PIECE_BYTES);
  }
}

const littleEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => (value >>> (8 * index)) & 0xff);

const storedBlockHeader = (length: number, isLast: boolean): Bytes =>
  Uint8Array.of(Number(isLast), ...littleEndian(length, 2), ...littleEndian(~length, 2));

/** gzip has the same compression and checksum as ZIP, so in this wrapping the platform both inflates and verifies. */
async function* asGzip(packed: Chunks, method: number, { crc, bytes }: NonNullable<ZipEntry['content']>): Chunks {
  yield Uint8Array.from(GZIP_HEADER);
  for await (const piece of packed) {
    if (method === STORED) yield storedBlockHeader(piece.length, false);
    yield piece;
  }
  if (method === STORED) yield storedBlockHeader(0, true);
  yield Uint8Array.of(...littleEndian(crc, 4), ...littleEndian(bytes, 4));
}

async function* gunzip(chunks: Chunks): Chunks {
  const iterator = chunks[Symbol.asyncIterator]();
  const input = new ReadableStream<BufferSource>({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: async () => void (await iterator.return?.()),
  });
  // Safari's streams are not async iterable.
  const reader = input.pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A stream that failed has already thrown from `read`.
    reader.cancel().catch(() => {});
  }
}

/** The platform's stream discards its last output when the input stops early; fflate keeps it. */
async function* inflateTorn(packed: Chunks): Chunks {
  const pieces: Bytes[] = [];
  const inflate = new Inflate((piece) => pieces.push(piece as Bytes));
  for await (const piece of packed) {
    inflate.push(piece);
    yield* pieces.splice(0);
  }
}

/** An entry's content. One that cannot be read, or is not what the ZIP says, sets `damage.problem`. */
export async function* entryContent(zip: Source, entry: ZipEntry, damage: FileDamage, rejection: Rejections): Chunks {
  const { method, content } = entry;
  if (entry.isEncrypted) damage.problem = { code: 'zip-encrypted' };
  else if (method !== STORED && method !== DEFLATED) damage.problem = { code: 'zip-method' };
  if (damage.problem) return;

  const start = rejection.isRejected ? undefined : await dataStart(zip, entry);
  if (start === undefined || start > zip.size) {
    damage.problem = { code: 'damaged' };
    return;
  }
  const packed = inPieces(zip.chunks(start, Math.min(zip.size, start + entry.packedBytes)));
  try {
    if (content) {
      let left = content.bytes;
      for await (const chunk of gunzip(asGzip(packed, method, content))) {
        if ((left -= chunk.length) < 0) throw new RangeError('The entry is longer than its header says.');
        yield chunk;
      }
    } else {
      damage.isCutShort = true;
      yield* method === STORED ? packed : inflateTorn(packed);
    }
  } catch {
    damage.problem = { code: 'damaged' };
    rejection.reject();
  }
}
