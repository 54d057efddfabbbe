import type { Usage } from './types.ts';

/** The input of a request: uncached + cache read + cache write. Undefined when none of them is known. */
export function inputOf(usage: Usage | undefined): number | undefined {
  if (!usage) return undefined;
  const { uncachedInput, cacheRead, cacheWrite } = usage;
  if ((uncachedInput ?? cacheRead ?? cacheWrite) === undefined) return undefined;
  return (uncachedInput ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0);
}
