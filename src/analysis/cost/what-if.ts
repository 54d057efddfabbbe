import { at } from '#session/lookup.ts';
import type { Request, Session } from '#session/types.ts';
import { usesCache } from './cache-misses.ts';
import { LARGEST_HEAD_TOKENS } from './opening.ts';
import { paysBackAfter } from './pays-back.ts';
import type { Pricing } from './prices.ts';
import { asEstimate, keptUnlogged, restartBefore, type Restart } from './restart.ts';
import { spendOf, type Spend } from './session-cost.ts';

/** Both sides are estimates of the main conversation's answered requests. */
export interface WhatIf {
  readonly carriedOn: Spend;
  /** With the summary request. */
  readonly restarted: Spend;
  readonly summaryRequest: Spend;
  /** The turn's first request, each way. */
  readonly first: { readonly carriedOn: Spend; readonly restarted: Spend };
  /** After how many of its requests the new conversation is cheaper, and stays so. */
  readonly paysBackAfter: number | undefined;
  readonly usesCache: boolean;
  /** Unlogged input that the new conversation keeps, where it is too much to be only a system prompt and tools. */
  readonly doubtfulTokens: number | undefined;
  /** The size that is assumed for a system prompt and tools that the log does not tell from inherited history. */
  readonly assumedTokens: number;
}

export function whatIf(session: Session, restart: Restart, pricing: Pricing): WhatIf {
  const before = asEstimate(session);
  const after = restartBefore(before, restart);
  const { from } = at(session.turns, restart.turn);
  const [carriedOn, restarted] = [before.threads[0].requests, after.threads[0].requests];
  const summary = at(after.threads, after.threads.length - 1).requests;
  // The second session has all the messages of the first.
  const spend = (requests: readonly Request[]) => spendOf(after, requests, pricing);
  const dollarsOf = (requests: readonly Request[], index: number) => spend([at(requests, index)]).dollars ?? NaN;

  const extra = [dollarsOf(summary, 0)];
  for (let index = from; index < carriedOn.length; index++) {
    extra.push(at(extra, index - from) + (dollarsOf(restarted, index) - dollarsOf(carriedOn, index)));
  }

  const { tokens, assumedTokens } = keptUnlogged(session);
  const kept = Math.min(tokens, at(restarted, from).unloggedTokens);
  return {
    carriedOn: spend(carriedOn),
    restarted: spend([...restarted, ...summary]),
    summaryRequest: spend(summary),
    first: { carriedOn: spend([at(carriedOn, from)]), restarted: spend([at(restarted, from)]) },
    paysBackAfter: paysBackAfter(extra),
    usesCache: usesCache(carriedOn),
    doubtfulTokens: kept > LARGEST_HEAD_TOKENS ? kept : undefined,
    assumedTokens,
  };
}
