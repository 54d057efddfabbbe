/** The usage that a request would have reported, had something been different. */
import type { Usage } from '#session/types.ts';

/** Splits `input` as the provider split `like`: what is not read from the cache is written to it, if it was there. */
export function usageLike(like: Usage | undefined, input: number, read: number, output: number | undefined): Usage {
  const { cacheRead, cacheWrite, cacheWrite1h = 0, uncachedInput = 0 } = like ?? {};
  const written = cacheWrite ? Math.max(0, input - read - uncachedInput) : 0;
  return {
    uncachedInput: input - read - written,
    cacheRead: cacheRead === undefined ? undefined : read,
    cacheWrite: cacheWrite === undefined ? undefined : written,
    cacheWrite1h: cacheWrite ? Math.round((written * cacheWrite1h) / cacheWrite) : undefined,
    output,
  };
}

/** With `tokens` more read from the cache. They are those that lay next to the reads. */
export function withHit(usage: Usage | undefined, tokens: number): Usage {
  const { cacheRead = 0, cacheWrite = 0, cacheWrite1h = 0, uncachedInput = 0 } = usage ?? {};
  return {
    ...usage,
    cacheRead: cacheRead + tokens,
    cacheWrite1h: Math.max(0, cacheWrite1h - tokens),
    cacheWrite: Math.max(0, cacheWrite - tokens),
    uncachedInput: uncachedInput - Math.max(0, tokens - cacheWrite),
  };
}
