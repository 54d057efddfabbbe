import { priceList, pricingFrom, RATES, type Price } from '../../../analysis/prices.ts';
import type { Session } from '../../../session/types.ts';

/** One request costs a few hundredths of a cent, which nobody can read, so the lessons bill this many at once. */
const COPIES = 1000;

/** A scenario's model at its peak prices, so that the simulated time of day changes nothing. */
export function bulkPrice({ threads: [main] }: Session): Price {
  const model = main.requests[0]?.model;
  const price = pricingFrom(priceList.models)(model);
  if (!price) throw new Error(`The scenario's model, "${model}", is not in the price list.`);
  return { ...price, offPeak: undefined, ...Object.fromEntries(RATES.map((rate) => [rate, price[rate] * COPIES])) };
}
