import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import type { ListedFile } from '#logs/folder/parts.ts';
import { byPath } from '#logs/read-files.ts';
import { bytesSource, failingSource, type Bytes, type LogFile, type Source } from '#logs/source.ts';

export interface DiskFile extends ListedFile {
  readonly location: string;
  /** What came through a pipe, which can be read only once. */
  readonly bytes?: Bytes;
  /** The system's code for why it could not be listed. */
  readonly failure?: { readonly code: unknown };
}

const CHUNK_BYTES = 2 ** 20;

/** Unlike `openAsBlob`, this goes on reading a log that its tool is still adding to. */
export function diskSource({ location, size, bytes, failure }: DiskFile): Source {
  if (failure) return failingSource(failure);
  if (bytes) return bytesSource(bytes);
  return {
    size,
    async *chunks(start, end) {
      const file = openSync(location, 'r');
      try {
        for (let position = start; position < end;) {
          // The reads block, and other threads are waiting for this one to take their results and give them more.
          await turn();
          // A Buffer is not filled with zeros first, and finds a line's end several times as fast as a Uint8Array.
          const chunk = Buffer.allocUnsafeSlow(Math.min(CHUNK_BYTES, end - position));
          const length = readSync(file, chunk, 0, chunk.length, position);
          if (length === 0) throw new Error('The file has shrunk.');
          position += length;
          yield chunk.subarray(0, length);
        }
      } finally {
        closeSync(file);
      }
    },
  };
}

function* walk(location: string, shown: string, seen: Set<string>, isNamed: boolean): Generator<DiskFile> {
  const path = shown.split(sep).join('/');
  try {
    const stats = statSync(location, { bigint: true, throwIfNoEntry: false });
    // Links can dangle, lead in a circle, or give one file two names.
    const identity = stats?.ino ? `${stats.dev}:${stats.ino}` : location;
    if (!stats || seen.has(identity)) return;
    seen.add(identity);
    if (stats.isFile()) yield { path, location, size: Number(stats.size) };
    else if (stats.isDirectory()) {
      for (const name of readdirSync(location)) yield* walk(join(location, name), join(shown, name), seen, false);
    } else if (isNamed && stats.isFIFO()) {
      const bytes = new Uint8Array(readFileSync(location));
      yield { path, location, size: bytes.length, bytes };
    }
  } catch (error) {
    const { code } = Object(error);
    if (code !== 'ELOOP') yield { path, location, size: 0, failure: { code } };
  }
}

/** Every file at or under `paths`, which are relative to `base`, in order of path. */
export function listDisk(paths: readonly string[], base: string): DiskFile[] {
  const seen = new Set<string>();
  return paths.flatMap((path) => [...walk(resolve(base, path), path, seen, true)]).sort(byPath);
}

export const diskFiles = (paths: readonly string[], base: string): LogFile[] =>
  listDisk(paths, base).map((file) => ({ path: file.path, source: diskSource(file) }));
