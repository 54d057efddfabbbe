/** A Worker's side of `page-files.ts`. */
import { early, type Bytes, type Source } from '#logs/source.ts';
import type { PageFile, PageFiles } from './page-files.ts';
import type { Call } from './protocol.ts';

/** Up to this size, one read costs less than setting up a stream. */
const ONE_READ_BYTES = 2 ** 22;

export function pageSource(page: Call<PageFiles>, { index, size, isHeld }: PageFile): Source {
  let whole: Promise<Bytes> | undefined;
  return {
    size,
    prefetch() {
      if (size <= ONE_READ_BYTES) whole ??= early(page('read', index, [0, size]));
    },
    async *chunks(start, end) {
      const fetched = whole;
      whole = undefined;
      if (fetched) return yield (await fetched).subarray(start, end);
      if (isHeld || end - start <= ONE_READ_BYTES) {
        do yield await page('read', index, [start, Math.min(end, (start += ONE_READ_BYTES))]);
        while (start < end);
        return;
      }
      // One stream, not many slices: a browser refuses each new read of a file that has grown since it was chosen.
      const { stream, first } = await page('open', index, [start, end]);
      try {
        for (let chunk = first; chunk;) {
          // The page reads the next chunk while this one is parsed.
          const next = early(page('next', stream));
          yield chunk;
          chunk = await next;
        }
      } finally {
        void early(page('cancel', stream));
      }
    },
  };
}
