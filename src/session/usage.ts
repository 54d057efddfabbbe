import { at } from './lookup.ts';
import type { Draft, Session, Usage } from './types.ts';

/** The input of a request: uncached + cache read + cache write. Undefined when none of them is known. */
export function inputOf(usage: Usage | undefined): number | undefined {
  if (!usage) return undefined;
  const { uncachedInput, cacheRead, cacheWrite } = usage;
  if ((uncachedInput ?? cacheRead ?? cacheWrite) === undefined) return undefined;
  return (uncachedInput ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0);
}

/** Whether the size of one of the main conversation's requests is our estimate. */
export const isEstimated = ({ usageBasis, threads: [main] }: Session, request: number): boolean =>
  usageBasis === 'estimated' || inputOf(at(main.requests, request).usage) === undefined;

/** Some tools leave out a cache count that is 0. A session that gives one anywhere shows that the others were. */
export function fillOmittedZeros(usages: readonly Draft<Usage>[]): void {
  const hasWrites = usages.some(({ cacheWrite }) => cacheWrite !== undefined);
  if (!hasWrites && usages.every(({ cacheRead }) => cacheRead === undefined)) return;
  for (const usage of usages) {
    if (inputOf(usage) === undefined) continue;
    usage.cacheRead ??= 0;
    if (hasWrites) usage.cacheWrite ??= 0;
  }
}

/** A field that we add to each usage record of a log that we write, so that any part of that log still says so. */
export const ESTIMATE_MARK = { estimated: true };
