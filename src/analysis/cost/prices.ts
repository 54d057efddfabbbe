/** What a price is, and how a model finds its own. The list itself is in price-list.ts. */
import { typedNumber } from '../typed-number.ts';
import { spellingOf, spellingsOf } from './model-names.ts';

export const RATES = ['input', 'cacheRead', 'cacheWrite', 'cacheWrite1h', 'output'] as const;
export type Rate = (typeof RATES)[number];
export type Rates = Readonly<Record<Rate, number>>;

/** US dollars per million tokens. */
export interface Price extends Rates {
  readonly model: string;
  readonly aliases?: readonly string[];
  /** A request with more input than `above` pays these multiples on all of its tokens. */
  readonly long?: { readonly above: number; readonly times: Rates };
  /** The rates hold in the peak hours. At any other time a request pays these multiples. */
  readonly offPeak?: {
    readonly peaksUtc: readonly { readonly from: number; readonly until: number }[];
    readonly allWeekend?: boolean;
    readonly times: Rates;
  };
  /** Whose price this is, if not the maker's. */
  readonly reseller?: string;
  /** The user gave some of its rates. */
  readonly isOwn?: boolean;
}

/** What the user says of one model: which listed model to price it as, or some rates. */
export interface PriceChoice {
  readonly model: string;
  readonly pricedAs?: string;
  readonly rates?: Partial<Rates>;
}

/** A dated list and the user's choices, as data that can go to the Worker. */
export interface Tariff {
  readonly date: string;
  readonly models: readonly Price[];
  readonly choices?: readonly PriceChoice[];
}

/** The price of a model as a log names it, if it has one. */
export type Pricing = (model: string | undefined) => Price | undefined;

const HIGHEST_RATE = 1e6;

export function typedRate(text: string): number | undefined {
  const value = typedNumber(text);
  return value !== undefined && value <= HIGHEST_RATE ? value : undefined;
}

/** Input and output are needed. With no rate of its own, a cached token costs what any input does. */
export function completeRates(rates: Partial<Rates>): Rates | undefined {
  const { input, output } = rates;
  if (input === undefined || output === undefined) return undefined;
  const { cacheRead = input, cacheWrite = input, cacheWrite1h = cacheWrite } = rates;
  return { input, cacheRead, cacheWrite, cacheWrite1h, output };
}

type Entry = readonly [name: string, price: Price];

export const namesOf = ({ model, aliases = [] }: Price): string[] => [model, ...aliases];
const entriesOf = (price: Price): Entry[] => namesOf(price).map((name) => [name, price]);

/** Only whole names match, since a near name can cost ten times as much. A later entry replaces an earlier one. */
function lookUp(entries: readonly Entry[]): Pricing {
  const bySpelling = new Map(entries.map(([name, price]) => [spellingOf(name), price]));
  const seen = new Map<string | undefined, Price | undefined>();
  return (model) => {
    if (!seen.has(model)) seen.set(model, spellingsOf(model).flatMap((name) => bySpelling.get(name) ?? [])[0]);
    return seen.get(model);
  };
}

export const pricingFrom = (models: readonly Price[]): Pricing => lookUp(models.flatMap(entriesOf));

/** An edited model keeps its tiers and its other names, and its edits apply to any model that is priced as it. */
export function pricingOf({ models, choices = [] }: Tariff): Pricing {
  const listed = pricingFrom(models);
  if (!choices.length) return listed;
  const own = choices.flatMap(({ model, rates = {} }): Price[] => {
    const base = listed(model);
    const whole = Object.keys(rates).length > 0 && completeRates({ ...base, ...rates });
    return whole ? [{ model, ...base, ...whole, isOwn: true }] : [];
  });
  const entries = [...models, ...own].flatMap(entriesOf);
  const edited = lookUp(entries);
  const borrowed = choices.flatMap(({ model, pricedAs }): Entry[] => {
    const price = pricedAs && edited(pricedAs);
    return price ? [[model, price]] : [];
  });
  return lookUp([...entries, ...borrowed]);
}
