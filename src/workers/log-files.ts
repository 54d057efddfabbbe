import { blobSource, bytesSource, unreadableSource, type LogFile, type BlobLike, type Source } from '../logs/source.ts';
import { remoteBlob, type ListedFile, type PageFiles } from './page-files.ts';
import type { Call } from './protocol.ts';

/** A file written this recently may belong to an agent that is still running. */
const LIVE_MS = 10 * 60_000;
/** In a folder that was just copied every file looks live, so only this much is read early. */
const MOST_HELD = { files: 16, bytes: 64 * 2 ** 20 };

/** Starts to read the whole blob now. A failure is thrown later, where the bytes are awaited. */
function heldSource(blob: BlobLike): Source {
  const bytes = blob.arrayBuffer();
  bytes.catch(() => {});
  return {
    size: blob.size,
    async *chunks(start, end) {
      yield* bytesSource(new Uint8Array(await bytes)).chunks(start, end);
    },
  };
}

/** The files of one drop. A browser refuses a file that has grown since it was chosen, so live logs are read at once. */
export class LogFiles {
  readonly all: LogFile[] = [];
  readonly #page: Call<PageFiles>;
  readonly #left = { ...MOST_HELD };

  constructor(page: Call<PageFiles>) {
    this.#page = page;
  }

  add(files: readonly ListedFile[]): void {
    const hasQueue = this.all.length + files.length > 1;
    for (const { path, size, modifiedMs = 0 } of files) {
      const blob = size === undefined ? undefined : remoteBlob(this.#page, this.all.length, size);
      const source = blob && (hasQueue && this.#takeIfLive(blob.size, modifiedMs) ? heldSource : blobSource)(blob);
      this.all.push({ path, source: source ?? unreadableSource });
    }
  }

  #takeIfLive(size: number, modifiedMs: number): boolean {
    const left = this.#left;
    if (Date.now() - modifiedMs >= LIVE_MS || !left.files || size > left.bytes) return false;
    left.files--;
    left.bytes -= size;
    return true;
  }
}
