import { sum } from '../session/lookup.ts';
import type { Exchange, Request } from '../session/types.ts';
import { inputOf } from '../session/usage.ts';
import type { Price } from './prices.ts';

/** A run of tokens at one price. */
export interface Charge {
  readonly tokens: number;
  readonly dollars: number;
}

export interface Bill {
  /** In the order in which they lie in the request: cache reads, one-hour writes, other writes, then the rest. */
  readonly input: readonly [cacheRead: Charge, ...Charge[]];
  readonly output: Charge;
  readonly dollars: number;
}

/** What one request costs at API prices. Input with no reported usage is charged at its estimate, as uncached. */
export function billOf(exchange: Exchange & Partial<Pick<Request, 'inputTokens'>>, price: Price): Bill {
  const { cacheRead = 0, cacheWrite = 0, cacheWrite1h = 0, output = 0 } = exchange.usage ?? {};
  const total = inputOf(exchange.usage) ?? exchange.inputTokens ?? 0;
  const { inputTimes, outputTimes } =
    price.long && total > price.long.above ? price.long : { inputTimes: 1, outputTimes: 1 };
  const charge = (tokens: number, perMillion: number, times = inputTimes): Charge => ({
    tokens,
    dollars: (tokens * perMillion * times) / 1e6,
  });

  const input = [
    charge(cacheRead, price.cacheRead),
    charge(cacheWrite1h, price.cacheWrite1h),
    charge(cacheWrite - cacheWrite1h, price.cacheWrite),
    charge(total - cacheRead - cacheWrite, price.input),
  ] as const;
  const reply = charge(output, price.output, outputTimes);
  return { input, output: reply, dollars: sum(input, (part) => part.dollars) + reply.dollars };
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
