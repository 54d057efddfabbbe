/** Turns the catalogue's entries into rows of the price list. */
import type { ConditionalPrice, MatchLogic, ModelInfo, ModelPrice, Provider } from '@pydantic/genai-prices';
import { completeRates, RATES, type Price, type Rate, type Rates } from '../../src/analysis/cost/prices.ts';

/** The makers, and then a reseller for the models whose makers the catalogue lacks. The first to name a model wins. */
const SOURCES = [
  { id: 'anthropic', names: /^claude-/ },
  { id: 'openai', names: /^(gpt-|o\d|codex-)/ },
  { id: 'deepseek', names: /^deepseek-/ },
  { id: 'google', names: /^gemini-/ },
  { id: 'zai', names: /^glm-/ },
  { id: 'zhipuai', names: /^glm-/ },
  { id: 'moonshotai', names: /^kimi-/ },
  { id: 'minimax', names: /^minimax-/ },
  { id: 'x-ai', names: /^grok-/ },
  { id: 'mistral', names: /^(codestral|devstral|mistral-(large|medium|small))/ },
  { id: 'openrouter', names: /^(qwen|z-ai)\//, isReseller: true },
];

/** Models that drive no agent, fine-tuned ones, and variants after a colon. */
const LEFT_OUT = /audio|embedding|image|live|omni|realtime|search|transcribe|tts|vision|-vl-|\.ft-|:/;

const KEYS: Record<Rate, string> = {
  input: 'input_mtok',
  cacheRead: 'cache_read_mtok',
  cacheWrite: 'cache_write_mtok',
  cacheWrite1h: 'cache_write_1h_mtok',
  output: 'output_mtok',
};

/** A prefix counts as one whole name: as a pattern it would also take in newer and smaller models. */
function namesIn(match: MatchLogic): string[] {
  if ('or' in match) return match.or.flatMap(namesIn);
  if ('equals' in match) return [match.equals];
  return 'starts_with' in match && /[a-z]\d?$/.test(match.starts_with) ? [match.starts_with] : [];
}

function ratesAt(prices: ModelPrice, inputTokens: number): Rates | undefined {
  const rateOf = (price: ModelPrice[string]) =>
    typeof price === 'object' ? (price.tiers.findLast(({ start }) => inputTokens > start)?.price ?? price.base) : price;
  return completeRates(Object.fromEntries(RATES.map((rate) => [rate, rateOf(prices[KEYS[rate]])])));
}

/** Twelve digits drop the noise of binary fractions. */
const ratios = (rates: Rates, base: Rates) =>
  Object.fromEntries(RATES.map((rate) => [rate, Number((rates[rate] / base[rate]).toPrecision(12))])) as Rates;

const hourOf = (time: string): number => Date.parse(`1970-01-01T${time}`) / 3_600_000;

/** Undefined for a model that is not billed by the token. */
function priceOn(date: string, { id, prices }: ModelInfo): Omit<Price, 'model'> | undefined {
  const periods: ConditionalPrice[] = Array.isArray(prices) ? prices : [{ prices }];
  const usual = periods.findLast(
    ({ constraint }) => !constraint || (constraint.type === 'start_date' && constraint.start_date <= date),
  )?.prices;
  const peaks = periods.flatMap(({ constraint, prices }) =>
    constraint?.type === 'time_of_date' ? [{ ...constraint, prices }] : [],
  );
  const full = peaks[0]?.prices ?? usual ?? {};
  const rates = ratesAt(full, 0);
  if (!rates) return undefined;

  const tiers = Object.values(full).flatMap((price) => (typeof price === 'object' ? price.tiers : []));
  const [above, ...higher] = new Set(tiers.map(({ start }) => start));
  const peaksUtc = peaks.map((peak) => ({ from: hourOf(peak.start_time), until: hourOf(peak.end_time) }));
  if (higher.length) throw new Error(`${id} has more than two tiers, which a row cannot hold.`);
  if (peaksUtc.some(({ from, until }) => !(from < until))) throw new Error(`${id} has a peak that passes midnight.`);

  const timesAt = (other: ModelPrice | undefined, tokens: number) => {
    const otherRates = other && ratesAt(other, tokens);
    if (!otherRates) throw new Error(`${id} has no rates for some requests.`);
    return ratios(otherRates, rates);
  };
  return {
    ...rates,
    long: above === undefined ? undefined : { above, times: timesAt(full, Infinity) },
    offPeak: peaks.length ? { peaksUtc, times: timesAt(usual, 0) } : undefined,
  };
}

/** The name that people know: claude-sonnet-4 for claude-sonnet-4-0, and qwen3-coder for qwen/qwen3-coder. */
const plainName = (name: string): string => name.replace(/^.*\//, '').replace(/^(claude-.*)-(0|latest)$/, '$1');

/** A row for each name in the catalogue, at the prices in force on `date`. Many are spellings of another. */
export function catalogueRows(providers: readonly Provider[], date: string): Price[] {
  return SOURCES.flatMap(({ id, names, isReseller }) => {
    const provider = providers.find((each) => each.id === id);
    if (!provider) throw new Error(`The catalogue no longer has the provider "${id}".`);
    const reseller = isReseller ? provider.name : undefined;
    return provider.models.flatMap((model) => {
      const wanted = [model.id, ...namesIn(model.match)]
        .map((name) => name.toLowerCase())
        .filter((name) => names.test(name) && !LEFT_OUT.test(name));
      const price = wanted.length ? priceOn(date, model) : undefined;
      return price ? wanted.map((name) => ({ model: plainName(name), ...price, reseller })) : [];
    });
  });
}
