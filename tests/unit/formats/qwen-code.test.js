import { expect, test } from 'vitest';
import * as claude from './claude-code-rows.js';
import * as qwen from './qwen-code-rows.js';
import { orders, read, readOne } from './read.js';

const { assistant, call, event, exchange, log, reply, result, system, telemetry, user } = qwen;
const requestsIn = (sessions) =>
  sessions.flatMap(({ threads }) =>
    threads.flatMap(({ role, requests }) => requests.map((each) => `${role} ${each.inputTokens}`)),
  );

test.each([
  ['has', { candidatesTokenCount: 30, totalTokenCount: 130 }],
  ['leaves out', { candidatesTokenCount: 10, totalTokenCount: 130 }],
])('the output is the same where its count %s the thoughts', (_, counts) => {
  const usageMetadata = { promptTokenCount: 100, cachedContentTokenCount: 60, thoughtsTokenCount: 20, ...counts };
  const { main } = readOne(log([user('go'), assistant('ok', 0, { usageMetadata })]));
  expect(main.requests[0].usage).toMatchObject({ uncachedInput: 40, cacheRead: 60, output: 30 });
});

test('telemetry gives a reply its times, and is a request only where no reply has its usage', () => {
  const session = readOne(
    log([
      user('go'),
      telemetry(100),
      telemetry(100, 's########0', { duration_ms: 800, ttft_ms: 300 }),
      telemetry(7, 'side-query:session-title'),
      assistant('ok', 100),
      telemetry(8, 's#managed-auto-memory-extractor-1#0', { subagent_name: 'managed-auto-memory-extractor' }),
      telemetry(9),
    ]),
  );
  expect(requestsIn([session])).toEqual(['main 100', 'auxiliary 7', 'auxiliary 8', 'auxiliary 9']);
  expect(session.main.requests[0]).toMatchObject({ startMs: 1_001_200, firstTokenMs: 1_001_500, endMs: 1_002_000 });
  expect(session.main.failedAttempts).toMatchObject([{ usage: { uncachedInput: 100 } }]);
  expect(requestsIn(read(log([user('go'), assistant('ok', 100), telemetry(100)])))).toEqual(['main 100']);
});

test('only a prompt or an answered notification starts a turn', () => {
  const session = readOne(
    log([
      system('slash_command', { rawCommand: '/model' }),
      user('1'),
      ...reply([call('a')], 100),
      { ...result('a', 'out'), type: 'user' },
      user('also', { subtype: 'mid_turn_user_message' }),
      ...reply('ok', 120),
      user('job done', { subtype: 'notification' }),
      ...reply('noted', 130),
      user('2'),
      event('api_error', { prompt_id: 's########2' }),
    ]),
  );
  expect(session.turns.map(({ prompt }) => prompt !== undefined)).toEqual([true, false, true]);
  expect(session).toMatchObject({ ends: ['completed', 'completed', 'error'], outcomes: ['ok'], notices: [] });
  expect(session.sent(1).at(-1)).toBe('user also');
});

test("a call's end comes from its status and from what the person decided", () => {
  const decided = (call_id, decision) => event('tool_call', { call_id, decision });
  const results = [
    result('a', 'no', 'error'),
    decided('b', 'reject'),
    result('b', '', 'cancelled'),
    decided('c', 'accept'),
    result('c', ''),
  ];
  const session = readOne(
    log([
      user('go'),
      ...reply(
        ['a', 'b', 'c'].map((id) => call(id)),
        100,
      ),
      ...results,
    ]),
  );
  expect(session.outcomes).toEqual(['error', 'denied rejected', 'ok allowed']);
});

const delegating = [
  user('go'),
  ...reply([call('c1', 'agent', { prompt: 'count' })], 100),
  ...[10, 20].map((input, round) => telemetry(input, `s#k-c1#${round}`, { model: 'small' })),
  result('c1', 'two'),
  ...reply('done', 120),
];
const child = (hasUsage = true) =>
  qwen.agent('k-c1', [
    user('count'),
    assistant('look', hasUsage && 10),
    assistant([call('x')]),
    result('x', 'out'),
    assistant('two', hasUsage && 20),
  ]);
const meta = [
  { agentId: 'k-c1', agentType: 'k', parentSessionId: 's', toolUseId: 'c1', persistedCliFlags: { model: 'small' } },
];

test.each([
  ['its file', [child(), meta]],
  ['a file with no usage', [child(false)]],
  ['a file that is cut short', [child().slice(0, 3)]],
  ['no file', [meta]],
])("a subagent's requests count once and have their model, with %s", (_, files) => {
  for (const order of orders([log(delegating), ...files])) {
    const { threads, notices } = readOne(...order);
    const requests = [10, 20].map((inputTokens) => ({ inputTokens, model: 'small' }));
    expect({ threads: threads.slice(1), notices }).toMatchObject({
      threads: [{ startedBy: 0, requests }],
      notices: [],
    });
  }
});

test('a subagent alone takes its model from its description', () => {
  const { threads, notices } = readOne(child(), meta);
  expect(threads[1].requests.map(({ model }) => model)).toEqual(['small', 'small']);
  expect(notices).toEqual([{ code: 'parent-missing' }]);
});

test("a fork repeats neither its parent's requests nor its subagents'", () => {
  const fork = qwen.fork(delegating, exchange('2', 200));
  const all = ['main 100', 'main 120', 'subagent 10', 'subagent 20', 'main 200'];
  for (const order of orders([log(delegating), child(), fork])) expect(requestsIn(read(...order))).toEqual(all);
  expect(requestsIn(read(fork, child())).sort()).toEqual(all.sort());
  expect(readOne(fork).notices).toEqual([{ code: 'fork-alone' }]);
});

test('a log beside one of Claude Code casts no doubt on it', () => {
  const sessions = read(log(delegating), child(), meta, claude.log(claude.exchange('hi', 50)));
  expect(sessions.map(({ format, notices }) => [format, notices])).toEqual([
    ['qwen-code', []],
    ['claude-code', []],
  ]);
});
