/** Prices that the catalogue lacks or cannot express. They replace its rows. docs/prices.md gives each one's source. */
import type { Price, Rates } from '../../src/analysis/cost/prices.ts';

const multiples = (input: number, output: number): Rates => ({
  input,
  cacheRead: input,
  cacheWrite: input,
  cacheWrite1h: input,
  output,
});

type Row = [model: string, input: number, cacheRead: number, cacheWrite: number, output: number];

const plain = (...[model, input, cacheRead, cacheWrite, output]: Row): Price => ({
  model,
  input,
  cacheRead,
  cacheWrite,
  cacheWrite1h: cacheWrite,
  output,
});

function claude(...row: Row): Price {
  const price = plain(...row);
  return { ...price, cacheWrite1h: 2 * price.input };
}

const gpt = (...row: Row): Price => ({ ...plain(...row), long: { above: 272_000, times: multiples(2, 1.5) } });

/** The catalogue has no way to say that weekends are off-peak. */
const deepseek = (...row: Row): Price => ({
  ...plain(...row),
  offPeak: {
    peaksUtc: [
      { from: 1, until: 4 },
      { from: 6, until: 10 },
    ],
    allWeekend: true,
    times: multiples(0.5, 0.5),
  },
});

export const OWN_ROWS: readonly Price[] = [
  claude('claude-fable-5-2', 8, 0.2, 10, 40),
  claude('claude-opus-5-6', 4, 0.2, 5, 20),
  claude('claude-sonnet-5-6', 2, 0.1, 2.5, 10),
  gpt('gpt-6.3-astra', 8, 0.4, 10, 40),
  gpt('gpt-6.2-astra', 8, 0.4, 10, 40),
  gpt('gpt-6.2-sol', 2, 0.1, 2.5, 10),
  gpt('gpt-6.1-terra', 1, 0.05, 1.25, 5),
  deepseek('deepseek-flash', 0.3, 0.006, 0.3, 1.2),
  deepseek('deepseek-v4-pro', 1.32, 0.044, 1.32, 3.96),
  // Every name that ends in :free is spelt as this one.
  plain('openrouter/free', 0, 0, 0, 0),
];

/** Other names of a listed model, which no rule of spelling could tell. */
export const ALIASES: Readonly<Record<string, readonly string[]>> = {
  'deepseek-flash': [
    'deepseek-v4-flash',
    'deepseek-v4-flash-0731',
    'deepseek-v4-flash-vision-exp',
    'deepseek-v4.1-flash',
    'deepseek-v4.1-flash-1017',
  ],
  'deepseek-v4-pro': ['deepseek-v4-pro-0813'],
  'gemini-3-flash-preview': ['gemini-3-flash'],
  'gemini-3-pro-preview': ['gemini-3-pro'],
  'gemini-3.1-pro-preview': ['gemini-3.1-pro', 'gemini-3.1-pro-preview-customtools'],
  'kimi-k2': ['kimi-k2-instruct'],
  'kimi-k2-0905-preview': ['kimi-k2-0905', 'kimi-k2-instruct-0905'],
  'qwen3-coder': ['qwen3-coder-480b-a35b', 'qwen3-coder-480b-a35b-instruct'],
  'qwen3-coder-30b-a3b-instruct': ['qwen3-coder-30b-a3b'],
  'qwen3.5-flash-02-23': ['qwen3.5-flash'],
  'qwen3.5-plus-20260420': ['qwen3.5-plus'],
};
