import { expect, test } from 'vitest';
import { call, exchange, log, reply, result, system, usage, user } from './pi-rows.js';
import { orders, read, readOne, text } from './read.js';

const PARENT = '01a2d630-ac1b-765d-b6e9-9fc42624ec89';
const forkOf = (entries, id, copied) =>
  log(entries, { id, parentSession: `C:\\s\\1_${PARENT}.jsonl`, timestamp: new Date(1e6 + 1000 * copied).toJSON() });
const repair = [user('go'), reply([call('a')], 100), result('a', 'out'), reply('done', 120)];

test('a turn has its requests, its call and its project', () => {
  const counts = { input: 3, output: 9, cacheRead: 20, cacheWrite: 10, cacheWrite1h: 4 };
  const session = readOne(log([...repair.slice(0, 3), reply('done', 0, { usage: counts })]));
  expect(session).toMatchObject({ format: 'pi', ends: ['completed'], outcomes: ['ok'], notices: [] });
  expect(session.content.project).toBe('/w');
  expect(session.main.requests[1]).toMatchObject({
    model: 'p/m',
    usage: { uncachedInput: 3, cacheRead: 20, cacheWrite: 10, cacheWrite1h: 4, output: 9 },
  });
});

test('a later system message changes only the sections and tools that it names', () => {
  const session = readOne(
    log([
      system({ sections: { a: 'A', b: 'B' }, toolsAdded: [{ name: 'read' }, { name: 'bash' }] }),
      ...exchange('1', 100),
      system({ sections: { a: null, c: 'C' }, toolsRemoved: [{ name: 'bash' }] }),
      ...exchange('2', 100),
    ]),
  );
  expect([session.sent(0)[0], session.sent(1)[0]]).toEqual(['system A\n\nB', 'system B\n\nC']);
  expect([0, 1].map((request) => session.sent(request)[1].includes('bash'))).toEqual([true, false]);
});

test('a request that broke off is paid for and not sent again', () => {
  const session = readOne(
    log([
      user('1'),
      reply([], 0, { stopReason: 'error' }),
      { type: 'context_edit', targetId: 'e1', replacement: null },
      reply([text('half'), call('a')], 100, { stopReason: 'aborted' }),
      ...exchange('2', 110),
    ]),
  );
  expect(session).toMatchObject({ ends: ['aborted', 'completed'], outcomes: ['unanswered'], notices: [] });
  expect(session.main).toMatchObject({ failedAttempts: [{ before: 0 }], marks: [] });
  expect(session.inputs()).toEqual([100, 110]);
  expect(session.sent(1)).toEqual(['user 1', 'user 2']);
});

test('an edit shortens a result on its own branch only', () => {
  const edit = { type: 'context_edit', targetId: 'e2', replacement: { content: 'cut' } };
  const session = readOne(
    log([...repair, edit, ...exchange('2', 90), { ...user('3'), parentId: 'e3' }, reply('', 130)]),
  );
  expect([session.sent(2)[2], session.sent(3)[2]]).toEqual(['result cut', 'result out']);
  expect(session.main.marks.map(({ kind }) => kind)).toEqual(['prune', 'rewind']);
  expect(session.messages.filter(({ shortens }) => shortens !== undefined)).toHaveLength(1);
});

test('a compaction that carries what it keeps adds no turn or request', () => {
  const retainedTail = repair.slice(1).map(({ message }) => message);
  const compaction = { type: 'compaction', summary: 'S', retainedTail, usage: usage(70) };
  const session = readOne(log([...repair, compaction, ...exchange('2', 90)]));
  expect(session.sent(2).map((block) => block.split(' ')[0])).toEqual([
    'summary',
    'assistant',
    'result',
    'assistant',
    'user',
  ]);
  expect(session.threads[1]).toMatchObject({ purpose: 'summary', requests: [{ inputTokens: 70, model: 'p/m' }] });
  expect(session.turns).toHaveLength(2);
});

test('version 1 is a list, and its compaction counts lines', () => {
  const entries = [
    ...exchange('1', 100),
    ...exchange('2', 120),
    { type: 'compaction', summary: 'S', firstKeptEntryIndex: 3 },
  ];
  const [header, ...rows] = log([...entries, ...exchange('3', 50)], { version: undefined });
  const old = [header, ...rows.map((row) => ({ ...row, id: undefined, parentId: undefined }))];
  expect(readOne(old).sent(2)).toEqual(['summary S', 'user 2', 'assistant re 2', 'user 3']);
  expect(readOne(old, log(entries)).inputs()).toEqual([100, 120, 50]);
});

test('entries of version 1 that were written in one millisecond are no repeats', () => {
  const [header, ...rows] = log([...exchange('1', 100), ...exchange('2', 120)], { version: undefined });
  const copied = rows.map(({ type, message }) => ({ type, timestamp: header.timestamp, message }));
  expect(readOne([header, ...copied, copied[3]]).inputs()).toEqual([100, 120]);
});

test("a person's command is context, and an extension's message starts a turn only if it is answered", () => {
  const shell = (rest) => ({
    type: 'message',
    message: { role: 'bashExecution', command: 'ls', output: 'a', ...rest },
  });
  const custom = { type: 'custom_message', content: 'ping' };
  const session = readOne(
    log([
      ...exchange('1', 100),
      shell(),
      shell({ excludeFromContext: true }),
      custom,
      ...exchange('2', 120),
      custom,
      reply('pong', 130),
    ]),
  );
  expect(session.sent(1).slice(2)).toEqual(['injected $ ls+a', 'injected ping', 'user 2']);
  expect(session.turns.map(({ prompt }) => prompt !== undefined)).toEqual([true, true, false]);
});

const run = (input) => ({ messages: exchange('task', input).map(({ message }) => ({ ...message, timestamp: input })) });
const delegating = (results) => [
  user('go'),
  reply([call('a', 'subagent')], 100),
  result('a', 'out', { toolName: 'subagent', details: { results }, usage: usage(results.length ? 30 : 0, 0) }),
  reply('done', 120),
];

test("subagents come from their call's result, once", () => {
  const session = readOne(log(delegating([run(10), run(20)])));
  expect(session.threads.slice(1)).toMatchObject(
    [10, 20].map((inputTokens) => ({ startedBy: 0, requests: [{ inputTokens }] })),
  );
  expect(session.notices).toEqual([]);
  expect(readOne(log(delegating([]))).notices).toEqual([]);
  expect(readOne(log(delegating([{}]))).notices).toEqual([{ code: 'subagents-missing', count: 1 }]);
});

test('what forks copy is counted once, in any order and without the parent', () => {
  const shared = delegating([run(10)]);
  const files = [
    log(shared, { id: PARENT }),
    ...['2', '3'].map((id) => forkOf([...shared, ...exchange(id, 100 * id)], id, 4)),
  ];
  // Two forks do not go on in the same millisecond.
  for (const row of files[2].slice(5)) row.message.timestamp++;
  const inputs = (sessions) =>
    sessions.map(({ threads }) => threads.flatMap(({ requests }) => requests.map((each) => each.inputTokens)));
  for (const order of orders(files)) expect(inputs(read(...order))).toEqual([[100, 120, 10], [200], [300]]);
  const alone = read(...files.slice(1));
  expect(inputs(alone)).toEqual([[100, 120, 200, 10], [300]]);
  expect(alone.map(({ notices }) => notices)).toEqual([[{ code: 'fork-alone' }], []]);
});

test('sessions that ran side by side are not taken for copies', () => {
  expect(read(log(repair), log(repair, { id: 't' })).map((session) => session.inputs())).toEqual([
    [100, 120],
    [100, 120],
  ]);
});

test('damage is reported', () => {
  const rows = log(repair);
  expect(readOne(rows.toSpliced(3, 1)).notices).toEqual([{ code: 'rows-missing', count: 1 }]);
  expect(readOne(rows.slice(1)).notices).toEqual([{ code: 'header-missing' }]);
  expect(readOne(log(repair, { version: 4 })).notices).toEqual([{ code: 'newer-version', found: 4, known: 3 }]);
});
