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
}

export const priceList: { readonly date: string; readonly models: readonly Price[] } = list;

/** The price of a model as a log names it, if it has one. */
export type Pricing = (model: string | undefined) => Price | undefined;

/** Logs add a route, a release date or a context size to the name: `anthropic/claude-sonnet-4-5-20250929[1m]`. */
const bareName = (model: string): string =>
  model
    .toLowerCase()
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
