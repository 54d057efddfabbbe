import { at, sum } from '#session/lookup.ts';
import type { Exchange, Request, Session, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import type { Price, Pricing, Rate } from './prices.ts';

/** A run of tokens at one price. */
export interface Charge {
  readonly tokens: number;
  readonly dollars: number;
}

export interface Bill {
  /** In the order in which they lie in the request: cache reads, one-hour writes, other writes, then the rest. */
  readonly input: readonly [cacheRead: Charge, cacheWrite1h: Charge, cacheWrite: Charge, uncached: Charge];
  readonly output: Charge;
  readonly dollars: number;
  /** What the input would have cost with no cache. */
  readonly uncachedDollars: number;
}

/** A billionth of a dollar is finer than any token's price, and drops the noise of binary fractions. */
export const rounded = (dollars: number): number => Number(dollars.toFixed(9));

const HOUR_MS = 3_600_000;
/** Day 0 of Unix time was a Thursday. */
const WEEKEND = [2, 3];

/** A request with no time pays the full price. */
export function isOffPeak({ startMs, endMs }: Exchange, { offPeak }: Price): boolean {
  const timeMs = startMs ?? endMs;
  if (!offPeak || timeMs === undefined) return false;
  const [day, hour] = [Math.floor(timeMs / HOUR_MS / 24), (timeMs / HOUR_MS) % 24];
  if (offPeak.allWeekend && WEEKEND.includes(day % 7)) return true;
  return !offPeak.peaksUtc.some(({ from, until }) => from <= hour && hour < until);
}

/** What one exchange costs at API prices. Input with no reported usage is charged at its estimate, as uncached. */
export function billOf(exchange: Exchange & Partial<Pick<Request, 'inputTokens'>>, price: Price): Bill {
  const { cacheRead = 0, cacheWrite = 0, cacheWrite1h = 0, output = 0, lastPassInput } = exchange.usage ?? {};
  const total = inputOf(exchange.usage) ?? exchange.inputTokens ?? 0;
  const long = price.long && (lastPassInput ?? total) > price.long.above ? price.long : undefined;
  const offPeak = isOffPeak(exchange, price) ? price.offPeak : undefined;
  const charge = (tokens: number, rate: Rate): Charge => ({
    tokens,
    dollars: (tokens * price[rate] * (long?.times[rate] ?? 1) * (offPeak?.times[rate] ?? 1)) / 1e6,
  });

  const input = [
    charge(cacheRead, 'cacheRead'),
    charge(cacheWrite1h, 'cacheWrite1h'),
    charge(cacheWrite - cacheWrite1h, 'cacheWrite'),
    charge(total - cacheRead - cacheWrite, 'input'),
  ] as const;
  const reply = charge(output, 'output');
  const dollars = sum(input, (part) => part.dollars) + reply.dollars;
  return { input, output: reply, dollars, uncachedDollars: charge(total, 'input').dollars };
}

const assumedReads = new WeakMap<Session, ReadonlyMap<Request, number>>();

/** Where its neighbours hit the cache, a request with no usage, such as a cancelled one, will have done so too. */
function assumedReadsIn({ threads }: Session): ReadonlyMap<Request, number> {
  const reads = new Map<Request, number>();
  for (const { requests } of threads.filter(({ requests }) =>
    requests.some(({ usage, share }) => (share ?? usage)?.cacheRead),
  )) {
    requests.forEach((request, index) => {
      if (inputOf(request.usage) !== undefined) return;
      reads.set(request, Math.min(request.inputTokens, requests[index - 1]?.inputTokens ?? 0));
    });
  }
  return reads;
}

/** A request's usage, with an estimate for the input or output that the log does not report. */
export function estimatedUsage(session: Session, request: Request): Usage {
  const { usage, inputTokens, reply } = request;
  const output = usage?.output ?? at(session.messages, reply).tokens;
  if (inputOf(usage) !== undefined) return usage?.output === output ? usage : { ...usage, output };
  if (request.share) return request.share;
  if (!assumedReads.has(session)) assumedReads.set(session, assumedReadsIn(session));
  const cacheRead = assumedReads.get(session)?.get(request);
  return { uncachedInput: inputTokens - (cacheRead ?? 0), cacheRead, output };
}

/** The bill of an answered request. Use it rather than `billOf`, which charges nothing for unreported output. */
export function requestBill(session: Session, request: Request, price: Price): Bill {
  const usage = estimatedUsage(session, request);
  return billOf(usage === request.usage ? request : { ...request, usage }, price);
}

/** What an answered request cost. Undefined if its model has no price. */
export function requestDollars(session: Session, request: Request, pricing: Pricing): number | undefined {
  const price = pricing(request.model);
  return price && requestBill(session, request, price).dollars;
}

/** The cost of a request's first `tokens` tokens. */
export function costOfPrefix({ input }: Bill, tokens: number): number {
  let [left, dollars] = [tokens, 0];
  for (const charge of input) {
    const taken = Math.min(left, charge.tokens);
    if (taken > 0) dollars += (charge.dollars * taken) / charge.tokens;
    left -= taken;
  }
  return dollars;
}
