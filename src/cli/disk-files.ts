import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { bytesSource, failingSource, type LogFile, type Source } from '#logs/source.ts';

const CHUNK_BYTES = 2 ** 20;

/** Unlike `openAsBlob`, this goes on reading a log that its tool is still adding to. */
const diskSource = (path: string, size: number): Source => ({
  size,
  async *chunks(start, end) {
    const file = openSync(path, 'r');
    try {
      for (let position = start; position < end;) {
        const chunk = new Uint8Array(Math.min(CHUNK_BYTES, end - position));
        const length = readSync(file, chunk, 0, chunk.length, position);
        if (length === 0) throw new Error('The file has shrunk.');
        position += length;
        yield chunk.subarray(0, length);
      }
    } finally {
      closeSync(file);
    }
  },
});

function* walk(location: string, shown: string, seen: Set<string>, isNamed: boolean): Generator<LogFile> {
  const path = shown.split(sep).join('/');
  try {
    const stats = statSync(location, { bigint: true, throwIfNoEntry: false });
    // Links can dangle, lead in a circle, or give one file two names.
    const identity = stats?.ino ? `${stats.dev}:${stats.ino}` : location;
    if (!stats || seen.has(identity)) return;
    seen.add(identity);
    if (stats.isFile()) yield { path, source: diskSource(location, Number(stats.size)) };
    else if (stats.isDirectory()) {
      for (const name of readdirSync(location)) yield* walk(join(location, name), join(shown, name), seen, false);
    } else if (isNamed && stats.isFIFO()) yield { path, source: bytesSource(new Uint8Array(readFileSync(location))) };
  } catch (error) {
    yield { path, source: failingSource(error) };
  }
}

/** Every file at or under `paths`, which are relative to `base`. */
export function diskFiles(paths: readonly string[], base: string): LogFile[] {
  const seen = new Set<string>();
  return paths.flatMap((path) => [...walk(resolve(base, path), path, seen, true)]);
}
