import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { pricingOf } from '../../../src/analysis/cost/prices.ts';
import { peaksOf } from '../../../src/analysis/findings/peaks.ts';
import { changedFiles } from '../../../src/analysis/calls/changed-files.ts';
import { costOf } from '../../../src/analysis/cost/session-cost.ts';
import { sum } from '../../../src/session/lookup.ts';
import { call, event, exchange, from, log, request, result, shutdown, usage, user } from './copilot-rows.js';
import { orders, read, readOne } from './read.js';

const sharesOf = ({ threads }) => threads.flatMap(({ requests }) => requests.map(({ share }) => share));
const inputOf = ({ uncachedInput, cacheRead, cacheWrite }) => uncachedInput + cacheRead + cacheWrite;

test('a request carries the system prompt, the prompt as it was sent, and each round trip', () => {
  const session = readOne(
    log([
      user('1', { transformedContent: '<current_datetime>2027-01</current_datetime>\n\n1\n\n<reminder>r</reminder>' }),
      event('system.message', { role: 'system', content: 'rules' }),
      ...request('look', 100, [call('a')]),
      result('a'),
      ...request('bye', 150),
    ]),
  );
  expect(session.sent(1)).toEqual([
    'system rules',
    'injected <current_datetime>2027-01</current_datetime>',
    'user 1',
    'injected <reminder>r</reminder>',
    'assistant look+view {"path":"a"}',
    'result done',
  ]);
  expect([session.inputs(), session.ends, session.notices]).toEqual([[100, 150], ['completed'], []]);
  expect(session.content.project).toBe('/work/shop');
});

test('the input includes both cache counts', () => {
  const record = event('session.usage_record', { usage: usage(100, 60, 9, 30) });
  const [{ usage: found }] = readOne(log([user('go'), record, event('assistant.message', { content: 'a' })])).main
    .requests;
  expect(found).toEqual({ uncachedInput: 10, cacheRead: 60, cacheWrite: 30, output: 9 });
});

test('a response that is written as several messages is one request', () => {
  const chunk = (content) => event('assistant.message', { content, apiCallId: 'r' });
  const session = readOne(log([user('go'), ...request('a', 100, [], { apiCallId: 'r' }), chunk('b')]));
  expect(session.main.requests.map(({ reply }) => session.text(reply))).toEqual(['a+b']);
});

test('only a prompt that a person typed to an idle agent starts a turn of theirs', () => {
  const { figures } = readOne(
    log([
      user('go'),
      ...request('', 100, [call('a')]),
      result('a'),
      user('and quickly', { delivery: 'steering' }),
      user('a skill', { source: 'skill-pdf' }),
      ...request('ok', 150),
      event('system.notification', { content: 'The build has finished.' }),
      ...request('it has', 200),
    ]),
  );
  expect(figures).toMatchObject({ turns: 1, automaticTurns: 1, requests: 3 });
});

test('a request that is refused or stopped is a failed attempt, and ends its turn', () => {
  const [start, end] = [event('assistant.turn_start'), event('assistant.turn_end')];
  const session = readOne(log([user('a'), start, end, event('session.error'), user('b'), start, event('abort'), end]));
  expect([session.ends, session.figures.failedAttempts, session.main.pending]).toEqual([
    ['error', 'aborted'],
    2,
    false,
  ]);
});

test('a call fails by its flag or its exit code, and a refusal is told apart', () => {
  const session = readOne(
    log([
      user('go'),
      ...request(
        '',
        100,
        [...'abcde'].map((id) => call(id, 'bash')),
      ),
      result('a', 'x', { shellExecution: { exitCode: 0 } }),
      result('b', 'x', { shellExecution: { exitCode: 2 } }),
      result('c', 'x\n<exited with exit code 1>'),
      result('d', undefined, { success: false, error: { message: 'no such file', code: 'failure' } }),
      event('permission.completed', { toolCallId: 'e', result: { kind: 'denied-interactively-by-user' } }),
      result('e', undefined, { success: false, error: { message: 'no', code: 'rejected' } }),
    ]),
  );
  expect(session.outcomes).toEqual(['ok', 'error', 'error', 'error', 'denied rejected']);
});

test('its file tools give the changed files', () => {
  const calls = [
    call('a', 'create', { path: 'new.txt', file_text: 'x\ny\n' }),
    call('b', 'edit', { path: 'old.txt', old_str: 'p', new_str: 'q' }),
  ];
  const session = readOne(
    log([user('go'), ...request('', 100, calls), result('a', 'Created file new.txt'), result('b')]),
  );
  expect(changedFiles({ session, content: session.content }, 0)).toMatchObject([
    { path: 'new.txt', added: 2, removed: 0, isPartial: false },
    { path: 'old.txt', added: 1, removed: 1 },
  ]);
});

test('a compaction keeps what was said while it ran, and its request is auxiliary', () => {
  const used = { input: 90, cachedInput: 40, output: 8 };
  const session = readOne(
    log([
      ...exchange('a', 100),
      event('session.compaction_start'),
      ...exchange('b', 150),
      event('session.compaction_complete', { success: true, summaryContent: 'S', compactionTokensUsed: used }),
      ...exchange('c', 80),
    ]),
  );
  expect(session.sent(2)).toEqual(['summary S', 'user b', 'assistant re b', 'user c']);
  expect(session.threads[1].requests).toMatchObject([{ model: 'gpt-5', usage: { uncachedInput: 50, cacheRead: 40 } }]);
});

test.each([
  ['its id', (id, events) => from(`agent ${id}`, events)],
  ['its call', (id, events) => events.map(({ type, data }) => event(type, { ...data, parentToolCallId: id }))],
])('subagents that run side by side are told apart by %s', (_, mark) => {
  const [a, b] = [...'ab'].map((id) => mark(id, [event('subagent.started', { toolCallId: id }), ...exchange(id, 10)]));
  const session = readOne(
    log([
      user('go'),
      ...request('', 100, [call('a', 'task'), call('b', 'task')]),
      ...b.flatMap((each, n) => [each, a[n]]),
    ]),
  );
  expect(session.threads.slice(1).map(({ startedBy }, n) => [startedBy, ...session.sent(0, n + 1)])).toEqual([
    [1, 'user b'],
    [0, 'user a'],
  ]);
  expect([session.figures.turns, session.notices]).toEqual([1, []]);
});

describe('a log with only totals', () => {
  const first = [...exchange('a'), ...exchange('b'), shutdown({ 'gpt-5': [2, usage(20_000, 9000, 100)] })];
  const resumed = [event('session.resume'), ...exchange('c')];

  test.each([
    ['carry on', [3, usage(31_000, 19_000, 150)]],
    ['start again', [1, usage(11_000, 10_000, 50)]],
  ])('costs what they do, when after a resume they %s', (_, last) => {
    const session = readOne(log([...first, ...resumed, shutdown({ 'gpt-5': last })]));
    const price = { input: 10, cacheRead: 1, cacheWrite: 10, cacheWrite1h: 10, output: 100 };
    const { total } = costOf(session, (model) => model === 'gpt-5' && price);
    expect(total).toEqual({ basis: 'estimated', value: expect.closeTo(0.12 + 0.019 + 0.015, 9) });
    expect(session.figures.totalSent).toEqual({ basis: 'estimated', value: 31_000 });
    expect(session.figures.cacheHitRate).toEqual({ basis: 'estimated', value: 19 / 31 });
    expect(sharesOf(session).map(({ cacheRead }) => cacheRead)).toEqual([0, 9000, 10_000]);
    expect(session.main.requests.map((each) => each.usage)).toEqual([undefined, undefined, undefined]);
    expect(session.notices).toEqual([{ code: 'usage-shared', count: 3 }]);
    expect(peaksOf(session, () => pricingOf(priceList)('gpt-5')).dearest.reason.code).toBe('first');
  });

  test('gives no request the tokens of one that it does not hold', () => {
    const session = readOne(log([...exchange('a'), shutdown({ big: [1, usage(9000)], small: [4, usage(700)] })]));
    expect(session.inputs()).toEqual([9000]);
    expect(session.notices).toContainEqual({ code: 'total-higher', tokens: 700 });
  });

  test('says so of the requests after the last total', () => {
    const session = readOne(log([...first, ...resumed]));
    expect(session.notices).toContainEqual({ code: 'usage-missing', count: 1 });
    expect(session.inputs()[2]).toBeGreaterThan(session.inputs()[1]);
  });

  test('has shares that are whole, never negative, and add up to each total', () => {
    const count = fc.nat(200_000);
    const said = fc.array(fc.string({ minLength: 1, size: 'medium' }), { minLength: 1, maxLength: 8 });
    return fc.assert(
      fc.property(said, count, count, count, count, (prompts, uncached, read, write, output) => {
        const used = usage(uncached + 1 + read + write, read, output, write);
        const session = readOne(
          log([...prompts.flatMap((each) => exchange(each)), shutdown({ m: [prompts.length, used] })]),
        );
        const shares = sharesOf(session);
        const totals = Object.keys(shares[0]).map((name) => sum(shares, (share) => share[name]));
        expect(totals).toEqual([uncached + 1, read, write, output]);
        expect(shares.flatMap(Object.values).filter((value) => !Number.isInteger(value) || value < 0)).toEqual([]);
        expect(shares.map(inputOf)).toEqual(session.inputs());
      }),
    );
  });
});

test('copies, repeated lines and forks count each request once, in any order', () => {
  const start = [...exchange('a', 100), shutdown({ 'gpt-5': [1, usage(100)] })];
  const parent = log(start);
  const fork = log([...start, ...exchange('b', 150)], { sessionId: 'fork', startMs: 2e12 });
  for (const files of orders([parent.slice(0, 3), parent.flatMap((each) => [each, each]), fork])) {
    const sessions = read(...files);
    expect(sessions.map((each) => [each.inputs(), each.figures.turns, each.notices])).toEqual([
      [[100], 1, []],
      [[150], 1, []],
    ]);
    expect(sessions[1].sent(0)).toEqual(['user a', 'assistant re a', 'user b']);
  }
  expect(read([...parent, ...fork]).map((each) => each.inputs())).toEqual([[100], [150]]);
});

test('a lost header or reply is reported, and the rest is read', () => {
  const rows = log([
    user('go'),
    ...request('', 100, [call('a')]),
    event('tool.execution_start', call('a')),
    result('a'),
  ]);
  expect(readOne(rows.slice(1)).notices).toEqual([{ code: 'header-missing' }]);
  const session = readOne(rows.filter(({ type }) => type !== 'assistant.message'));
  expect([session.inputs(), session.outcomes]).toEqual([[100], ['ok']]);
  expect(session.notices).toEqual([{ code: 'rows-missing', count: 1 }]);
});
