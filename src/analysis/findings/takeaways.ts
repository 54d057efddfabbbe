import { sum } from '#session/lookup.ts';
import type { Session } from '#session/types.ts';
import { billOf } from '../cost/cost.ts';
import type { Pricing } from '../cost/prices.ts';
import type { Figure, Figures } from '../figures.ts';

export interface Takeaways {
  readonly requests: number;
  /** The estimated size of all that the person typed. */
  readonly typedTokens: number;
  readonly totalSent: Figure;
  readonly resendFactor: Figure;
  /** The turns that a person started, and the requests made in them. */
  readonly turns: number;
  readonly turnRequests: number;
  readonly mostInOneTurn: number;
  /** The requests of a turn that was under way when the log begins. The rest are in automatic turns. */
  readonly earlierRequests: number;
  readonly cacheHitRate: Figure;
  /** The cost of the main conversation's input, as billed and at the plain input price. Undefined without prices. */
  readonly inputCost: { readonly withCache: number; readonly withoutCache: number } | undefined;
}

/** Over the requests that report cache reads, as the hit rate is. */
function inputCostOf({ threads: [main] }: Session, pricing: Pricing): Takeaways['inputCost'] {
  let [withCache, withoutCache] = [0, 0];
  for (const request of main.requests) {
    if (request.usage?.cacheRead === undefined) continue;
    const price = pricing(request.model);
    if (!price) return undefined;
    const bill = billOf(request, price);
    withCache += bill.dollars - bill.output.dollars;
    withoutCache += bill.uncachedDollars;
  }
  return withCache + withoutCache > 0 ? { withCache, withoutCache } : undefined;
}

export function takeawaysOf(session: Session, figures: Figures, pricing: Pricing): Takeaways {
  const { requests, turns, totalSent, resendFactor, cacheHitRate } = figures;
  const lengths = session.turns.filter((turn) => turn.prompt !== undefined).map(({ from, until }) => until - from);
  return {
    requests,
    typedTokens: sum(session.messages, ({ kind, thread, tokens }) => (kind === 'user' && thread === 0 ? tokens : 0)),
    totalSent,
    resendFactor,
    turns,
    turnRequests: sum(lengths, (length) => length),
    mostInOneTurn: lengths.reduce((most, length) => Math.max(most, length), 0),
    earlierRequests: sum(session.turns, ({ beganEarlier, from, until }) => (beganEarlier ? until - from : 0)),
    cacheHitRate,
    inputCost: inputCostOf(session, pricing),
  };
}
