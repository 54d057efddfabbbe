import type { Progress } from '#logs/read-files.ts';

const FIRST_AFTER_MS = 500;
const EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Shows how far a long read has got, on a terminal only, and leaves nothing behind. */
export function progressLine(stream: NodeJS.WriteStream) {
  let dueMs = performance.now() + FIRST_AFTER_MS;
  let isShown = false;
  return {
    show({ doneBytes, totalBytes }: Progress): void {
      if (!stream.isTTY || !totalBytes || performance.now() < dueMs) return;
      [dueMs, isShown] = [performance.now() + EVERY_MS, true];
      stream.write(`${CLEAR_LINE}Reading… ${Math.floor((100 * doneBytes) / totalBytes)}%`);
    },
    clear(): void {
      if (isShown) stream.write(CLEAR_LINE);
    },
  };
}
