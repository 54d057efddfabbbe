import { calcPrice, waitForUpdate } from '@pydantic/genai-prices';
import { describe, expect, test } from 'vitest';
import { catalogueRows } from '../../../scripts/prices/catalogue.ts';
import { makeList } from '../../../scripts/prices/main.ts';
import { OWN_ROWS } from '../../../scripts/prices/own-rows.ts';
import { billOf } from '../../../src/analysis/cost/cost.ts';
import { withoutRoute } from '../../../src/analysis/cost/model-names.ts';
import { catalogue, priceList } from '../../../src/analysis/cost/price-list.ts';
import { namesOf, pricingOf, RATES } from '../../../src/analysis/cost/prices.ts';
import { micro } from './answers-kit.js';

const listed = pricingOf(priceList);
const ratesOf = (price) => price && RATES.map((rate) => price[rate]);
const providers = await waitForUpdate();

describe('the list', () => {
  test('is what `npm run prices` makes of the installed catalogue, with its licence', () => {
    expect({ ...priceList, catalogue }).toEqual(makeList(priceList.date));
    expect(catalogue.licence).toContain('Pydantic Services');
  });

  test('gives each of its names the row that holds it', () => {
    for (const price of priceList.models) for (const name of namesOf(price)) expect(listed(name), name).toBe(price);
  });

  test('gives each name that it takes from a maker that maker’s rates, unless a row of ours replaces them', () => {
    const rows = catalogueRows(providers, priceList.date).filter(({ reseller }) => !reseller);
    const firsts = rows.filter((row) => row === rows.find(({ model }) => model === row.model));
    expect(firsts.length).toBeGreaterThan(200);
    for (const row of firsts.filter(({ model }) => !OWN_ROWS.some((own) => own.model === listed(model)?.model))) {
      expect(ratesOf(listed(row.model)), row.model).toEqual(ratesOf(row));
    }
  });

  test.each([
    ['claude-fable-5-2', 8, 0.2, 10, 16, 40],
    ['gpt-6.1-sol', 2, 0.1, 2.5, 2.5, 10],
    ['gpt-6.2-astra', 8, 0.4, 10, 10, 40],
    ['gpt-5-codex', 1.25, 0.125, 1.25, 1.25, 10],
    ['gpt-5.1-codex-max', 1.25, 0.125, 1.25, 1.25, 10],
    ['gpt-5.1-codex-mini', 0.25, 0.025, 0.25, 0.25, 2],
    ['qwen3-coder-plus', 0.65, 0.13, 0.8125, 0.8125, 3.25],
  ])('prices %s', (model, ...rates) => expect(ratesOf(listed(model))).toEqual(rates));

  test.each([
    ['anthropic', 'claude-sonnet-4-5'],
    ['anthropic', 'claude-opus-4-6'],
    ['anthropic', 'claude-haiku-5-5'],
    ['openai', 'gpt-5.6-sol'],
    ['openai', 'gpt-5.5-pro'],
    ['google', 'gemini-2.5-pro'],
    ['google', 'gemini-3.8-flash'],
    ['zai', 'glm-5.3'],
    ['moonshotai', 'kimi-k2.6'],
    ['minimax', 'minimax-m3'],
    ['x-ai', 'grok-4.6'],
    ['deepseek', 'deepseek-reasoner'],
  ])('bills %s’s %s as the catalogue does, at each tier and hour', (providerId, model) => {
    for (const total of [50_000, 100_000, 100_001, 200_000, 200_001, 272_000, 272_001, 600_000]) {
      for (const time of ['00:29', '00:30', '16:29', '16:30']) {
        const timestamp = new Date(`${priceList.date}T${time}Z`);
        const usage = { uncachedInput: total - 30_000, cacheRead: 20_000, cacheWrite: 10_000, output: 1000 };
        const theirs = calcPrice(
          { input_tokens: total, cache_read_tokens: 20_000, cache_write_tokens: 10_000, output_tokens: 1000 },
          model,
          { providerId, timestamp },
        );
        const ours = billOf({ usage, startMs: timestamp.getTime() }, listed(model));
        expect(ours.dollars, `${total} at ${time}`).toBeCloseTo(theirs.total_price, 9);
      }
    }
  });

  test('takes the prices in force on its date', () => {
    const inputOn = (date) => catalogueRows(providers, date).find(({ model }) => model === 'gpt-5.6-sol').input;
    expect([inputOn('2026-08-20'), inputOn('2026-08-21')]).toEqual([5, 4]);
  });
});

describe('a name from a log', () => {
  test.each([
    ['anthropic/claude-sonnet-4-5-20250929[1m]', 'claude-sonnet-4-5'],
    [' Claude-Opus-4-6[1M] ', 'claude-opus-4-6'],
    ['us.anthropic.claude-opus-4-5-20251101-v1:0', 'claude-opus-4-5'],
    ['us.anthropic.claude-opus-4-6-v1[1m]', 'claude-opus-4-6'],
    ['us-gov.anthropic.claude-3-5-sonnet-20241022-v2:0:200k', 'claude-3-5-sonnet'],
    ['bedrock/converse/global.anthropic.claude-opus-5-5', 'claude-opus-5-5'],
    [
      'arn:aws:bedrock:eu-west-1:123456789012:inference-profile/eu.anthropic.claude-sonnet-4-6-v1:0',
      'claude-sonnet-4-6',
    ],
    ['global.openai.gpt-6.1-sol', 'gpt-6.1-sol'],
    ['openai.gpt-oss-120b-1:0', 'gpt-oss-120b'],
    ['qwen.qwen3-coder-480b-a35b-v1:0', 'qwen3-coder'],
    ['deepseek.v3.2', 'deepseek-v3.2'],
    ['us.deepseek.r1-v1:0', 'deepseek-r1'],
    ['zai.glm-4.7', 'glm-4.7'],
    ['claude-opus-4-1@20250805', 'claude-opus-4-1'],
    ['vertex_ai/claude-3-5-sonnet-v2@20241022', 'claude-3-5-sonnet'],
    ['claude-sonnet-4-6@default', 'claude-sonnet-4-6'],
    ['moonshotai/kimi-k2-thinking-maas', 'kimi-k2-thinking'],
    ['projects/p/locations/global/publishers/google/models/gemini-2.0-flash-001', 'gemini-2.0-flash'],
    ['models/gemini-2.5-pro-preview-05-06', 'gemini-2.5-pro'],
    ['gemini-2.5-flash-preview-05-20', 'gemini-2.5-flash-preview'],
    ['gemini-3-pro-high', 'gemini-3-pro-preview'],
    ['openrouter/anthropic/claude-sonnet-4.6:nitro', 'claude-sonnet-4-6'],
    ['anthropic/claude-4.5-sonnet-20250929', 'claude-sonnet-4-5'],
    ['anthropic/claude-3.7-sonnet:thinking', 'claude-3-7-sonnet'],
    ['claude-sonnet-4-0', 'claude-sonnet-4'],
    ['claude-4-sonnet-20250514', 'claude-sonnet-4'],
    ['claude-3-5-haiku-latest', 'claude-3-5-haiku'],
    ['z-ai/GLM-4.6:exacto', 'glm-4.6'],
    ['qwen/qwen3-coder:free', 'openrouter/free'],
    ['opencode/minimax-m2.5-free', 'openrouter/free'],
    ['opencode/grok-code', 'grok-code-fast-1'],
    ['kimi-for-coding/k2p5', 'kimi-k2.5'],
    ['google/antigravity-claude-opus-4-5-thinking', 'claude-opus-4-5'],
    ['github-copilot/claude-opus-4.6-1m', 'claude-opus-4-6'],
    ['claude-opus-4.7-xhigh', 'claude-opus-4-7'],
    ['kimi-k2:thinking', 'kimi-k2-thinking'],
    ['accounts/fireworks/models/kimi-k2p5', 'kimi-k2.5'],
    ['MiniMaxAI/MiniMax-M2.5', 'minimax-m2.5'],
    ['azure/gpt-5.4-2026-03-05', 'gpt-5.4'],
    ['databricks-gpt-5-1-codex-max', 'gpt-5.1-codex-max'],
    ['openai:gpt-5.5', 'gpt-5.5'],
    ['gpt-5.2-codex(xhigh)', 'gpt-5.2-codex'],
    ['gpt-5.4-mini', 'gpt-5.4-mini'],
    ['gpt-4o-2024-05-13', 'gpt-4o-2024-05-13'],
    ['gpt-4o-2024-08-06', 'gpt-4o'],
    ['deepseek,deepseek-v4-flash', 'deepseek-flash'],
    ['deepseek-v4.1-flash', 'deepseek-flash'],
    ['deepseek-v4-flash-vision-exp', 'deepseek-flash'],
  ])('%s is %s', (name, model) => expect(listed(name)?.model).toBe(model));

  test.each([
    'claude-opus-4-9',
    'claude-opus-4-10',
    'claude-opus-4-60',
    'claude-opus-4-6-fast',
    'us.anthropic.claude-sonnet-5-9-v1:0',
    'claude-sonnet-4.5.1',
    'claude-opus-latest',
    'opus',
    'gpt-5.10',
    'gpt-5.5-mini',
    'gpt-5.5-v2',
    'gpt-6.2-sol-pro',
    'gpt-6.2',
    'gpt-5.3-codex-spark',
    'ft:gpt-4o-2024-08-06:school::abc',
    'gpt-4o:extended',
    'gpt-5.4:batch',
    'deepseek-v4.2-flash',
    'deepseek-v4-pro-max',
    'deepseek-r1-distill-llama-8b',
    'gemini-2.5-pro-preview-tts',
    'gemini-3.8-flash-lite',
    'kimi-k2.55',
    'glm-5.3-air',
    'qwen3-coder:30b',
    'ollama/deepseek-r1',
    'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3',
    'constructor',
    '',
    undefined,
  ])('%s has no price', (name) => expect(listed(name)).toBeUndefined());

  test('never takes the price of a listed model whose name it only begins with', () => {
    const names = new Set(priceList.models.flatMap(namesOf));
    for (const name of names) {
      for (const longer of ['-mini', '-pro', '-lite', '.99', '-99', '9'].map((ending) => name + ending)) {
        if (!names.has(longer)) expect(listed(longer), longer).toBeUndefined();
      }
    }
  });

  test.each([
    ['arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3', 'a1b2c3'],
    ['C:\\Users\\mei\\tiny.gguf', 'tiny.gguf'],
    ['ollama/tiny', 'ollama/tiny'],
  ])('%s is shown as %s', (name, shown) => expect(withoutRoute(name)).toBe(shown));
});

describe('the user’s choices', () => {
  const choosing = (...choices) => pricingOf({ ...priceList, choices });

  test('price one model under all of its spellings, and no other', () => {
    const pricing = choosing({ model: 'Acme-1.5', rates: { input: 2, output: 8 } });
    expect(ratesOf(pricing('gateway/acme-1-5[1m]'))).toEqual([2, 2, 2, 2, 8]);
    expect(pricing('acme-1.5-mini')).toBeUndefined();
  });

  test('give no price until input and output are both known', () => {
    expect(choosing({ model: 'acme', rates: { input: 2 } })('acme')).toBeUndefined();
  });

  test('keep an edited model’s other names, hours and tiers', () => {
    const pricing = choosing(
      { model: 'deepseek-flash', rates: { input: 1 } },
      { model: 'gpt-5.5', rates: { input: 1 } },
    );
    const exchange = { usage: { uncachedInput: 1e6 }, startMs: Date.parse('2027-01-09T02:00Z') };
    const cost = (model) => micro(billOf(exchange, pricing(model)).dollars);
    expect([cost('deepseek-v4-flash'), cost('gpt-5.5')]).toEqual([500_000, 2_000_000]);
  });

  test('pass edits on to a model that is priced as the edited one', () => {
    const pricing = choosing({ model: 'acme', pricedAs: 'gpt-5.5' }, { model: 'gpt-5.5', rates: { output: 1 } });
    expect(pricing('acme')).toMatchObject({ input: 5, output: 1, isOwn: true });
  });

  test('change nothing once they are taken back', () => {
    expect(choosing({ model: 'gpt-5.5', rates: {} })('gpt-5.5')).toBe(listed('gpt-5.5'));
  });
});
