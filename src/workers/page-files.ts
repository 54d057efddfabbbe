/**
 * The page reads the files and passes their bytes to the log Workers as they ask for them.
 * A Worker cannot read them itself in Safari, on a page that was opened from a disk.
 */
import type { ListedFile } from '#logs/folder/parts.ts';
import { byPath } from '#logs/read-files.ts';
import { early, type Bytes } from '#logs/source.ts';
import type { DroppedFile } from '#machines/viewer.ts';
import { at } from '#session/lookup.ts';

/** What a Worker is told of a file. */
export interface PageFile extends ListedFile {
  /** Its position in the drop. */
  readonly index: number;
  /** The page holds a copy of it. */
  readonly isHeld: boolean;
}

export type Range = readonly [start: number, end: number];

export type PageFiles = ReturnType<typeof pageFiles>;

/** Listing a file blocks the page while the browser looks up its size, for about a third of a millisecond. */
const FILES_PER_MESSAGE = 40;
/** A file written this recently may belong to an agent that is still running. */
const LIVE_MS = 10 * 60_000;
/** In a folder that was just copied every file looks live, so only this much is held. */
const MOST_HELD = { files: 16, bytes: 64 * 2 ** 20 };

/** A browser refuses a file that has grown since it was chosen, so live logs are copied at once. A copy goes with its file. */
const copies = new WeakMap<Blob, Promise<ArrayBuffer>>();

export function pageFiles(dropped: readonly DroppedFile[]) {
  const files = dropped.map((file) => ({ ...file })).sort(byPath);
  const streams = new Map<number, ReadableStreamDefaultReader<Bytes>>();
  const left = { ...MOST_HELD };
  let nextStream = 0;

  function listed(index: number): PageFile {
    const { path, blob } = at(files, index);
    return { path, index, size: blob?.size ?? 0, isHeld: blob !== undefined && copies.has(blob) };
  }

  function holdIfLive({ blob }: DroppedFile): void {
    if (!(blob instanceof File) || Date.now() - blob.lastModified >= LIVE_MS || !left.files || blob.size > left.bytes)
      return;
    [left.files, left.bytes] = [left.files - 1, left.bytes - blob.size];
    if (!copies.has(blob)) copies.set(blob, early(blob.arrayBuffer()));
  }

  /** False if the browser gives no way to get the file as it is now. */
  async function renew(index: number): Promise<boolean> {
    const file = at(files, index);
    const fresh = await file.reopen?.().catch(() => undefined);
    if (fresh) file.blob = fresh;
    return fresh !== undefined;
  }

  /** A file that has changed since it was listed is tried once more, up to the size that it had then. */
  async function reading<T>(index: number, range: Range, read: (part: Blob) => Promise<T>): Promise<T> {
    const attempt = async () => {
      const { blob } = at(files, index);
      if (!blob) throw new Error('The file could not be opened.');
      return read(range[1] - range[0] === blob.size ? blob : blob.slice(...range));
    };
    return attempt().catch(async (error) => ((await renew(index)) ? attempt() : Promise.reject(error)));
  }

  return {
    /** The next few files, in order of path. */
    list: (start: number): PageFile[] =>
      files.slice(start, start + FILES_PER_MESSAGE).map((file, offset) => {
        if (files.length > 1) holdIfLive(file);
        return listed(start + offset);
      }),
    refresh: async (index: number): Promise<PageFile> => (await renew(index), listed(index)),
    async read(index: number, range: Range): Promise<Bytes> {
      const { blob } = at(files, index);
      const copy = blob && (await copies.get(blob)?.catch(() => undefined));
      return new Uint8Array(copy?.slice(...range) ?? (await reading(index, range, (part) => part.arrayBuffer())));
    },
    /** Gives a stream's number and its first chunk, since only a read shows that the file is refused. */
    open: (index: number, range: Range) =>
      reading(index, range, async (part) => {
        const reader = part.stream().getReader();
        // In Chromium a stream's error does not say that the file is gone, and that of a plain read does.
        const explain = (error: unknown) =>
          part
            .slice(0, 1)
            .arrayBuffer()
            .then(() => Promise.reject(error));
        const first = (await reader.read().catch(explain)).value;
        streams.set(nextStream, reader);
        return { stream: nextStream++, first };
      }),
    next: async (stream: number) => (await streams.get(stream)?.read())?.value,
    async cancel(stream: number): Promise<void> {
      const reader = streams.get(stream);
      streams.delete(stream);
      await reader?.cancel();
    },
  };
}
