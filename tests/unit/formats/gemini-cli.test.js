import { expect, test } from 'vitest';
import * as gemini from './gemini-cli-rows.js';
import { call } from './qwen-code-rows.js';
import { orders, readOne } from './read.js';

const { context, copy, document, exchange, log, reply, results, step, summary, toolCall, user } = gemini;
const repair = [user('u', 'go'), ...step('a', 100), reply('r', 'done', 120)];
const marksOf = ({ main }) => main.marks.map(({ kind }) => kind);

test('a reply that is written three times is one request, with its thoughts in the output', () => {
  const tokens = { input: 120, cached: 100, output: 5, thoughts: 20, tool: 3, total: 148 };
  const session = readOne(log([context, ...repair.slice(0, -1), reply('r', 'done', 0, { tokens })]));
  expect(session).toMatchObject({ ends: ['completed'], outcomes: ['ok'], notices: [], content: { project: '/w' } });
  expect(session.inputs()).toEqual([100, 120]);
  expect(session.main.requests[1].usage).toMatchObject({ uncachedInput: 20, cacheRead: 100, output: 25 });
});

test("the client's own text starts no turn", () => {
  const own = ['System: Please continue.', '<hook_context>x', 'I ran the following shell command:\nls', '/stats'];
  const session = readOne(
    log([...repair, ...own.map((text) => user(text, text)), ...exchange('<state_snapshot>?', 130)]),
  );
  expect(session.turns).toHaveLength(2);
  expect(marksOf(session)).toEqual([]);
});

test('a prompt that is taken back with no answer is a failed turn, and no rewind', () => {
  const session = readOne(log([...exchange('1', 100), user('u2', '2'), { $rewindTo: 'u2' }, ...exchange('3', 110)]));
  expect(session.ends).toEqual(['completed', 'error', 'completed']);
  expect(session.sent(1)).toEqual(['user 1', 'assistant re 1', 'user 3']);
  expect(marksOf(session)).toEqual([]);
});

const masked = [user('c1', 'go'), copy('c2', [call('a')]), results('c3', 'a', 'cut'), copy('c4', 'done')];

test.each([
  ['a patch', [{ $patch: { updates: [{ id: 'ta', content: masked[2].content }] } }]],
  ['copies and a list', [...masked, { $set: { messages: masked } }]],
  ['copies and a removal', [...masked, { $patch: { removeIds: ['u', 'ra', 'ta', 'r'] } }]],
])('a result that is masked by %s is pruned, and nothing counts twice', (_, records) => {
  const session = readOne(log([...repair, ...records, ...exchange('2', 90)]));
  expect(session.sent(2)).toEqual([...session.sent(1).with(2, 'result cut'), 'assistant done', 'user 2']);
  expect([session.turns.length, session.calls.length, marksOf(session)]).toEqual([2, 1, ['prune']]);
});

test('a summary that is copied is no second compaction', () => {
  const copies = [{ ...summary('S')[0], id: 'S2' }, copy('a2', 'Got it.'), user('x', '2'), copy('y', 're 2')];
  const records = [
    ...repair,
    { $set: { messages: summary('S') } },
    ...exchange('2', 50),
    { $set: { messages: copies } },
  ];
  expect(marksOf(readOne(log([...records, ...exchange('3', 60)])))).toEqual(['compaction']);
});

test('a compaction whose last line is lost still counts no prompt twice', () => {
  const session = readOne(log([...repair, ...summary('S'), ...masked, ...exchange('2', 90)]));
  expect([session.turns.length, marksOf(session)]).toEqual([2, ['compaction']]);
});

test('a call that was written after another had ended is from a request whose usage is lost', () => {
  const [start, end] = [1.8e12, new Date(1.8e12 + 50).toJSON()];
  const toolCalls = [0, 1, 90].map((ms) => toolCall(`read_${start + ms}_0`, { timestamp: end }));
  const session = readOne(document([user('u', 'go'), reply('a', '', 100, { toolCalls }), reply('b', 'done', 150)]));
  expect(session.main.requests.map(({ reply }) => session.messages[reply].calls?.length)).toEqual([2, 1, undefined]);
  expect(session.notices).toEqual([{ code: 'usage-missing', count: 1 }]);
});

test('calls that a note parts from their reply still belong to it', () => {
  const refusal = { status: 'cancelled', output: '[Operation Cancelled] Reason: User denied execution.' };
  const calls = reply('b', '', 0, { tokens: undefined, toolCalls: [toolCall('a', refusal)] });
  const session = readOne(
    log([user('u', 'go'), reply('a', 'look', 100), { id: 'i', type: 'info', content: '' }, calls]),
  );
  expect([session.inputs(), session.outcomes]).toEqual([[100], ['denied rejected']]);
});

test.each([
  ['run_shell_command', 'Output: no\nExit Code: 1\nProcess Group PGID: 7', 'error'],
  ['run_shell_command', '<untrusted_context>\nOutput: no\nExit Code: 127\n</untrusted_context>', 'error'],
  ['run_shell_command', 'Error: (none)\nExit Code: 2\nSignal: (none)\nBackground PIDs: (none)', 'error'],
  ['run_shell_command', 'Error: (none)\nExit Code: 0\nSignal: (none)', 'ok'],
  ['run_shell_command', 'Output: an old run\nExit Code: 1\nand this one\nProcess Group PGID: 7', 'ok'],
  ['read_file', 'Output: no\nExit Code: 1', 'ok'],
])('a command fails by its exit code, though its status is success: %s %j', (name, output, outcome) => {
  const result = [{ functionResponse: { id: 'a', name, response: { output } } }];
  const called = [user('u', 'go'), reply('r', '', 100, { toolCalls: [toolCall('a', { name, result })] })];
  expect(readOne(document(called)).outcomes).toEqual([outcome]);
  expect(readOne(log([...called, { id: 't', type: 'user', content: result }])).outcomes).toEqual([outcome]);
});

test('the files of one session give one session, in any order', () => {
  const later = (seconds) => ({ startTime: new Date(1e6 + 1000 * seconds).toJSON() });
  const old = exchange('1', 100);
  const files = [
    document(old),
    log([...old, ...exchange('2', 110)]),
    log([context], later(1)),
    log(exchange('3', 40), later(2)),
  ];
  for (const order of orders(files)) {
    const session = readOne(...order);
    expect([session.inputs(), session.sent(2), session.notices]).toEqual([[100, 110, 40], ['user 3'], []]);
  }
});

test('a subagent is found by its call, or else by its folder', () => {
  const id = 'd191b9b7-e359-4bc6-acbe-ea14410e64d2';
  const parent = (agentId) =>
    log([user('u', 'go'), ...step('a', 100, { name: 'invoke_agent', input: { prompt: 'task' }, agentId })], {
      sessionId: id,
    });
  const rows = log([user('t', 'task'), ...step('z', 10, { name: 'complete_task' })], {
    sessionId: 'k',
    kind: 'subagent',
  });
  for (const files of [
    [parent('k'), rows],
    [parent(), { path: `chats/${id}/k.jsonl`, rows }],
  ]) {
    const { threads, notices } = readOne(...files);
    expect([threads[1], notices]).toMatchObject([{ startedBy: 0, pending: false }, []]);
  }
  expect(readOne(parent('k')).notices).toEqual([{ code: 'subagents-missing', count: 1 }]);
});

test('the same layout with replies named qwen is an early Qwen Code log', () => {
  const session = readOne(document([user('u', 'go'), reply('r', 'ok', 100, { type: 'qwen' })]));
  expect([session.format, session.inputs()]).toEqual(['qwen-code', [100]]);
});

test('a message of an unknown type is skipped, with a notice only if it was paid for', () => {
  expect(readOne(log([...repair, { id: 'n', type: 'hint', content: 'x' }])).notices).toEqual([]);
  const session = readOne(log([...repair, reply('n', 'x', 130, { type: 'other' })]));
  expect([session.inputs(), session.notices]).toEqual([[100, 120], [{ code: 'rows-malformed', count: 1 }]]);
});
