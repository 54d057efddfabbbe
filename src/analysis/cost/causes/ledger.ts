/** A session's main conversation with its requests split, so that any one message can be priced. */
import { at } from '#session/lookup.ts';
import { firstSent } from '#session/spans.ts';
import type { Session, Span } from '#session/types.ts';
import type { Pricing } from '../prices.ts';
import { causeOfSpan, layoutsOf, type Layouts, type Zone } from './layout.ts';
import { eachSplit, type Split } from './splits.ts';

export interface Ledger extends Layouts {
  readonly session: Session;
  readonly pricing: Pricing;
  /** By request, for those that have a price. */
  readonly splits: ReadonlyMap<number, Split>;
  /** Requests that only went round a circle. They are charged to it whole, but for a cache miss. */
  readonly circling: ReadonlySet<number>;
  /** By message, the request that first carried it. */
  readonly first: Int32Array;
  /** What a message cost in the requests of one span, other than the circling ones. */
  readonly costOfSpan: (span: Span) => number;
}

export function ledgerOf(session: Session, pricing: Pricing, circling: ReadonlySet<number>): Ledger {
  const { tallies, layouts } = layoutsOf(session);
  const splits = new Map<number, Split>();
  eachSplit(session, { tallies, layouts }, pricing, (split, _, index) => splits.set(index, split));

  /** What one logged token would cost in this zone of some requests. */
  function priceOver(zone: Zone): (from: number, until: number) => number {
    const upTo = [0];
    layouts.forEach(({ squeeze }, index) => {
      const rate = circling.has(index) ? 0 : (splits.get(index)?.rates[zone] ?? 0);
      upTo.push(at(upTo, index) + rate * squeeze);
    });
    return (from, until) => at(upTo, until) - at(upTo, from);
  }
  const opening = { head: priceOver('head'), inherited: priceOver('inherited') };
  const [again, fresh] = [priceOver('again'), priceOver('fresh')];
  const first = firstSent(session.threads[0], session.messages.length);

  function costOfSpan(span: Span): number {
    const { message, from, until } = span;
    const { tokens } = at(session.messages, message);
    const cause = causeOfSpan(session, span);
    if (cause === 'head' || cause === 'inherited') return tokens * opening[cause](from, until);
    const againFrom = first[message] === from ? from + 1 : from;
    return tokens * (fresh(from, againFrom) + again(againFrom, until));
  }
  return { session, pricing, tallies, layouts, splits, circling, first, costOfSpan };
}
