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

/** Up to this size, one read costs less than setting up a stream. */
const ONE_READ_BYTES = 2 ** 20;

/** As much of a `Blob` as is needed here. */
export interface BlobLike extends Pick<Blob, 'size' | 'arrayBuffer' | 'stream'> {
  slice(start: number, end: number): BlobLike;
}

export function blobSource(blob: BlobLike): Source {
  const { size } = blob;
  let fetched: Promise<ArrayBuffer> | undefined;
  return {
    size,
    prefetch() {
      if (size > ONE_READ_BYTES) return;
      // A failure is thrown later, where the bytes are awaited.
      (fetched ??= blob.arrayBuffer()).catch(() => {});
    },
    async *chunks(start, end) {
      const isWhole = end - start === size;
      const part = isWhole ? blob : blob.slice(start, end);
      // One stream, not many slices: a browser refuses each new read of a file that has grown since it was chosen.
      if (end - start > ONE_READ_BYTES) return yield* chunksOf(part.stream());
      const bytes = (isWhole && fetched) || part.arrayBuffer();
      fetched = undefined;
      yield new Uint8Array(await bytes);
    },
  };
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

export const unreadableSource = failingSource(new Error('The file could not be opened.'));

/** Safari's streams are not async iterable. */
export async function* chunksOf(stream: ReadableStream<Bytes>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A stream that failed has already thrown from `read`.
    reader.cancel().catch(() => {});
  }
}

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
