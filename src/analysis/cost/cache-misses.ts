import { at } from '#session/lookup.ts';
import type { Mark, Request, Session } from '#session/types.ts';

/** What the log shows just before a miss. A provider never says why it missed, so any cause is only likely. */
type MissCause = 'model' | 'system' | 'tools' | Mark['kind'] | 'pause' | 'too-short' | 'unknown';

export interface CacheMiss {
  readonly cause: MissCause;
  readonly cachedTokens: number;
  readonly pauseMs: number | undefined;
}

/** Caches store whole blocks and can lag a request behind, so a small shortfall is no miss. */
const LEAST_MISSED = { tokens: 256, share: 0.25 };
const SHORTEST_PREFIX_TOKENS = 1024;
const LIFETIME_MS = { short: 5 * 60_000, long: 60 * 60_000 };

export const usesCache = (requests: readonly Request[]): boolean =>
  requests.some(({ usage }) => usage?.cacheRead || usage?.cacheWrite);

function pauseBetween(earlier: Request, later: Request): number | undefined {
  const [from, to] = [earlier.endMs ?? earlier.startMs, later.startMs ?? later.endMs];
  return from === undefined || to === undefined ? undefined : to - from;
}

/** Changes that are sure to break the prefix come before a pause, which only may have. */
function causeOf({ messages, threads: [main] }: Session, index: number, pauseMs = 0): MissCause {
  const [previous, request] = [at(main.requests, index - 1), at(main.requests, index)];
  if (previous.model && request.model && previous.model !== request.model) return 'model';
  const head = main.spans.find(({ slot, from, until }) => slot < 0 && (from === index || until === index));
  if (head) return at(messages, head.message).kind === 'tools' ? 'tools' : 'system';
  const mark = main.marks.findLast(({ before }) => before === index);
  if (mark) return mark.kind;
  const lastWrite = main.requests.slice(0, index).findLast(({ usage }) => usage?.cacheWrite);
  if (pauseMs > LIFETIME_MS[lastWrite?.usage?.cacheWrite1h ? 'long' : 'short']) return 'pause';
  return previous.inputTokens < SHORTEST_PREFIX_TOKENS ? 'too-short' : 'unknown';
}

/**
 * How much of what the request before it had sent a request did not read from the cache, or 0 if that is too little
 * for a miss. `freshTokens` were sent for the first time, so no cache could hold them.
 */
export function missedTokens(requests: readonly Request[], index: number, freshTokens = 0): number {
  const [previous, request] = [requests[index - 1], at(requests, index)];
  const cachedTokens = request.usage?.cacheRead;
  if (!previous || cachedTokens === undefined) return 0;
  const expected = Math.min(previous.inputTokens, Math.round(request.inputTokens - freshTokens));
  const missed = expected - cachedTokens;
  return missed < Math.max(LEAST_MISSED.tokens, expected * LEAST_MISSED.share) ? 0 : missed;
}

/** Whether a main request read much less from the cache than the one before it had sent, and the likely cause. */
export function cacheMissAt(session: Session, index: number): CacheMiss | undefined {
  const { requests } = session.threads[0];
  if (!missedTokens(requests, index) || !usesCache(requests)) return undefined;
  const request = at(requests, index);
  const pauseMs = pauseBetween(at(requests, index - 1), request);
  return { cause: causeOf(session, index, pauseMs), cachedTokens: request.usage?.cacheRead ?? 0, pauseMs };
}
