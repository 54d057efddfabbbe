/**
 * The page reads the files and passes their bytes to the log Worker as it asks for them, keeping none.
 * The Worker cannot read them itself in Safari, on a page that was opened from a disk.
 */
import { failingSource, type Bytes, type LogFile, type Source } from '#logs/source.ts';
import type { DroppedFile } from '#machines/viewer.ts';
import { at } from '#session/lookup.ts';
import type { Call } from './protocol.ts';

/** What the Worker is told of a file. One that could not be opened has no size. */
export interface ListedFile {
  readonly path: string;
  readonly size?: number;
  readonly modifiedMs?: number;
}

export const listed = ({ path, blob }: DroppedFile): ListedFile => ({
  path,
  size: blob?.size,
  modifiedMs: blob instanceof File ? blob.lastModified : undefined,
});

type Range = readonly [start: number, end: number];

export type PageFiles = ReturnType<typeof pageFiles>;

/** The page's side. A file is named by its position in the drop, and with no range all of it is read. */
export function pageFiles(files: readonly DroppedFile[]) {
  const streams: ReadableStreamDefaultReader<Bytes>[] = [];
  function partOf(file: number, range?: Range): Blob {
    const { blob = new Blob() } = at(files, file);
    return range ? blob.slice(...range) : blob;
  }
  return {
    read: async (file: number, range?: Range) => new Uint8Array(await partOf(file, range).arrayBuffer()),
    open: (file: number, range?: Range) => streams.push(partOf(file, range).stream().getReader()) - 1,
    next: async (stream: number) => (await at(streams, stream).read()).value,
    cancel: (stream: number) => at(streams, stream).cancel(),
  };
}

/** Up to this size, one read costs less than setting up a stream. */
const ONE_READ_BYTES = 2 ** 20;
/** A file written this recently may belong to an agent that is still running. */
const LIVE_MS = 10 * 60_000;
/** In a folder that was just copied every file looks live, so only this much is held. */
const MOST_HELD = { files: 16, bytes: 64 * 2 ** 20 };

/** For a read that is started early. Its failure is thrown later, where the bytes are awaited. */
const early = <T>(read: Promise<T>): Promise<T> => (read.catch(() => {}), read);

function pageSource(page: Call<PageFiles>, file: number, size: number, isHeld: boolean): Source {
  let whole = isHeld ? early(page('read', file)) : undefined;
  return {
    size,
    prefetch() {
      if (size <= ONE_READ_BYTES) whole ??= early(page('read', file));
    },
    async *chunks(start, end) {
      const fetched = whole;
      if (!isHeld) whole = undefined;
      if (fetched) return yield (await fetched).subarray(start, end);
      const range = end - start === size ? undefined : ([start, end] as const);
      if (end - start <= ONE_READ_BYTES) return yield await page('read', file, range);
      // One stream, not many slices: a browser refuses each new read of a file that has grown since it was chosen.
      const stream = await page('open', file, range);
      try {
        // The page reads the next chunk while this one is parsed.
        let next = page('next', stream);
        for (let chunk = await next; chunk; chunk = await next) {
          next = early(page('next', stream));
          yield chunk;
        }
      } finally {
        void early(page('cancel', stream));
      }
    },
  };
}

/** The Worker's side. A browser refuses a file that has grown since it was chosen, so live logs are read at once. */
export function fileOpener(page: Call<PageFiles>): (listed: ListedFile, isAlone: boolean) => LogFile {
  const left = { ...MOST_HELD };
  let files = 0;
  return ({ path, size, modifiedMs = 0 }, isAlone) => {
    const file = files++;
    if (size === undefined) return { path, source: failingSource(new Error('The file could not be opened.')) };
    const isHeld = !isAlone && Date.now() - modifiedMs < LIVE_MS && left.files > 0 && size <= left.bytes;
    if (isHeld) [left.files, left.bytes] = [left.files - 1, left.bytes - size];
    return { path, source: pageSource(page, file, size, isHeld) };
  };
}
