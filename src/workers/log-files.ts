import { blobSource, bytesSource, unreadableSource, type LogFile, type Source } from '../logs/source.ts';
import type { DroppedFile } from '../machines/viewer.ts';

/** A file written this recently may belong to an agent that is still running. */
const LIVE_MS = 10 * 60_000;
/** A folder that was just copied is all recent, and must not be held in memory twice. */
const MOST_HELD = { files: 16, bytes: 64 * 2 ** 20 };

/** Starts to read the whole blob now. A failure is met again where the bytes are awaited. */
function heldSource(blob: Blob): Source {
  const bytes = blob.arrayBuffer();
  bytes.catch(() => {});
  return {
    size: blob.size,
    async *chunks(start, end) {
      yield* bytesSource(new Uint8Array(await bytes)).chunks(start, end);
    },
  };
}

/** The files of one drop. A browser refuses a file that has grown since it was chosen, so live logs do not wait their turn. */
export class LogFiles {
  readonly all: LogFile[] = [];
  readonly #left = { ...MOST_HELD };

  add(files: readonly DroppedFile[]): void {
    const hasQueue = this.all.length + files.length > 1;
    for (const { path, blob } of files) {
      const source = blob && (hasQueue && this.#takeIfLive(blob) ? heldSource(blob) : blobSource(blob));
      this.all.push({ path, source: source ?? unreadableSource });
    }
  }

  #takeIfLive(blob: Blob): boolean {
    const left = this.#left;
    const isLive = blob instanceof File && Date.now() - blob.lastModified < LIVE_MS;
    if (!isLive || !left.files || blob.size > left.bytes) return false;
    left.files--;
    left.bytes -= blob.size;
    return true;
  }
}
