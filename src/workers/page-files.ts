/**
 * The page reads the files and passes their bytes to the log Worker as it asks for them, keeping none.
 * The Worker cannot read them itself in Safari, on a page that was opened from a disk.
 */
import type { Bytes, BlobLike } from '../logs/source.ts';
import type { DroppedFile } from '../machines/viewer.ts';
import { at } from '../session/lookup.ts';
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

/** Without one, the whole file. */
type Range = readonly [start: number, end: number] | undefined;

export type PageFiles = ReturnType<typeof pageFiles>;

/** The page's side. A file is named by its position in the drop. */
export function pageFiles(files: readonly DroppedFile[]) {
  const streams: ReadableStreamDefaultReader<Bytes>[] = [];
  function partOf(file: number, range: Range): Blob {
    const { blob = new Blob() } = at(files, file);
    return range ? blob.slice(...range) : blob;
  }
  return {
    read: async (file: number, range: Range) => new Uint8Array(await partOf(file, range).arrayBuffer()),
    open: (file: number, range: Range) => streams.push(partOf(file, range).stream().getReader()) - 1,
    next: async (stream: number) => (await at(streams, stream).read()).value,
    cancel: (stream: number) => at(streams, stream).cancel(),
  };
}

/** The page reads this many chunks while the Worker parses the one before. */
const CHUNKS_AHEAD = 2;

/** The Worker's side: a file that reads like the `Blob` that the page holds. */
export function remoteBlob(page: Call<PageFiles>, file: number, size: number, range?: Range): BlobLike {
  return {
    size,
    slice: (start, end) => remoteBlob(page, file, end - start, [start, end]),
    arrayBuffer: async () => (await page('read', file, range)).buffer,
    stream() {
      const opened = page('open', file, range);
      return new ReadableStream<Bytes>(
        {
          async pull(controller) {
            const chunk = await page('next', await opened);
            if (chunk) controller.enqueue(chunk);
            else controller.close();
          },
          cancel: async () => page('cancel', await opened),
        },
        { highWaterMark: CHUNKS_AHEAD },
      );
    },
  };
}
