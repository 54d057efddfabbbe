import { at } from '#session/lookup.ts';
import type { Mark, Request, Session } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';

/** What the log shows just before a miss. A provider never says why it missed, so any cause is only likely. */
type MissCause =
  | 'model'
  | 'system'
  | 'tools'
  | Mark['kind']
  | 'pause'
  | 'too-short'
  /** It began a turn, and the log has no time for the wait before it. */
  | 'untimed'
  /** The cache still held its beginning. */
  | 'early-change'
  | 'unknown';

export interface CacheMiss {
  readonly cause: MissCause;
  readonly cachedTokens: number;
  readonly pauseMs: number | undefined;
}

/** Caches store whole blocks and can lag a request behind, so a small shortfall is no miss. */
const LEAST_MISSED = { tokens: 256, share: 0.25 };
const SHORTEST_PREFIX_TOKENS = 1024;
export const LIFETIME_MS = { short: 5 * 60_000, long: 60 * 60_000 };

export const usesCache = (requests: readonly Request[]): boolean =>
  requests.some(({ usage }) => usage?.cacheRead || usage?.cacheWrite);

function pauseBetween(earlier: Request, later: Request): number | undefined {
  const [from, to] = [earlier.endMs ?? earlier.startMs, later.startMs ?? later.endMs];
  return from === undefined || to === undefined ? undefined : to - from;
}

/** Gives the function that finds the likely cause of a miss. Sure changes come before a pause, which only may be. */
export function missExplainer({ messages, threads: [{ requests, spans, marks }] }: Session) {
  const changes = new Map<number, MissCause>(marks.map(({ before, kind }) => [before, kind]));
  for (const { message, from, until } of spans.filter(({ slot }) => slot < 0).reverse()) {
    const cause = at(messages, message).kind === 'tools' ? 'tools' : 'system';
    changes.set(from, cause).set(until, cause);
  }
  let lifetimeMs = LIFETIME_MS.short;
  const lifetimes = requests.map(({ usage }) => {
    if (usage?.cacheWrite) lifetimeMs = usage.cacheWrite1h ? LIFETIME_MS.long : LIFETIME_MS.short;
    return lifetimeMs;
  });

  return (index: number): CacheMiss => {
    const [previous, request] = [at(requests, index - 1), at(requests, index)];
    const [cachedTokens, pauseMs] = [request.usage?.cacheRead ?? 0, pauseBetween(previous, request)];
    const because = (cause: MissCause) => ({ cause, cachedTokens, pauseMs });
    if (previous.model && request.model && previous.model !== request.model) return because('model');
    const change = changes.get(index);
    if (change) return because(change);
    if ((pauseMs ?? 0) > at(lifetimes, index - 1)) return because('pause');
    if (previous.inputTokens < SHORTEST_PREFIX_TOKENS) return because('too-short');
    if (pauseMs === undefined && previous.turn !== request.turn) return because('untimed');
    return because(cachedTokens > 0 ? 'early-change' : 'unknown');
  };
}

/**
 * How much of what the request before it had sent a request did not read from the cache, or 0 if that is too little
 * for a miss. `freshTokens` were sent for the first time, so no cache could hold them.
 */
export function missedTokens(requests: readonly Request[], index: number, freshTokens = 0): number {
  const [previous, request] = [requests[index - 1], at(requests, index)];
  const cachedTokens = request.usage?.cacheRead;
  if (!previous || cachedTokens === undefined) return 0;
  const sentBefore = Math.round(request.inputTokens - freshTokens);
  const expected = Math.min(previous.inputTokens, sentBefore, inputOf(request.usage) ?? 0);
  const missed = expected - cachedTokens;
  return missed < Math.max(LEAST_MISSED.tokens, expected * LEAST_MISSED.share) ? 0 : missed;
}

/** Whether a main request read much less from the cache than the one before it had sent, and the likely cause. */
export function cacheMissAt(session: Session, index: number): CacheMiss | undefined {
  const { requests } = session.threads[0];
  return missedTokens(requests, index) && usesCache(requests) ? missExplainer(session)(index) : undefined;
}
