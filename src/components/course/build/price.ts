import { priceList } from '#analysis/cost/price-list.ts';
import { pricingFrom, type Price } from '#analysis/cost/prices.ts';
import { factor } from '#i18n/format.ts';
import type { Locale } from '#i18n/locales.ts';
import type { Session } from '#session/types.ts';
import { courseWords } from '../words/index.ts';

/** A scenario's model at its peak prices, so that the simulated time of day changes nothing. */
export function peakPrice({ threads: [main] }: Session): Price {
  const model = main.requests[0]?.model;
  const price = pricingFrom(priceList.models)(model);
  if (!price) throw new Error(`The scenario's model, "${model}", is not in the price list.`);
  return { ...price, offPeak: undefined };
}

/** How many times as much, as it reads in the middle of a sentence. */
export const timesIn = (locale: Locale, value: number): string => courseWords(locale).lesson.times(factor(value));
