export type Bytes = Uint8Array<ArrayBuffer>;
/** A chunk is never changed after it has been yielded, so it can be kept without a copy. */
export type Chunks = AsyncIterable<Bytes>;

/** Bytes that can be read from any position: a file on a page, a file on disk, or a ZIP held in memory. */
export interface Source {
  readonly size: number;
  chunks(start: number, end: number): Chunks;
  /** A hint that the bytes will be asked for soon. */
  prefetch?(): void;
}

export interface LogFile {
  /** With forward slashes. */
  readonly path: string;
  readonly source: Source;
}

export const bytesSource = (bytes: Bytes): Source => ({
  size: bytes.length,
  async *chunks(start, end) {
    yield bytes.subarray(start, end);
  },
});

/** For a file that could not be listed or opened, so that it is reported like any file that cannot be read. */
export const failingSource = (error: unknown): Source => ({
  size: 0,
  chunks() {
    throw error;
  },
});

export function concat(pieces: readonly Bytes[]): Bytes {
  if (pieces.length === 1 && pieces[0]) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

export async function readRange(source: Source, start: number, end: number): Promise<Bytes> {
  const pieces: Bytes[] = [];
  if (start < source.size)
    for await (const chunk of source.chunks(start, Math.min(end, source.size))) pieces.push(chunk);
  return concat(pieces);
}

/** The little-endian number in `length` bytes at `offset`. Bytes past the end count as zero. */
export function uintAt(bytes: Bytes, offset: number, length: number): number {
  let value = 0;
  for (let index = offset + length - 1; index >= offset; index--) value = value * 256 + (bytes[index] ?? 0);
  return value;
}

/** Where the four-byte `signature` next occurs, or -1. */
export function findSignature(bytes: Bytes, signature: number, from = 0): number {
  let at = bytes.indexOf(signature & 0xff, from);
  while (at >= 0 && uintAt(bytes, at, 4) !== signature) at = bytes.indexOf(signature & 0xff, at + 1);
  return at;
}

/** For a read that is started early. Its failure is thrown later, where it is awaited. */
export const early = <T>(read: Promise<T>): Promise<T> => (read.catch(() => {}), read);
