/** `inspect --price`: the prices that the person gives, and the request for those that are missing. */
import { priceList } from '#analysis/cost/price-list.ts';
import { pricingFrom, typedRate, type PriceChoice, type Rate, type Tariff } from '#analysis/cost/prices.ts';
import { bySpelling, type ModelUse } from '#analysis/cost/session-cost.ts';
import { plural } from '#i18n/format.ts';
import { Refusal } from './refusal.ts';
import { firstFew } from './terminal.ts';

/** What the numbers mean, by how many there are. */
const FORMS: Readonly<Record<number, readonly Rate[]>> = {
  2: ['input', 'output'],
  4: ['input', 'cacheRead', 'cacheWrite', 'output'],
  5: ['input', 'cacheRead', 'cacheWrite', 'output', 'cacheWrite1h'],
};

const HOW =
  'Use --price MODEL=INPUT,READ,WRITE,OUTPUT in US dollars per million tokens, or --price MODEL=LISTED-MODEL.';

const listed = pricingFrom(priceList.models);

function choiceOf(option: string): PriceChoice {
  const refusal = (why: string) => new Refusal(`--price ${option}: ${why}`, HOW);
  const [, model, price] = /^(.*\S)\s*=(.+)$/.exec(option) ?? [];
  if (!model || !price) throw refusal('This needs a model, then = and its price.');
  const numbers = price.split(',').map(typedRate);
  if (numbers.length === 1 && numbers[0] === undefined) {
    if (!listed(price)) throw refusal(`${price} is not in the price list.`);
    return { model, pricedAs: price };
  }
  const form = FORMS[numbers.length];
  if (!form || numbers.includes(undefined)) throw refusal('A price is 2, 4 or 5 numbers from 0 to 1000000.');
  return { model, rates: Object.fromEntries(form.map((rate, index) => [rate, numbers[index]])) };
}

export const tariffWith = (options: readonly string[]): Tariff => ({ ...priceList, choices: options.map(choiceOf) });

/** For standard error, since a model's name comes from the log. */
export function missingPrices(unpriced: readonly ModelUse[]): string[] {
  const lines = bySpelling(unpriced).map(
    ({ model, requests }) => `No price for the model "${model}" (${plural(requests, 'request')}).`,
  );
  return lines.length ? [...firstFew(lines, 'model'), HOW] : [];
}
