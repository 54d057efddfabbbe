import { expect, test } from 'vitest';
import { figuresOf } from '../../../src/analysis/figures.ts';
import { asEstimate, restartableTurns, restartBefore } from '../../../src/analysis/cost/restart.ts';
import { whatIf } from '../../../src/analysis/cost/what-if.ts';
import { carriedBy } from '../../../src/session/spans.ts';
import { answer, micro, pricing, record, say, text, used } from './answers-kit.js';

const RESTART = { turn: 1, summaryTokens: 200 };

/** Inputs of 1,100 and 3,150, then in turn 2 of 3,300 and 3,550. The first turn leaves 2,200 tokens of history. */
function twoTurns({ exchange = used, then = () => {}, head = 'system' } = {}) {
  return record((main) => {
    if (head === 'system') main.setHead('system', text('Rules'), { tokens: 1000 });
    else main.append('injected', text('Project rules'), { tokens: 1000 });
    say(main);
    answer(main, exchange(1100, 0));
    main.append('result', text('File'), { tokens: 2000 });
    answer(main, exchange(3150, 1100));
    say(main);
    answer(main, exchange(3300, 3150));
    main.append('result', text('File'), { tokens: 200 });
    answer(main, exchange(3550, 3300));
    then(main);
  }).session;
}

const restarted = (session) => restartBefore(asEstimate(session), RESTART);
const inputs = (session) => session.threads[0].requests.map(({ inputTokens, usage }) => [inputTokens, usage.cacheRead]);

test('fewer tokens can cost more, with the summary request and the cold cache', () => {
  const { carriedOn, restarted, summaryRequest, first, paysBackAfter } = whatIf(twoTurns(), RESTART, pricing);
  // 3,550 uncached × 10 + 7,550 cached + 200 out × 50
  expect([carriedOn.tokens, micro(carriedOn.dollars)]).toEqual([11_100, 53_050]);
  // 3,200 of history and 50 to ask: 3,150 cached + 100 × 10 + 200 out × 50
  expect([summaryRequest.tokens, micro(summaryRequest.dollars)]).toEqual([3250, 14_150]);
  expect([first.restarted.tokens, micro(first.restarted.dollars)]).toEqual([1300, 15_500]);
  // 13,500 + 24,100 + 14,150 + 15,500 + 6,300
  expect([restarted.tokens, micro(restarted.dollars)]).toEqual([10_350, 73_550]);
  expect(paysBackAfter).toBeUndefined();
});

test('it pays back in a long session', () => {
  const then = (main) =>
    Array.from({ length: 20 }, (_, step) => answer(main, used(3600 + 50 * step, 3550 + 50 * step)));
  // The first request leaves it 22,500 behind, and each later one saves 2,000.
  expect(whatIf(twoTurns({ then }), RESTART, pricing).paysBackAfter).toBe(13);
});

test('the result is an ordinary session, and the original is untouched', () => {
  const session = twoTurns();
  const copy = structuredClone(session);
  const after = restarted(session);
  const kinds = carriedBy(after.threads[0], 3).map(({ message }) => after.messages[message].kind);
  expect(kinds).toEqual(['system', 'summary', 'user', 'assistant', 'result']);
  expect(figuresOf(after)).toMatchObject({ auxiliaryRequests: 1, totalSent: { basis: 'estimated', value: 7100 } });
  expect(session).toEqual(copy);
});

test('the opening context is injected again', () => {
  expect(inputs(restarted(twoTurns({ head: 'injected' })))).toEqual(inputs(restarted(twoTurns())));
});

test('a real miss stays a miss, so that the new conversation is no luckier', () => {
  const then = (main) => [answer(main, used(3600, 0)), answer(main, used(3650, 1000)), answer(main, used(3700, 3300))];
  expect(inputs(restarted(twoTurns({ then }))).slice(4)).toEqual([
    [1600, 0],
    [1650, 1000],
    [1700, 1300],
  ]);
});

test('the cold request is written to the cache where the provider charges for that', () => {
  const exchange = (input, cacheRead) => {
    const cacheWrite = input - cacheRead - 3;
    return { model: 'm', usage: { uncachedInput: 3, cacheRead, cacheWrite, cacheWrite1h: cacheWrite, output: 50 } };
  };
  expect(micro(whatIf(twoTurns({ exchange }), RESTART, pricing).first.restarted.dollars)).toBe(30 + 1297 * 20 + 2500);
});

test('the saving ends where the history was cut anyway, in the log or behind its back', () => {
  const compact = (main) => {
    main.history.replace(0, main.history.length, main.record('summary', text('So far'), { tokens: 300 }));
    main.mark('compaction');
    answer(main, used(1300, 1000));
  };
  for (const then of [compact, (main) => answer(main, used(1300, 1000))]) {
    expect(inputs(restarted(twoTurns({ then }))).at(-1)).toEqual([1300, 1000]);
  }
});

test('a log with no usage is estimated alike on both sides', () => {
  const result = whatIf(twoTurns({ exchange: () => ({ model: 'm' }) }), RESTART, pricing);
  expect([result.carriedOn.tokens, result.restarted.tokens, result.usesCache]).toEqual([11_100, 10_350, false]);
  expect([micro(result.carriedOn.dollars), micro(result.restarted.dollars)]).toEqual([121_000, 123_500]);
});

test('a restart needs a turn with requests before it and in it', () => {
  expect(restartableTurns(twoTurns({ then: say }))).toEqual([1]);
});
