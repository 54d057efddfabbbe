import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../../src/analysis/figures.ts';
import { SessionBuilder } from '../../../src/session/builder.ts';
import { carriedBy } from '../../../src/session/spans.ts';
import { estimateTokens, Estimator } from '../../../src/session/tokens.ts';

const words = (count) => [{ type: 'text', text: 'the '.repeat(count) }];
const call = (id) => ({ type: 'call', id, name: 'read', kind: 'read', arguments: {} });
const input = (uncachedInput, cacheRead) => ({ usage: { uncachedInput, cacheRead } });

function build(feed) {
  const builder = new SessionBuilder('dsh');
  feed(builder.main, builder);
  const { session } = builder.finish();
  const [main] = session.threads;
  const blocks = (request) =>
    carriedBy(main, request).reduce((sum, span) => sum + session.messages[span.message].tokens, 0);
  return { ...session, requests: main.requests, figures: figuresOf(session), blocks };
}

test('repeated ids pair in order, and a call left unanswered does not take a later result', () => {
  const { calls } = build((main) => {
    main.reply([call('a')]);
    main.reply([call('a'), call('a')]);
    main.result('a', [], 'error');
    main.result('a', [], 'ok');
  });
  expect(calls.map((each) => each.outcome)).toEqual(['unanswered', 'error', 'ok']);
});

describe('sizes', () => {
  test('what the log does not hold is one steady band, and the blocks fill the rest', () => {
    const { requests, blocks } = build((main) => {
      for (const total of [5100, 5300, 5480]) {
        main.user(words(96));
        main.reply(words(96), input(total));
      }
    });
    const unlogged = 5100 - blocks(0);
    expect(Math.abs(unlogged - 5000)).toBeLessThan(10);
    expect(requests.map((request) => request.unloggedTokens)).toEqual([unlogged, unlogged, unlogged]);
    expect([blocks(1) - blocks(0), blocks(2) - blocks(1)]).toEqual([200, 180]);
  });

  test('a request with no count borrows its sizes from the next that has one', () => {
    const { requests, blocks } = build((main) => {
      main.setHead('tools', [{ type: 'tool', definition: { name: 'x', description: 'the '.repeat(1000) } }]);
      main.reply(words(1));
      main.reply(words(1), input(1500));
    });
    expect([blocks(1), requests[1].unloggedTokens]).toEqual([1500, 0]);
    expect(requests[0].inputTokens).toBeGreaterThan(1480);
  });

  test('a compaction also drops history from before the log began', () => {
    const { requests, blocks } = build((main) => {
      main.reply(words(10), input(200_000));
      main.history.truncate(0);
      main.append('summary', words(1000));
      main.reply(words(100), input(9000));
      main.reply(words(1), input(9100));
    });
    expect(blocks(2) + requests[2].unloggedTokens).toBe(9100);
    expect(blocks(2) - blocks(1)).toBe(100);
  });

  test('a long session’s scaled estimates stay within 3% of careful ones', () => {
    const texts = [
      'const total = items.map((item) => item.price);\n',
      'Plain words, one after another. ',
      '總額漏了乘以數量。',
    ];
    const messages = Array.from({ length: 900 }, (_, index) => [{ type: 'text', text: texts[index % 3].repeat(100) }]);
    const estimator = new Estimator();
    const total = (size) => messages.reduce((sum, parts) => sum + size(parts), 0);
    expect(Math.abs(total((parts) => estimator.estimate(parts)) / total(estimateTokens) - 1)).toBeLessThan(0.03);
  });
});

describe('figures', () => {
  test('failed attempts are sent too, and side threads are counted apart', () => {
    const { figures } = build((main, builder) => {
      main.user(words(1));
      main.failedAttempt(input(100));
      main.reply([call('a')], input(100, 0));
      builder.thread({ role: 'subagent' }).reply([call('b')], input(999, 999));
      main.result('a', [], 'denied');
      main.reply(words(1), input(50, 150));
    });
    expect(figures).toMatchObject({
      turns: 1,
      requests: 2,
      failedAttempts: 1,
      subagentRequests: 1,
      toolCalls: 1,
      toolErrors: 1,
    });
    expect(figures.totalSent).toEqual({ basis: 'reported', value: 400 });
    expect(figures.resendFactor).toEqual({ basis: 'reported', value: 2 });
    expect(figures.cacheHitRate).toEqual({ basis: 'reported', value: 150 / 400 });
  });

  test('after a compaction, the summary is what is sent for the first time', () => {
    const { figures } = build((main) => {
      main.user([], { tokens: 100 });
      main.reply([], input(100), 200);
      main.reply([], input(300), 10);
      main.history.replace(0, 3, main.record('summary', [], { tokens: 50 }));
      main.reply([], input(50), 10);
    });
    expect(figures.resendFactor).toEqual({ basis: 'estimated', value: 450 / 350 });
  });

  test('unknown is never zero', () => {
    const { figures } = build((main) => main.user(words(1)));
    for (const name of ['totalSent', 'resendFactor', 'cacheHitRate'])
      expect(figures[name]).toEqual({ basis: 'not-reported' });
  });
});
