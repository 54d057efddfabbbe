/**
 * Splits each main request's bill by where its tokens lie: the head, inherited history, what is sent again, and what
 * is new. A request that missed the cache is split as if it had hit, and the difference is the cost of the miss.
 */
import { at } from '#session/lookup.ts';
import { firstSent } from '#session/spans.ts';
import type { Request, Session, Span, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { missedTokens, usesCache } from '../cache-misses.ts';
import { billOf, costOfPrefix, requestBill } from '../cost.ts';
import { openingOf } from '../opening.ts';
import type { Pricing } from '../prices.ts';

export const BLOCK_CAUSES = ['head', 'inherited', 'results', 'injected', 'conversation'] as const;
export type BlockCause = (typeof BLOCK_CAUSES)[number];

export function causeOfSpan({ messages }: Session, { message, slot }: Span): BlockCause {
  const { kind, inherited } = at(messages, message);
  if (slot < 0 || kind === 'system' || kind === 'tools') return 'head';
  if (inherited) return 'inherited';
  return kind === 'result' ? 'results' : kind === 'injected' ? 'injected' : 'conversation';
}

/** One request's cost in dollars. */
export interface Split {
  readonly dollars: Readonly<Record<BlockCause | 'unlogged' | 'cache-miss' | 'output', number>>;
  /** What one token of a logged message cost, in each place. */
  readonly rates: Readonly<Record<'head' | 'inherited' | 'again' | 'fresh', number>>;
  readonly missedTokens: number;
}

/** For each cause, by request: the change in the logged tokens that it carried, and those sent for the first time. */
function tallies(session: Session) {
  const { messages, threads } = session;
  const first = firstSent(threads[0], messages.length);
  const tally = () => ({
    change: new Float64Array(threads[0].requests.length + 1),
    fresh: new Float64Array(threads[0].requests.length),
    carried: 0,
  });
  const byCause = { head: tally(), inherited: tally(), results: tally(), injected: tally(), conversation: tally() };
  for (const span of threads[0].spans) {
    const { change, fresh } = byCause[causeOfSpan(session, span)];
    const { tokens } = at(messages, span.message);
    change[span.from] = at(change, span.from) + tokens;
    change[span.until] = at(change, span.until) - tokens;
    if (first[span.message] === span.from) fresh[span.from] = at(fresh, span.from) + tokens;
  }
  return byCause;
}

/** The same usage with `tokens` more read from the cache. They are those that lay next to the reads. */
function withHit(usage: Usage, tokens: number): Usage {
  const { cacheRead = 0, cacheWrite = 0, cacheWrite1h = 0, uncachedInput = 0 } = usage;
  return {
    ...usage,
    cacheRead: cacheRead + tokens,
    cacheWrite1h: Math.max(0, cacheWrite1h - tokens),
    cacheWrite: Math.max(0, cacheWrite - tokens),
    uncachedInput: uncachedInput - Math.max(0, tokens - cacheWrite),
  };
}

/** Visits the main conversation's requests that have a price, in order. It is linear in requests and spans. */
export function eachSplit(
  session: Session,
  pricing: Pricing,
  visit: (split: Split, request: Request, index: number) => void,
): void {
  const { requests } = session.threads[0];
  const byCause = tallies(session);
  const { head, inherited, results, injected, conversation } = byCause;
  const opening = openingOf(session);
  const hasCache = usesCache(requests);
  let hiddenInherited = opening.inheritedTokens;
  let hiddenBefore = 0;

  requests.forEach((request, index) => {
    for (const cause of BLOCK_CAUSES) byCause[cause].carried += at(byCause[cause].change, index);
    const history = results.carried + injected.carried + conversation.carried;
    const fresh = at(results.fresh, index) + at(injected.fresh, index) + at(conversation.fresh, index);
    const logged = head.carried + inherited.carried + history;

    const unlogged = logged ? Math.min(request.unloggedTokens, request.inputTokens) : request.inputTokens;
    // Below 1 where the provider no longer counts all that the log holds.
    const squeeze = logged && (request.inputTokens - unlogged) / logged;
    const hiddenHead = Math.min(unlogged, opening.headTokens);
    hiddenInherited = index < opening.inheritedUntil ? Math.min(hiddenInherited, unlogged - hiddenHead) : 0;
    const hiddenLater = unlogged - hiddenHead - hiddenInherited;
    const hiddenAgain = Math.min(hiddenLater, hiddenBefore);
    hiddenBefore = hiddenLater;

    const price = pricing(request.model);
    if (!price) return;
    const paid = requestBill(session, request, price);
    const missed = hasCache ? missedTokens(requests, index, fresh * squeeze) : 0;
    const hit = missed && request.usage ? billOf({ ...request, usage: withHit(request.usage, missed) }, price) : paid;
    const inputDollars = (bill: typeof paid) => bill.dollars - bill.output.dollars;
    const bill = inputDollars(hit) < inputDollars(paid) ? hit : paid;

    // The counts of a request with several passes hold the history once for each.
    const passes = (inputOf(request.usage) ?? request.inputTokens) / (request.inputTokens || 1);
    let [end, spent] = [0, 0];
    const rateOfNext = (tokens: number): number => {
      const before = spent;
      spent = costOfPrefix(bill, (end += tokens) * passes);
      return tokens > 0 ? (spent - before) / tokens : 0;
    };
    const headRate = rateOfNext(hiddenHead + head.carried * squeeze);
    const inheritedRate = rateOfNext(hiddenInherited + inherited.carried * squeeze);
    const againRate = rateOfNext(hiddenAgain + (history - fresh) * squeeze);
    const freshRate = rateOfNext(hiddenLater - hiddenAgain + fresh * squeeze);
    const rates = {
      head: headRate * squeeze,
      inherited: inheritedRate * squeeze,
      again: againRate * squeeze,
      fresh: freshRate * squeeze,
    };
    const ofHistory = (tally: typeof results) =>
      (tally.carried - at(tally.fresh, index)) * rates.again + at(tally.fresh, index) * rates.fresh;
    // A request can be billed for its earlier passes though its last one reports no input.
    const unplaced = request.inputTokens ? 0 : inputDollars(bill);
    const dollars = {
      head: hiddenHead * headRate + head.carried * rates.head,
      inherited: hiddenInherited * inheritedRate + inherited.carried * rates.inherited,
      results: ofHistory(results),
      injected: ofHistory(injected),
      conversation: ofHistory(conversation),
      unlogged: hiddenAgain * againRate + (hiddenLater - hiddenAgain) * freshRate + unplaced,
      'cache-miss': inputDollars(paid) - inputDollars(bill),
      output: paid.output.dollars,
    };
    visit({ dollars, rates, missedTokens: missed }, request, index);
  });
}
