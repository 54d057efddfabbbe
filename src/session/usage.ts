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

/** Some tools leave out a cache count that is 0. If a session reports that count anywhere, a missing one is 0. */
export function fillOmittedZeros(usages: readonly Draft<Usage>[]): void {
  const hasWrites = usages.some(({ cacheWrite }) => cacheWrite !== undefined);
  if (!hasWrites && usages.every(({ cacheRead }) => cacheRead === undefined)) return;
  for (const usage of usages) {
    if (inputOf(usage) === undefined) continue;
    usage.cacheRead ??= 0;
    if (hasWrites) usage.cacheWrite ??= 0;
  }
}

/** Added to each usage record of an exported log, so that even a part of the log shows that its counts are estimates. */
export const ESTIMATE_MARK = { estimated: true };
