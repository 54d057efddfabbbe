import { expect, test } from 'vitest';
import { cacheMissAt } from '../../../src/analysis/cost/cache-misses.ts';
import { peaksOf } from '../../../src/analysis/findings/peaks.ts';
import { answer, micro, pricing, record, say, text, used } from './answers-kit.js';

const MINUTE_MS = 60_000;

/** Requests of 5,100, 5,250 and 5,400 tokens. `before` acts ahead of the third, and may give its exchange. */
function threeTurns(before = () => {}, second = used(5250, 5100, { endMs: 0 })) {
  return record((main) => {
    main.setHead('system', text('Rules'), { tokens: 5000 });
    for (const exchange of [used(5100, 0), second]) answer(main, exchange, String(say(main)));
    say(main);
    answer(main, before(main) ?? used(5400, 5250));
  }).session;
}

test('the last request is the largest, and the first the dearest', () => {
  const { largest, dearest } = peaksOf(threeTurns(), pricing);
  expect(largest).toEqual({
    request: 2,
    tokens: 5400,
    place: 'last',
    isEstimate: false,
    fixedTokens: 5000,
    heavy: undefined,
  });
  expect(dearest).toMatchObject({ request: 0, reason: { code: 'first', tokens: 5100 } });
  expect([micro(dearest.dollars), micro(dearest.largestDollars)]).toEqual([51_000 + 2500, 5250 + 1500 + 2500]);
});

test.each(['user', 'result'])('a large new %s block is no cache miss', (kind) => {
  const session = threeTurns((main) => (main.append(kind, text('Long'), { tokens: 9000 }), used(14_400, 5250)));
  const { largest, dearest } = peaksOf(session, pricing);
  expect(largest.heavy).toMatchObject({ kind, tokens: 9000, since: 2 });
  expect(dearest).toMatchObject({ request: 2, reason: { code: 'block', block: largest.heavy } });
  expect(cacheMissAt(session, 2)).toBeUndefined();
});

test('a long reply can be the reason', () => {
  const session = threeTurns(() => ({ model: 'm', usage: { uncachedInput: 150, cacheRead: 5250, output: 2000 } }));
  expect(peaksOf(session, pricing).dearest.reason).toMatchObject({ code: 'output', tokens: 2000 });
});

test.each([
  ['pause', () => used(5400, 0, { startMs: 6 * MINUTE_MS })],
  ['unknown', () => used(5400, 0, { startMs: 4 * MINUTE_MS })],
  ['model', () => used(5400, 0, { model: 'big', startMs: 6 * MINUTE_MS })],
  ['system', (main) => (main.setHead('system', text('Other rules'), { tokens: 5000 }), used(5400, 0))],
  ['tools', (main) => (main.setHead('tools', text('A tool'), { tokens: 10 }), used(5410, 0))],
  ['compaction', (main) => (main.mark('compaction'), used(5400, 0))],
])('a miss is put down to: %s', (cause, before) => {
  const { dearest } = peaksOf(threeTurns(before), pricing);
  expect(dearest).toMatchObject({ request: 2, reason: { code: 'miss', miss: { cause, cachedTokens: 0 } } });
});

test('ten minutes do not explain a miss of a one-hour cache', () => {
  const hourly = { model: 'm', endMs: 0, usage: { cacheRead: 5100, cacheWrite: 150, cacheWrite1h: 150 } };
  const causeAfter = (minutes) =>
    cacheMissAt(
      threeTurns(() => used(5400, 0, { startMs: minutes * MINUTE_MS }), hourly),
      2,
    ).cause;
  expect([causeAfter(10), causeAfter(61)]).toEqual(['unknown', 'pause']);
});

test('a provider that never caches has no misses', () => {
  const { dearest } = peaksOf(
    threeTurns(() => used(5400, 0), used(5250, 0)),
    pricing,
  );
  expect(dearest).toMatchObject({ request: 2, reason: { code: 'no-cache' } });
});

test('the largest can come just before a compaction', () => {
  const session = threeTurns((main) => (main.history.truncate(0), main.mark('compaction'), used(5000, 5000)));
  expect(peaksOf(session, pricing).largest).toMatchObject({ request: 1, place: 'before-cut' });
});

test('no request is called the dearest while one has no price', () => {
  expect(
    peaksOf(
      threeTurns(() => used(5400, 0, { model: 'other' })),
      pricing,
    ).dearest,
  ).toBeUndefined();
  expect(peaksOf(record(say).session, pricing)).toBeUndefined();
});
