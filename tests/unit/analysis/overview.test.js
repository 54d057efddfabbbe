import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { rounded } from '../../../src/analysis/cost/cost.ts';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { pricingOf } from '../../../src/analysis/cost/prices.ts';
import { costOf } from '../../../src/analysis/cost/session-cost.ts';
import { dayOf, typedDay } from '../../../src/analysis/overview/days.ts';
import { GROUPINGS, groupsOf, isPartial, overviewOf } from '../../../src/analysis/overview/overview.ts';
import { sortedRows } from '../../../src/analysis/overview/sorting.ts';
import { summaryOf } from '../../../src/analysis/overview/summary.ts';
import {
  costFigure,
  emptyTally,
  inputFigure,
  outputFigure,
  rankedCauses,
  sumOf,
  topCauses,
} from '../../../src/analysis/overview/tally.ts';
import { timelineOf } from '../../../src/analysis/overview/timeline.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { sum } from '../../../src/session/lookup.ts';
import { block, log, user } from '../formats/claude-code-rows.js';
import { fileOf, jsonLines } from '../logs/kit.js';

afterEach(() => vi.unstubAllEnvs());

/** A dollar for each thousand tokens sent. */
const pricing = pricingOf({ ...priceList, choices: [{ model: 'm', rates: { input: 1000, output: 0 } }] });
const read = async (text) => (await readFiles([fileOf('log', text)])).recordings[0];

/** Each request is its time, its input and perhaps its model. */
async function session(requests, rest) {
  const lines = requests.flatMap(([timestamp, input, model], index) => [
    user('go', { timestamp }),
    block(`m${index}`, 'done', input, { timestamp, model }),
  ]);
  return summaryOf(await read(jsonLines(log(lines, rest))), pricing);
}

const OVERNIGHT = [
  ['2026-12-01T15:59:00Z', 1000],
  ['2026-12-01T16:01:00Z', 2000],
];

test.each([
  ['UTC', { '2026-12-01': 3 }],
  ['Asia/Hong_Kong', { '2026-12-01': 1, '2026-12-02': 2 }],
])('in %s a session is split at local midnight', async (zone, days) => {
  vi.stubEnv('TZ', zone);
  const groups = groupsOf(overviewOf([await session(OVERNIGHT)]).rows, 'day');
  expect(Object.fromEntries(groups.map(({ key, tally }) => [key, rounded(tally.dollars)]))).toEqual(days);
});

test('a range counts only its own days, keeps the numbers, and says what has no date', async () => {
  vi.stubEnv('TZ', 'Asia/Hong_Kong');
  const chat = JSON.stringify([
    { role: 'user', content: 'Hello' },
    { role: 'assistant', content: 'Hi' },
  ]);
  const summaries = [summaryOf(await read(chat), pricing), await session(OVERNIGHT)];
  const { rows, total, spend, undated } = overviewOf(summaries, { since: '2026-12-02', until: '2026-12-02' });
  expect([rows.map(({ number }) => number), isPartial(rows[0]), total.dollars, undated]).toEqual([[2], true, 2, 1]);
  expect(sum(rankedCauses(spend), ({ dollars }) => dollars)).toBeCloseTo(2, 9);
  expect(groupsOf(overviewOf(summaries).rows, 'day').at(-1).key).toBeUndefined();
});

test('every grouping, and the causes, add up to the costs of the single sessions', async () => {
  const names = readdirSync('public/samples');
  const recordings = await Promise.all(names.map((name) => read(readFileSync(`public/samples/${name}`))));
  const cost = sum(recordings, ({ session }) => costOf(session, pricing).total.value);
  const { rows, total, spend } = overviewOf(recordings.map((recording) => summaryOf(recording, pricing)));
  expect(cost).toBeGreaterThan(0);
  expect(total.dollars).toBeCloseTo(cost, 9);
  expect(total.requests).toBe(
    sum(recordings, ({ session }) => sum(session.threads, ({ requests }) => requests.length)),
  );
  for (const by of GROUPINGS) expect(sumOf(groupsOf(rows, by).map(({ tally }) => tally)).dollars).toBeCloseTo(cost, 9);
  expect(sum(topCauses(rankedCauses(spend), String, String), ({ dollars }) => dollars)).toBeCloseTo(cost, 9);
});

test('a session with no price is not free, and sorts last in both directions', async () => {
  const [time] = OVERNIGHT[0];
  const summaries = await Promise.all(
    [[[time, 9000, 'acme']], [[time, 2000]], [[time, 1000]]].map((each) => session(each)),
  );
  const { rows, total } = overviewOf(summaries);
  expect([costFigure(rows[0].tally), total.dollars, total.unpriced]).toEqual([{ basis: 'not-reported' }, 3, 1]);
  const order = (isRising) => sortedRows(rows, { column: 'cost', isRising }).map(({ number }) => number);
  expect([order(true), order(false)]).toEqual([
    [3, 2, 1],
    [2, 3, 1],
  ]);
});

test('a conversation with no answered request has unknown tokens, not 0', async () => {
  const { spend } = summaryOf(await read(JSON.stringify([{ role: 'user', content: 'Hello' }])), pricing);
  const figures = [inputFigure, outputFigure, costFigure].map((figureOf) => figureOf(sumOf(spend)));
  expect(figures).toEqual(Array(3).fill({ basis: 'not-reported' }));
});

test('a summary cuts long names, and drops the account in a model’s route', async () => {
  const summary = await session([[OVERNIGHT[0][0], 1, 'arn:aws:123456/m']], { cwd: `/${'x'.repeat(9000)}/end` });
  expect(summary).toMatchObject({ project: expect.stringMatching(/^x{196}\/end$/), spend: [{ model: 'm' }] });
});

test.each(['2026-12-01', '20261201', '2026/12/1', ' 2026.12.01 ', '2026年12月1日', '２０２６１２０１'])(
  '%j is a date',
  (text) => {
    expect(typedDay(text)).toBe('2026-12-01');
  },
);

test.each(['', '2026-02-29', '2026-13-01', '2026-12-00', '01/12/2026', '2026121', '2026-12', '0002-12-01'])(
  '%j is not',
  (text) => {
    expect(typedDay(text)).toBeUndefined();
  },
);

test('an absurd time has no day', () => {
  expect([1e20, 9e14, NaN, undefined].filter(dayOf)).toEqual([]);
});

test.each([
  [['2026-02-27', '2026-03-02'], 'day', 4],
  [['2025-01-31', '2026-03-02'], 'month', 15],
  [['1970-01-01', '2026-03-02'], 'year', 57],
])('the chart of %j keeps its idle periods', (days, unit, places) => {
  const timeline = timelineOf([...days, undefined].map((key) => ({ key, tally: emptyTally() })));
  expect(timeline).toMatchObject({ unit, places, bars: [{ place: 0 }, { place: places - 1 }] });
});
