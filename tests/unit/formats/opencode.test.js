import { describe, expect, test } from 'vitest';
import { changedFiles } from '../../../src/analysis/calls/changed-files.ts';
import { changeOf, subjectOf } from '../../../src/analysis/calls/part-summary.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { fileOf } from '../logs/kit.js';
import { exported, one, START_MS, tokens, two } from './opencode-rows.js';
import { orders, read, readOne } from './read.js';

const readExport = (messages, info) => readOne([exported(messages, info)]);

describe.each([
  ['1', one],
  ['2', two],
])('version %s', (_, { user, reply, tool }) => {
  const turn = (said, input) => [user(said), reply(`re ${said}`, tokens(input))];

  test('a tool part is both the call and its result', () => {
    const calls = [
      tool('a', 'read', {}),
      tool('b', 'bash', {}, { metadata: { exit: 1 } }),
      tool('c', 'bash', {}, { status: 'running' }),
    ];
    const session = readExport([user('go'), reply(calls, tokens(100)), reply('bye', tokens(150))]);
    expect(session.sent(1)).toEqual(['user go', 'assistant read {}+bash {}+bash {}', 'result done', 'result done']);
    expect(session.outcomes).toEqual(['ok', 'error', 'unanswered']);
    expect([session.inputs(), session.ends, session.notices]).toEqual([[100, 150], ['completed'], []]);
  });

  test('its file tools are named by their file, and give the changes', () => {
    const patchText = '*** Begin Patch\n*** Add File: b.txt\n+x\n*** End Patch';
    const calls = [
      tool('a', 'edit', { oldString: 'p', newString: 'q', filePath: 'a.txt' }),
      tool('b', 'patch', { patchText }),
    ];
    const session = readExport([user('go'), reply(calls, tokens(100))]);
    const parts = session.content.parts[session.main.requests[0].reply];
    expect(parts.map(subjectOf)).toEqual(['a.txt', 'b.txt']);
    expect(changeOf(parts[0]).map(({ text }) => text)).toEqual(['p', 'q']);
    expect(changedFiles({ session, content: session.content }, 0)).toMatchObject([
      { path: 'a.txt', added: 1, removed: 1 },
      { path: 'b.txt', added: 1, removed: 0 },
    ]);
  });

  test('a fork counts what it copied only if its parent is absent', () => {
    const parent = [exported(turn('a', 100))];
    const time = { created: START_MS + 1500 };
    const fork = [exported([...turn('a', 100), ...turn('b', 150)], { id: 'ses_fork', time })];
    for (const files of orders([parent, fork, parent])) {
      expect(read(...files).map((each) => [each.inputs(), each.notices])).toEqual([
        [[100], []],
        [[150], []],
      ]);
    }
    expect(readOne(fork)).toMatchObject({ figures: { requests: 2 }, notices: [{ code: 'fork-alone' }] });
  });

  test('subagents that began in the same millisecond are no copies, and each is tied to its call', () => {
    const calls = [...'ab'].map((id) => tool(id, 'task', {}, { metadata: { sessionId: `ses_${id}` } }));
    const parent = [exported([user('go'), reply(calls, tokens(100))])];
    const [a, b] = [...'ab'].map((id) => [exported(turn(id, 10), { id: `ses_${id}`, parentID: 'ses_one' })]);
    expect(readOne(b, parent, a).threads.map(({ startedBy, requests }) => [startedBy, requests.length])).toEqual([
      [undefined, 1],
      [0, 1],
      [1, 1],
    ]);
    expect(readOne(parent, b).notices).toEqual([{ code: 'subagents-missing', count: 1 }]);
  });
});

test.each([
  ['a total that holds the reasoning once', '1.1.65', { total: 150 }, 100, 20],
  ['a total that has it apart', '1.19.5', { total: 158 }, 100, 28],
  ['no total, in an early release', '1.1.20', {}, 100, 20],
  ['no total, in version 2', undefined, {}, 100, 28],
  ['an input that still holds the cache', '0.15.8', {}, 70, 20],
  ['an old session that a later release resumed', '0.15.8', { total: 158 }, 100, 28],
  ['a preview build', '0.0.0-dev-202601301847', {}, 100, 20],
])('tokens are read by their release: %s', (_, version, more, uncachedInput, output) => {
  const used = tokens(100, { output: 20, reasoning: 8, cache: { read: 30, write: 0 }, ...more });
  const { user, reply } = version ? one : two;
  const [{ usage }] = readExport([user('go'), reply('ok', used)], { version }).main.requests;
  expect(usage).toEqual({ uncachedInput, cacheRead: 30, cacheWrite: 0, output });
});

describe('version 1', () => {
  const { user, reply, tool, message, step, text } = one;

  test('a sanitised export names no subagent, so each gets the call that was running when it began', () => {
    const hidden = { redacted: 'tool' };
    const task = (id, ms) => tool(id, 'task', hidden, { metadata: hidden, time: { start: ms, end: ms + 50 } });
    const parent = exported([user('go'), reply([task('a', 100), task('b', 200)], tokens(100))]);
    const child = (id, created) => [
      exported([user('x'), reply('y', tokens(7))], { id, parentID: 'ses_one', time: { created } }),
    ];
    const both = readOne([parent], child('ses_b', 210), child('ses_a', 110));
    expect([both.threads.map(({ startedBy }) => startedBy), both.notices]).toEqual([[undefined, 0, 1], []]);
    const later = readOne([parent], child('ses_b', 210));
    expect([later.threads[1].startedBy, later.notices]).toEqual([1, [{ code: 'subagents-missing', count: 1 }]]);
  });

  test('each step of an old message is a request', () => {
    const steps = [...step([tool('a', 'read', {})], tokens(100)), ...step([text('bye')], tokens(150))];
    const session = readExport([user('go'), message(steps, { tokens: tokens(150) })], { directory: '/work/shop' });
    expect([session.inputs(), session.content.project]).toEqual([[100, 150], '/work/shop']);
  });

  test('a command that the person ran is context, and neither a turn nor a request', () => {
    const ran = [
      user('', text('ran', { synthetic: true })),
      message([tool('a', 'bash', {})], { tokens: tokens(0, { output: 0 }) }),
    ];
    const session = readExport([...ran, user('why', text('hidden', { ignored: true })), reply('so', tokens(100))]);
    expect(session.sent(0)).toEqual(['injected ran', 'injected bash {}+done', 'user why']);
    expect(session.figures).toMatchObject({ turns: 1, automaticTurns: 0, toolCalls: 0 });
  });

  test('a pruned result is sent whole until it is pruned', () => {
    const pruned = tool('a', 'read', {}, { time: { compacted: START_MS + 2600 } });
    const session = readExport([
      user('a'),
      reply(pruned, tokens(100)),
      reply('x', tokens(900)),
      user('b'),
      reply('y', tokens(200)),
    ]);
    expect([1, 2].map((request) => session.sent(request)[2])).toEqual([
      'result done',
      'result [Old tool result content cleared]',
    ]);
    expect(session.main.marks).toEqual([{ kind: 'prune', before: 2 }]);
  });

  test('a reply that failed is sent no more, and one that the person stopped is', () => {
    const failing = (said, name) => [user(said), reply(`re ${said}`, tokens(100), { error: { name } })];
    const refused = [user('c'), message([], { error: { name: 'APIError' } })];
    const session = readExport([
      ...failing('a', 'APIError'),
      ...failing('b', 'MessageAbortedError'),
      ...refused,
      ...failing('d', ''),
    ]);
    expect(session.sent(2)).toEqual(['user a', 'user b', 'assistant re b', 'user c', 'user d']);
    expect([session.ends, session.figures.failedAttempts]).toEqual([['error', 'aborted', 'error', 'error'], 1]);
  });

  test('a refusal is told from a failure', () => {
    const errors = ['The user rejected permission to use this specific tool call.', 'EACCES: permission denied: a.txt'];
    const calls = errors.map((error, id) => tool(`${id}`, 'read', {}, { status: 'error', error }));
    expect(readExport([user('go'), reply(calls, tokens(100))]).outcomes).toEqual(['denied rejected', 'error']);
  });

  test('the work after an automatic compaction belongs to the same turn', () => {
    const goOn = user('', text('Continue', { synthetic: true }));
    const session = readExport([
      user('go'),
      reply('a', tokens(900)),
      ...one.compaction('S', { auto: true }),
      goOn,
      reply('b', tokens(50)),
    ]);
    expect(session.sent(1)).toEqual(['summary S', 'injected Continue']);
    expect(session.figures).toMatchObject({ turns: 1, automaticTurns: 0, compactions: 1, auxiliaryRequests: 1 });
  });
});

describe('version 2', () => {
  const { user, reply, idle } = two;

  test('an attached text file is sent as text', () => {
    const files = [{ mime: 'text/plain', data: Buffer.from('預算').toString('base64') }];
    expect(readExport([user('go', { files }), reply('ok', tokens(100))]).sent(0)).toEqual(['user go', 'injected 預算']);
  });

  test('a total that is higher by an undone request is reported, and one that is higher by a title is not', () => {
    const noticesAt = (input) =>
      readExport([user('a'), reply('b', tokens(5000)), idle()], { tokens: tokens(input) }).notices;
    expect([noticesAt(5500), noticesAt(10_600)]).toEqual([[], [{ code: 'total-higher', tokens: 5600 }]]);
  });
});

describe('an export as a file', () => {
  const whole = JSON.stringify(
    exported([100, 150, 200].flatMap((n) => [two.user(`say ${n}`), two.reply('ok', tokens(n))])),
    null,
    2,
  );
  async function readText(text) {
    const [{ session }] = (await readFiles([fileOf('s.json', text)])).recordings;
    return [session.threads[0].requests.map(({ inputTokens }) => inputTokens), session.notices];
  }

  test.each([`Exporting session: ses_one\n${whole}`, `Exporting session: ses_one${whole}`, `${whole}\n${whole}\n`])(
    'is read after the line that the command prints, or twice over: %#',
    async (text) => expect(await readText(text)).toEqual([[100, 150, 200], []]),
  );

  test.each(['\n', '\r\n'])('gives the messages before a cut, with %j', async (lineEnd) => {
    const cut = whole.slice(0, whole.indexOf('say 200')).replaceAll('\n', lineEnd);
    expect(await readText(cut)).toEqual([[100, 150], [{ code: 'cut-short' }]]);
  });

  test('loses only the message that is damaged', async () => {
    const firstLine = whole.split('\n').findIndex((line) => line.includes('say 150')) - 1;
    expect(await readText(whole.replace('say 150', '"'))).toEqual([
      [100, 150, 200],
      [{ code: 'broken-lines', count: 1, firstLine }],
    ]);
  });
});

test('a message of an unknown type is skipped, with a notice only if it was paid for', () => {
  const noticesWith = (other) => readExport([two.user('go'), two.reply('ok', tokens(100)), other]).notices;
  expect(noticesWith({ type: 'model-switched' })).toEqual([]);
  expect(noticesWith({ type: 'other', tokens: tokens(7) })).toEqual([{ code: 'rows-malformed', count: 1 }]);
});
