/**
 * Splits each main request's bill by where its tokens lie. A request that missed the cache is split as if it had
 * hit, and the difference is the cost of the miss.
 */
import { at } from '#session/lookup.ts';
import type { Request, Session } from '#session/types.ts';
import { missedTokens, usesCache } from '../cache-misses.ts';
import { billOf, costOfPrefix, requestBill, type Bill } from '../cost.ts';
import type { Pricing } from '../prices.ts';
import { withHit } from '../usage-changes.ts';
import { BLOCK_CAUSES, tokensInZone, type ByZone, type Layout, type Layouts, type Zone } from './layout.ts';

export const MAIN_KINDS = [...BLOCK_CAUSES, 'unlogged', 'cache-miss', 'output'] as const;

export type MainKind = (typeof MAIN_KINDS)[number];

export interface Split {
  readonly dollars: Readonly<Record<MainKind, number>>;
  /** What one token cost in each zone. */
  readonly rates: ByZone;
  readonly missedTokens: number;
}

const inputDollars = ({ dollars, output }: Bill): number => dollars - output.dollars;

function ratesOf(bill: Bill, layout: Layout): ByZone {
  let [end, spent] = [0, 0];
  const next = (zone: Zone): number => {
    const [tokens, before] = [tokensInZone(layout, zone), spent];
    end += tokens;
    spent = costOfPrefix(bill, end * layout.passes);
    return tokens > 0 ? (spent - before) / tokens : 0;
  };
  return { head: next('head'), inherited: next('inherited'), again: next('again'), fresh: next('fresh') };
}

/** Visits the main conversation's requests that have a price, in order. */
export function eachSplit(
  session: Session,
  { tallies, layouts }: Layouts,
  pricing: Pricing,
  visit: (split: Split, request: Request, index: number) => void,
): void {
  const { requests } = session.threads[0];
  const hasCache = usesCache(requests);
  requests.forEach((request, index) => {
    const price = pricing(request.model);
    if (!price) return;
    const layout = at(layouts, index);
    const { logged, hidden, squeeze } = layout;
    const paid = requestBill(session, request, price);
    const missed = hasCache ? missedTokens(requests, index, logged.fresh * squeeze) : 0;
    const hit = missed ? billOf({ ...request, usage: withHit(request.usage, missed) }, price) : paid;
    const bill = inputDollars(hit) < inputDollars(paid) ? hit : paid;

    const rates = ratesOf(bill, layout);
    const ofHistory = ({ carried, fresh }: typeof tallies.results) =>
      ((at(carried, index) - at(fresh, index)) * rates.again + at(fresh, index) * rates.fresh) * squeeze;
    // A request can be billed for its earlier passes though its last one reports no input.
    const unplaced = request.inputTokens ? 0 : inputDollars(bill);
    const dollars = {
      head: tokensInZone(layout, 'head') * rates.head,
      inherited: tokensInZone(layout, 'inherited') * rates.inherited,
      results: ofHistory(tallies.results),
      injected: ofHistory(tallies.injected),
      conversation: ofHistory(tallies.conversation),
      unlogged: hidden.again * rates.again + hidden.fresh * rates.fresh + unplaced,
      'cache-miss': inputDollars(paid) - inputDollars(bill),
      output: paid.output.dollars,
    };
    visit({ dollars, rates, missedTokens: missed }, request, index);
  });
}
