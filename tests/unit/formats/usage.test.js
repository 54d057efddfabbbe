import { describe, expect, test } from 'vitest';
import * as claude from './claude-code-rows.js';
import * as codex from './codex-rows.js';
import { say } from './conversations.js';
import * as dsh from './dsh-rows.js';
import { readOne } from './read.js';

const usagesOf = ({ threads }) => threads.flatMap(({ requests }) => requests.map(({ usage }) => usage));

/** Each writes a log of one request for each `[uncached, cached]`. */
const writers = {
  dsh: (counts) =>
    dsh.log(counts.flatMap(([inputTokens, cacheReadTokens]) => dsh.exchange('go', { inputTokens, cacheReadTokens }))),
  'claude-code': (counts) =>
    claude.log(
      counts.flatMap(([input_tokens, cache_read_input_tokens], index) =>
        claude.exchange(`${index}`, { input_tokens, cache_read_input_tokens }),
      ),
    ),
  codex: (counts) =>
    codex.log(
      counts.flatMap(([uncached, cached], index) => {
        const usage = { input_tokens: uncached + (cached ?? 0), cached_input_tokens: cached };
        const record = codex.line('token_usage_record', { response_id: `${index}`, usage });
        return codex.task(...codex.prompt('go'), codex.message('assistant', 'ok'), record);
      }),
    ),
  messages: (counts) => [
    counts.flatMap(([uncached, cached]) => [
      say('user', 'go'),
      {
        ...say('assistant', 'ok'),
        usage: { prompt_tokens: uncached + (cached ?? 0), prompt_cache_hit_tokens: cached },
      },
    ]),
  ],
};

describe.each(Object.entries(writers))('a cache count that %s leaves out', (_, write) => {
  test('is 0 if another request has one', () => {
    const session = readOne(write([[300], [100, 300], [500]]));
    expect(usagesOf(session).map((usage) => usage.cacheRead)).toEqual([0, 300, 0]);
    expect(session.figures.cacheHitRate).toEqual({ basis: 'reported', value: 0.25 });
  });

  test('is unknown if none has', () => {
    expect(readOne(write([[300], [400]])).figures.cacheHitRate).toEqual({ basis: 'not-reported' });
  });
});

test('a write shows that reads are reported, but a request with no input stays unknown', () => {
  const usages = [{ inputTokens: 1, cacheWriteTokens: 9 }, { inputTokens: 20 }, { outputTokens: 3 }];
  expect(usagesOf(readOne(dsh.log(usages.flatMap((usage) => dsh.exchange('go', usage)))))).toEqual([
    { uncachedInput: 1, cacheRead: 0, cacheWrite: 9 },
    { uncachedInput: 20, cacheRead: 0, cacheWrite: 0 },
    { output: 3 },
  ]);
});

describe.each([
  ['claude-code', (usage) => claude.log(claude.exchange('go', usage))],
  ['messages', (usage) => [[say('user', 'go'), { ...say('assistant', 'ok'), model: 'm', usage }]]],
])('in %s', (_, write) => {
  const pass = (type, input, model) => ({ type, model, ...claude.usage(input) });

  test.each([
    ['a model that was turned down', [pass('message', 70, 'first'), pass('fallback_message', 40, 'm')], 'other first'],
    ['a summary on the provider’s side', [pass('compaction', 70), pass('message', 40)], 'summary m'],
  ])('%s is an auxiliary request', (_, iterations, extra) => {
    const session = readOne(write({ ...claude.usage(40), iterations }));
    const { purpose, requests } = session.threads[1];
    expect([session.inputs(), session.inputs(1), `${purpose} ${requests[0].model}`]).toEqual([[40], [70], extra]);
  });
});
