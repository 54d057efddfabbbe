import { describe, expect, test } from 'vitest';
import { call, chunk, event, exchange, log, reply, result, turn, usage, user } from './dsh-rows.js';
import { orders, read, readOne, text } from './read.js';

const header = (system) => event('request/header', { header: { system, tools: [{ name: 'read' }] } });
const TOOLS = 'tools {"name":"read"}';
const replace = (start, end) => ({ surfaceOp: { op: 'replace', start, end } });
const failure = chunk({ type: 'finish', reason: { kind: 'error' } });

describe('what is sent', () => {
  test('a request carries the system prompt, the tools and every message that is not empty', () => {
    const events = turn(user('fix'), user('rules', 'plugin'), header('be kind'), reply([call('a')], usage(100, 20)));
    const session = readOne(log([...events, ...turn(result('a', 'file'), reply([], 130), reply('done', 140))]));
    expect(session.sent(2)).toEqual([
      'system be kind',
      TOOLS,
      'user fix',
      'injected rules',
      'assistant read {}',
      'result file',
    ]);
    expect(session.main.requests.map((request) => request.messagesSent)).toEqual([3, 5, 5]);
    expect(session.inputs()).toEqual([120, 130, 140]);
  });

  test('version 4 has a system message, developer messages and flat results', () => {
    const system = (content, rest) => event('system/message', { message: { content } }, rest);
    const events = turn(
      system([]),
      user('go'),
      system([text('be kind')], { surfaceOp: { op: 'replace', startSeq: 1, endSeq: 1 } }),
      header(),
      reply([call('a')], 50),
      event('tool/result', {
        message: { role: 'tool', source: { callId: 'a' }, content: [text('no')], isError: true },
      }),
      event('developer/message', { message: { content: [text('new tool')] } }),
      reply('ok', 70),
    );
    const session = readOne(log(events, { version: 4 }));
    expect(session.sent(1)).toEqual([
      'system be kind',
      TOOLS,
      'user go',
      'assistant read {}',
      'result no',
      'injected new tool',
    ]);
    expect([session.outcomes, session.notices]).toEqual([['error'], []]);
  });

  test('a pruned result takes the place of the full one, and is no new call', () => {
    const events = [user('go'), reply([call('a')], 10), result('a', 'long'), reply('hm', 90)];
    const session = readOne(log([...events, result('a', 'short', replace(2, 2)), reply('ok', 40)]));
    expect(session.sent(1).at(-1)).toBe('result long');
    expect(session.sent(2)).toEqual(['user go', 'assistant read {}', 'result short', 'assistant hm']);
    expect(session.calls.map((each) => session.text(each.result))).toEqual(['long']);
    expect(session.main.marks).toEqual([{ kind: 'prune', before: 2 }]);
  });

  test('a compaction replaces a run by position, and its summary request is auxiliary', () => {
    const summary = (said, start, end) => [
      event('compaction/summary', { summary: [text(said)], usage: usage(7, 60) }),
      user(said, { kind: 'plugin', plugin: 'compact' }, replace(start, end)),
    ];
    const events = [user('a'), reply('b', 10), user('c'), ...summary('S1', 0, 1), reply('d', 20)];
    // The second run starts at row 4 and ends at row 2.
    const session = readOne(log([...events, ...summary('S2', 4, 2), reply('e', 30)]));
    expect(session.sent(1)).toEqual(['summary S1', 'user c']);
    expect(session.sent(2)).toEqual(['summary S2', 'assistant d']);
    expect(session.figures).toMatchObject({ compactions: 2, auxiliaryRequests: 2, totalSent: { value: 60 } });
    expect([session.threads[1].purpose, session.inputs(1)]).toEqual(['summary', [67]]);
  });
});

test('steering stays in its turn, and a turn that nobody typed is automatic', () => {
  const session = readOne(
    log([
      ...turn(user('one'), reply('a', 10), user('two'), reply('b', 20)),
      ...turn(user('child finished', 'subagent-settled'), reply('c', 30)),
      event('command/run', { name: 'compact' }),
      event('turn/start'),
      user('three'),
      event('turn/end', { reason: { kind: 'max-tokens' } }),
      ...[event('turn/start'), event('step/start'), user('four')],
    ]),
  );
  expect(session.figures).toMatchObject({ turns: 3, automaticTurns: 1, requests: 3 });
  expect([session.ends, session.main.pending]).toEqual([['completed', 'completed', 'max-tokens', 'open'], true]);
});

test('the latest title, permissions and route win', () => {
  const session = readOne(
    log([
      ...['read-only', 'workspace-write'].map((preset) => event('permission/preset', { preset })),
      event('sandbox/mode', { mode: 'strict' }),
      event('approval/policy', { policy: 'ask' }),
      event('request/context', { provider: 'p', model: 'm', contextWindow: 5000 }),
      event('session/title-llm-request', { system: 'name it' }),
      event('web/deepseek-search-llm-request'),
      ...['Old', 'New'].map((title) => event('session/title', { title })),
      event('plugin/unheard-of'),
      ...exchange('hi', 10),
    ]),
  );
  expect(session.permission).toEqual({ preset: 'workspace-write', sandbox: 'strict', approvalPolicy: 'ask' });
  expect([session.content.title, session.provider, session.notices]).toEqual(['New', 'p', []]);
  expect(session.main.requests[0]).toMatchObject({ model: 'm', contextWindow: 5000 });
  expect(session.threads.map((thread) => thread.purpose)).toEqual([undefined, 'title', 'other']);
});

describe('attempts and times', () => {
  const pieces = { dt: [7, 2], texts: ['', 'he', 'llo'] };
  const spent = { type: 'usage', usage: usage(40) };
  const retry = [event('llm/retry'), event('llm/retry-started')];
  const start = [user('go'), event('step/start', {}, { time: 2000 })];
  const answer = (data) => ({ ...reply('hello', 41, data), time: 2900 });
  const packed = event('text-chunks', pieces, { time: 2500 });
  const inside = (...chunks) => chunks.map((value) => ({ type: 'chunk', chunk: value }));

  test.each([
    [
      'as rows',
      0,
      [chunk(spent), failure, ...retry, packed, packed, chunk({ type: 'usage', usage: usage(41) }), answer()],
    ],
    [
      'inside the reply',
      2,
      [
        event('assistant/attempt', { stream: inside(spent, failure.data.chunk) }),
        ...retry,
        answer({ stream: [{ type: 'text-chunks', time0: 2500, ...pieces }] }),
      ],
    ],
  ])('a stream %s gives failed attempts and the first token', (_, version, events) => {
    const session = readOne(log([...start, ...events], { version }));
    expect(session.main.failedAttempts).toMatchObject([{ before: 0, messagesSent: 1, usage: { uncachedInput: 40 } }]);
    expect(session.main.requests).toMatchObject([{ startMs: 2000, firstTokenMs: 2507, endMs: 2900 }]);
    expect([session.figures.totalSent.value, session.notices]).toEqual([81, []]);
  });

  test('a retry with no stream and a stream cut by a crash are failed attempts', () => {
    expect(readOne(log([...start, ...retry, packed, event('step/end')])).main.failedAttempts).toHaveLength(2);
  });
});

describe('tools', () => {
  test('calls with no id are paired through the row that each result names', () => {
    const started = event('tool/call', { callId: '' });
    const results = [result('', 'B', { sourceEventSeqs: [3] }), result('', 'A', { sourceEventSeqs: [2] })];
    const session = readOne(log([user('go'), reply([call(''), call('', 'grep')], 9), started, started, ...results]));
    expect(session.calls.map((each) => [each.kind, session.text(each.result), each.endMs - each.startMs])).toEqual([
      ['read', 'A', 30],
      ['search', 'B', 10],
    ]);
  });

  test('a refusal is told from a failure, with the answer that was given', () => {
    const ask = (callId, outcome) => [
      event('approval/asked', { id: callId, callId }),
      ...(outcome ? [event('approval/decided', { id: callId, outcome })] : []),
    ];
    const events = [
      user('go'),
      reply(
        [...'abcde'].map((id) => call(id, 'edit')),
        9,
      ),
      result('a', '', { isError: true }),
      result('b', '', { isError: true, error: { code: 'FS_SANDBOX_DENIED' } }),
      ...[...ask('c', 'rejected'), result('c', '', { isError: true })],
      ...[...ask('d', 'allowed-once'), result('d', ''), ...ask('e')],
    ];
    expect(readOne(log(events)).outcomes).toEqual([
      'error',
      'denied',
      'denied rejected',
      'ok allowed',
      'unanswered pending',
    ]);
  });

  test.each(['code', 'ptc'])('calls made by code (%s) nest, and are neither sent nor counted', (word) => {
    const inner = { parentCallId: 'a', subCallId: 'a:1', name: 'bash', arguments: {} };
    const nested = [
      event(`tool/${word}-dispatch-start`, inner),
      event(`tool/${word}-dispatch`, { ...inner, isError: true }),
    ];
    const session = readOne(
      log([user('go'), reply([call('a', 'run_code')], 9), ...nested, result('a', 'out'), reply('ok', 20)]),
    );
    expect(session.calls).toMatchObject([{ kind: 'code' }, { kind: 'command', parent: 0, outcome: 'error' }]);
    expect(session.sent(1)).toEqual(['user go', 'assistant run_code {}', 'result out']);
    expect(session.figures).toMatchObject({ toolCalls: 1, toolErrors: 0 });
  });
});

describe('several files', () => {
  const first = exchange('one', 10);
  const parent = log(first);
  const late = (events, time) => events.map((each) => ({ ...each, time }));
  const fork = (id, createdAt, input) =>
    log([...first, ...late(exchange(id, input), createdAt)], { id, createdAt, parentSession: 'parent', seedLength: 4 });

  test.each(orders([parent, fork('f', 5000, 30), parent.slice(0, 3)]))(
    'a fork and a copy count once (order %#)',
    (...files) => {
      const [a, b, ...others] = read(...files);
      expect([a.inputs(), b.inputs(), others, b.figures.turns]).toEqual([[10], [30], [], 1]);
      expect(b.sent(0)).toEqual(['user one', 'assistant re one', 'user f']);
    },
  );

  test('without their parent, the earlier of two forks counts what they share', () => {
    const [a, b] = read(fork('g', 6000, 40), fork('f', 5000, 30));
    expect([a.inputs(), a.notices, b.inputs(), b.notices]).toEqual([[10, 30], [{ code: 'fork-alone' }], [40], []]);
  });

  test('from version 2 the seed ends at the marked row, not at a restart', () => {
    const own = [event('session/end-seed', { inherited: true }), ...exchange('two', 20), event('session/end-seed')];
    const seeded = log([...first, ...own], {
      version: 2,
      id: 'f',
      parentSession: 'parent',
      isSeeded: true,
      origin: 'subagent',
    });
    expect(readOne(parent, seeded).inputs(1)).toEqual([20]);
  });

  test('a fork that has lost the end of its seed still counts only its own', () => {
    const events = [...first, ...late(exchange('two', 20), 5000)];
    const seeded = log(events, { version: 2, id: 'f', parentSession: 'parent', isSeeded: true });
    expect(read(parent, seeded).map((session) => session.inputs())).toEqual([[10], [20]]);
  });

  test('the newer version of a session is the one read', () => {
    const upgraded = log([event('session/title', { title: 'v3' }), ...first], { version: 3 });
    for (const files of orders([parent, upgraded])) expect(readOne(...files).content.title).toBe('v3');
  });

  const ID = '12345678-1234-1234-1234-123456789abc';
  const child = (id, createdAt, label, input) =>
    log([event('subagent/descriptor', { label }), ...exchange('task', input)], {
      id,
      createdAt,
      parentSession: 'parent',
      origin: 'subagent',
    });
  const spawn = (id, said) => [reply([call(id, 'subagent', { description: 'look' })], 10), result(id, said)];
  const spawner = log(turn(user('go'), ...spawn('a', 'x'), ...spawn('b', 'y'), ...spawn('c', `started ${ID}`)));

  test.each(orders([spawner, child('k', 1045, 'look', 7), child(ID, 9000, 'other', 8)]))(
    'subagents find their calls by id, or by label and time (order %#)',
    (...files) => {
      const session = readOne(...files);
      expect(session.threads.map((thread) => thread.startedBy)).toEqual([undefined, 1, 2]);
      expect(session.figures).toMatchObject({ turns: 1, requests: 3, subagentRequests: 2 });
      expect(session.notices).toEqual([{ code: 'subagents-missing', count: 1 }]);
    },
  );

  test('subagents without their parent make one session', () => {
    const session = readOne(child('k', 1, 'a', 7), child('l', 2, 'b', 8));
    expect([session.figures.subagentRequests, session.notices]).toEqual([2, [{ code: 'parent-missing' }]]);
  });
});

describe('damage', () => {
  const rows = log([...exchange('one', 10), ...exchange('two', 20)]);

  test('a gap in the numbering is reported, and a repeated row is read once', () => {
    expect(readOne(rows.toSpliced(3, 2)).notices).toEqual([{ code: 'rows-missing', count: 2 }]);
    expect(readOne([...rows, ...rows.slice(2)]).inputs()).toEqual([10, 20]);
    expect(readOne(rows.with(2, { ...rows[2], seq: 1e9 })).inputs()).toEqual([10, 20]);
  });

  test('numbers that start again at a later time are new rows', () => {
    const again = log(exchange('three', 30).map((each) => ({ ...each, time: 9000 }))).slice(1);
    expect(readOne([...rows, ...again]).inputs()).toEqual([10, 20, 30]);
  });

  test('a gap is reported even while packed rows are being skipped', () => {
    const step = (number) => [
      event('step/start', { step: number }),
      ...['a', 'b'].map((piece) => event('text-chunks', { step: number, texts: [piece] })),
      reply('ab', 10, { step: number }),
    ];
    expect(readOne(log([...step(1), ...step(2)]).toSpliced(4, 1)).notices).toEqual([
      { code: 'rows-missing', count: 2 },
    ]);
  });

  test('a log without its header is read, and is still known for a copy', () => {
    expect(readOne(rows.slice(1))).toMatchObject({ figures: { requests: 2 }, notices: [{ code: 'header-missing' }] });
    expect(readOne(rows.slice(1), rows).inputs()).toEqual([10, 20]);
  });

  test('a newer version is read with a notice', () => {
    expect(readOne(log(exchange('a', 5), { version: 9 })).notices).toEqual([
      { code: 'newer-version', found: 9, known: 4 },
    ]);
  });

  test.each([-3, '12', 1.5, {}, 1e30])('a cache count of %j makes that input unknown', (bad) => {
    const session = readOne(log([...exchange('one', usage(10, bad)), ...exchange('two', 20)]));
    expect(session.figures.totalSent).toEqual({ basis: 'at-least', value: 20 });
    expect(session.notices).toContainEqual({ code: 'usage-invalid', count: 1 });
  });
});
