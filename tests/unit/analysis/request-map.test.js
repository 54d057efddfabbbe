import { expect, test } from 'vitest';
import { contentsOf } from '../../../src/analysis/requests/request-detail.ts';
import { coarsen } from '../../../src/analysis/requests/map-blocks.ts';
import { mapRows, rangeAround } from '../../../src/analysis/requests/request-map.ts';
import { ticksTo } from '../../../src/analysis/requests/ticks.ts';
import { SessionBuilder } from '../../../src/session/builder.ts';
import { bandOf } from '../../../src/analysis/requests/blocks.ts';

const text = [{ type: 'text', text: 'x' }];

/** A 100-token system prompt, then for each size a prompt of that size and a 10-token reply. */
function conversation(sizes, usageOf = (input) => ({ uncachedInput: input })) {
  const builder = new SessionBuilder('dsh');
  builder.main.setHead('system', text, { tokens: 100 });
  let input = 90;
  for (const [index, tokens] of sizes.entries()) {
    builder.main.user(text, { tokens });
    builder.main.reply(text, { model: 'm', usage: usageOf((input += tokens + 10), index) }, 10);
    builder.main.endTurn('completed');
  }
  return builder.finish().session;
}

const all = (session, more) =>
  mapRows(session, { from: 0, until: session.threads[0].requests.length, maxRows: 100, ...more });
const shape = (row) =>
  row.blocks.map(({ kind, state, start, end }) => `${state === 'new' ? '+' : ''}${bandOf(kind)} ${start}-${end}`);

test('a resent block has the same place in every row', () => {
  expect(all(conversation([20, 50])).map(shape)).toEqual([
    ['+head 0-100', '+user 100-120'],
    ['head 0-100', 'user 100-120', '+assistant 120-130', '+user 130-180'],
  ]);
});

test('input that the log does not hold is a band of its own', () => {
  const session = conversation([20, 50], (input) => ({ uncachedInput: input + 1000 }));
  expect(shape(all(session)[1]).slice(0, 2)).toEqual(['unlogged 0-1000', 'head 1000-1100']);
  expect(contentsOf(session, 1).bands).toEqual([
    { band: 'unlogged', fresh: 0, resent: 1000 },
    { band: 'head', fresh: 0, resent: 100 },
    { band: 'user', fresh: 50, resent: 20 },
    { band: 'assistant', fresh: 10, resent: 0 },
  ]);
});

test('in money, the cached beginning shrinks and the reply is charged', () => {
  const price = { model: 'm', input: 1e6, cacheRead: 1e5, cacheWrite: 1e6, cacheWrite1h: 1e6, output: 5e6 };
  const session = conversation([20, 50], (input, index) => ({
    uncachedInput: input - index * 110,
    cacheRead: index * 110,
    output: 10,
  }));
  const [, row] = all(session, { pricing: () => price });
  expect(shape(row)).toEqual(['head 0-10', 'user 10-21', '+assistant 21-31', '+user 31-81']);
  expect(row).toMatchObject({ cachedEnd: 11, inputEnd: 81, end: 131 });
  expect(all(session, { pricing: () => undefined })[0].end).toBeUndefined();
});

test('binning keeps a spike', () => {
  const session = conversation(Array(1000).fill(1), (input, index) => ({ uncachedInput: index === 503 ? 1e6 : input }));
  const rows = all(session);
  expect(rows).toHaveLength(100);
  expect(rows[50]).toMatchObject({ from: 500, until: 510, request: 503, end: 1e6 });
});

test('at any zoom, a selected request is the one that its row draws', () => {
  const session = conversation(Array(350).fill(1));
  for (const range of [{}, { from: 101, until: 333 }, { from: 105, until: 117 }]) {
    const rows = all(session, { ...range, selected: 110 });
    const row = rows.find(({ from, until }) => from <= 110 && 110 < until);
    expect(row.request).toBe(110);
    expect(row.blocks.filter(({ state }) => state === 'new')).toEqual(contentsOf(session, 110).fresh);
    expect(rows.filter((other) => other !== row).every(({ request, until }) => request === until - 1)).toBe(true);
  }
});

test('a history of thousands of blocks is drawn in fewer rows', () => {
  expect(all(conversation(Array(6000).fill(1)))).toHaveLength(24);
});

test('slivers are joined without losing length or mixing new with resent', () => {
  const { blocks } = all(conversation(Array(50).fill(1))).at(-1);
  const joined = coarsen(blocks, 30);
  expect(joined.length).toBeLessThan(blocks.length / 4);
  expect(joined.map(({ start }) => start).slice(1)).toEqual(joined.map(({ end }) => end).slice(0, -1));
  expect(joined.at(-1)).toMatchObject({ state: 'new', start: 629, end: 640 });
});

test('a zoomed range stays inside the session, and ticks are round', () => {
  expect([rangeAround(1, 10, 50), rangeAround(49, 10, 50), rangeAround(3, 99, 50)]).toEqual([
    { from: 0, until: 10 },
    { from: 40, until: 50 },
    { from: 0, until: 50 },
  ]);
  expect(ticksTo(766)).toEqual([0, 200, 400, 600]);
});

test('input that the log does not hold stays where it arrived, and moves nothing before it', () => {
  const extra = [1000, 1500, 1500];
  const rows = all(conversation([20, 50, 30], (input, index) => ({ uncachedInput: input + extra[index] }))).map(shape);
  const history = ['unlogged 0-1000', 'head 1000-1100', 'user 1100-1120'];
  expect(rows[1]).toEqual([...history, '+unlogged 1120-1620', '+assistant 1620-1630', '+user 1630-1680']);
  expect(rows[2].slice(0, 6)).toEqual(rows[1].map((block) => block.replace('+', '')));
});

test('thinking that the provider stops counting comes out of its own reply, once', () => {
  const builder = new SessionBuilder('codex');
  builder.main.setHead('system', text, { tokens: 100 });
  for (const [index, uncachedInput] of [120, 240, 370].entries()) {
    builder.main.user(text, { tokens: 20 });
    const parts = index ? text : [{ type: 'thinking', text: 'x' }, ...text];
    builder.main.reply(parts, { usage: { uncachedInput } }, index ? 110 : 400);
  }
  const rows = all(builder.finish().session).map(shape);
  expect(rows[1]).toEqual(['head 0-100', 'user 100-120', '+assistant 120-220', '+user 220-240']);
  expect(rows[2].slice(0, 4)).toEqual(rows[1].map((block) => block.replace('+', '')));
});
