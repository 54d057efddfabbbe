import list from './prices.json' with { type: 'json' };

/** US dollars per million tokens. A provider that charges nothing extra for writes has its input price there. */
export interface Price {
  readonly model: string;
  readonly aliases?: readonly string[];
  readonly input: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  readonly cacheWrite1h: number;
  readonly output: number;
  /** A request with more input than `above` pays these multiples on all of its tokens. */
  readonly long?: { readonly above: number; readonly inputTimes: number; readonly outputTimes: number };
  /** The prices hold in these hours, Monday to Friday. At any other time a request pays this multiple. */
  readonly offPeak?: { readonly times: number; readonly peakHoursUtc: readonly number[] };
}

export const RATES = ['input', 'cacheRead', 'cacheWrite', 'cacheWrite1h', 'output'] as const;
export type Rate = (typeof RATES)[number];

/** What the student has chosen, as data that can go to the Worker. */
export interface Tariff {
  readonly prices: readonly Price[];
  readonly standIn?: string;
}

export const priceList: { readonly date: string; readonly models: readonly Price[] } = list;

/** The price of a model as a log names it, if it has one. */
export type Pricing = (model: string | undefined) => Price | undefined;

const LONGEST_NAME = 200;

/** Logs add a route, a release date or a context size to the name: `anthropic/claude-sonnet-4-5-20250929[1m]`. */
const bareName = (model: string): string =>
  model
    .toLowerCase()
    .slice(-LONGEST_NAME)
    .replace(/^.*(\/|anthropic\.)/, '')
    .replace(/\[.*\]$/, '')
    .replace(/[-@]\d{4}-?\d\d-?\d\d(-v\d.*)?$/, '');

/** Only whole names match, since a near name can cost ten times as much. `standIn` prices every other model. */
export function pricingFrom(prices: readonly Price[], standIn?: string): Pricing {
  const byName = new Map(
    prices.flatMap((price) => [price.model, ...(price.aliases ?? [])].map((name) => [name, price] as const)),
  );
  const fallback = standIn === undefined ? undefined : byName.get(standIn);
  const seen = new Map<string, Price | undefined>();
  return (model = '') => {
    if (!seen.has(model)) seen.set(model, byName.get(bareName(model)) ?? fallback);
    return seen.get(model);
  };
}

export const pricingOf = ({ prices, standIn }: Tariff): Pricing => pricingFrom(prices, standIn);

/** Whether any price differs from the dated list. */
export const isEdited = (prices: readonly Price[]): boolean =>
  prices.some((price, index) => RATES.some((rate) => price[rate] !== priceList.models[index]?.[rate]));
