import { describe, expect, test } from 'vitest';
import { playReplies } from '../../../src/runs/play-replies.ts';
import { WRITERS } from '../../../src/scenario/export/index.ts';
import { DONE, firstRun, oneTurn, playable, problemsOf, readBack, textsOf, yamlOf } from './support.js';

const script = (calls, rest, reply) => oneTurn([{ calls, ...reply }, DONE], rest);
const FAILED = { outcome: 'failed' };
const textOn = ({ files }, path) =>
  files
    .find((file) => file.path === path)
    ?.lines.flatMap(({ change, text }) => (change === 'removed' ? [] : text))
    .join('\n');
const argumentsIn = ({ content }) =>
  content.parts.flat().flatMap((part) => (part.type === 'call' ? [part.arguments] : []));
const basesOf = ({ session }) => session.calls.map(({ basis }) => basis);
/** A scenario whose first call starts on line 7. */
const withCall = (lines, rest = '') =>
  `version: 1\ntitle: T\nturns:\n  - user: Go.\n    replies:\n      - calls:\n${lines.replace(/^/gm, ' '.repeat(10))}\n      - say: Done.\n${rest}`;

describe('a given result', () => {
  const python = { bash: 'python a.py', written: 'ok', changes: { 'a.txt': 'new', 'old.txt': null } };
  const files = { 'a.txt': 'one', 'old.txt': 'old' };

  test('is marked, changes the disk, and is not sent as part of the call', async () => {
    const run = await firstRun(script([python, { bash: 'ls', recorded: '' }, { bash: 'ls' }], { files }));
    expect(textsOf(run, 'result').map((text) => text.trim())).toEqual(['ok', '', 'a.txt']);
    expect(basesOf(run)).toEqual(['written', 'recorded', undefined]);
    expect(textOn(run.disks[1], 'a.txt')).toBe('new');
    expect(run.touched[0]).toEqual(['old.txt', 'a.txt']);
    expect(argumentsIn(run)[0]).toEqual({ command: 'python a.py', description: 'python a.py' });
  });

  test('has no effect and no mark when the call is denied', async () => {
    const rules = { files, policy: { bash: 'ask' }, switches: { bash: ['deny'] } };
    const { runs } = await playable(script([python], rules, { ifDenied: [{ say: 'No.' }] }));
    expect(runs.map((run) => [run.disks.length, ...basesOf(run)])).toEqual([
      [2, 'written'],
      [1, undefined],
      [1, undefined],
    ]);
  });

  test.each([python, { edit: { file_path: 'a.txt', old_string: 'a', new_string: 'b' }, written: 'Edited.' }])(
    'cannot write in a read-only sandbox: %j',
    async (call) => {
      const run = await firstRun(script([call], { files, sandbox: 'read-only' }, { outcome: 'denied' }));
      expect([run.errorCodes[0], run.disks.length, ...basesOf(run)]).toEqual(['FS_SANDBOX_DENIED', 1, undefined]);
    },
  );

  test('can ask to lift the sandbox', async () => {
    const bash = {
      command: 'python a.py',
      description: 'Run',
      sandbox_permissions: 'workspace-write',
      justification: 'To save.',
    };
    const { runs } = await playable(
      script([{ ...python, bash }], { files, sandbox: 'read-only' }, { ifDenied: [{ say: 'No.' }] }),
    );
    expect(runs.map(({ disks }) => disks.length)).toEqual([2, 1]);
  });

  test.each([
    [{ 'b.txt': 'b', 'a.txt/c': 'c' }, 'FS_IO_ERROR'],
    [{ 'old.txt': null, 'lost.txt': null }, 'FS_NOT_FOUND'],
  ])('makes none of %j', async (changes, code) => {
    const run = await firstRun(script([{ ...python, changes }], { files }, FAILED));
    expect([run.errorCodes[0], run.disks.length, run.touched[0]]).toEqual([code, 1, []]);
  });

  test('runs the tests again, and a broken one is blamed on its line', async () => {
    const testOf = (body) =>
      `import assert from 'node:assert'; import test from 'node:test'; test('t', () => ${body});`;
    const call = { ...python, changes: { 'a.test.mjs': testOf('assert.ok(1)') } };
    const run = await firstRun(script([call], { files: { 'a.test.mjs': testOf('assert.ok(0)') } }));
    expect(run.disks.map(({ tests }) => tests[0].passed)).toEqual([false, true]);
    const broken = withCall('- bash: make\n  written: ok\n  changes:\n    a.test.mjs: |\n      let a;\n      let 1;');
    expect(await problemsOf(broken)).toMatchObject([{ code: 'test-cannot-run', line: 12 }]);
  });

  test('of a read allows an edit, until a command changes the file', async () => {
    const [read, edit] = [
      { read: 'a.txt', written: 'one' },
      { edit: { file_path: 'a.txt', old_string: 'n', new_string: 'm' } },
    ];
    const run = await firstRun(script([read, edit, python, structuredClone(edit)], { files }, FAILED));
    expect(run.errorCodes).toEqual({ 3: 'FS_STALE_VERSION' });
  });

  test('can be an error, and stays as it was typed', async () => {
    const yaml = withCall('- bash: make\n  written: 14.20\n  fails: true').replace(
      '- calls:',
      '- outcome: failed\n        calls:',
    );
    const run = await firstRun(yaml);
    expect([textsOf(run, 'result')[0], run.session.calls[0].outcome]).toEqual(['14.20', 'error']);
  });

  test.each([
    ['- bash: make\n  changes: { a: b }', { code: 'needs-result', key: 'changes', line: 8 }],
    ['- bash: make\n  written: No.\n  fails: denied\n  changes: { a: b }', { code: 'misplaced-key', key: 'changes' }],
    ['- bash: make\n  fails: true', { code: 'needs-result', key: 'fails', line: 8 }],
    ['- bash: make\n  written: a\n  recorded: b', { code: 'two-results', line: 9 }],
    ['- bash: make\n  written: a\n  changes:\n    ../a: b', { code: 'bad-path', line: 10 }],
    ['- bash: make\n  writen: a', { code: 'unknown-key', suggestion: 'written', line: 8 }],
    ['- bash: make\n  output: a', { code: 'unknown-key', suggestion: 'written', line: 8 }],
    ['- bash: make\n  written: a\n  change: { a: null }', { code: 'unknown-key', suggestion: 'changes', line: 9 }],
    ['- bash: make\n- written: a', { code: 'result-misplaced', line: 8 }],
    ['- bash:\n    command: python\n    description: Run\n    written: a', { code: 'result-misplaced', line: 10 }],
    ['- bash: python a.py', { code: 'no-continuation', isUnsupported: true, line: 7 }],
    ['- read: a\n  write: b', { code: 'one-tool-per-call', line: 7 }],
    ['- write:\n    file_path: a\n    content: # Title', { code: 'empty', key: 'content', line: 9 }],
    [
      '- write:\n    file_path: a\n    content: { en: a, zh-han: b }',
      { code: 'unknown-key', found: 'zh-han', line: 9 },
    ],
  ])('refuses %j', async (lines, problem) => {
    expect(await problemsOf(withCall(lines))).toMatchObject([problem]);
  });
});

describe('an own tool', () => {
  const parameters = { to: 'Whom.', copies: { description: 'How many.', type: 'number', optional: true } };
  const send = { description: 'Send.', parameters, outbox: true, result: 'Sent.' };
  const ownTools = { send };

  test('is defined for the model, checks its arguments, and fills the outbox only when it works', async () => {
    const calls = [
      { send: 'mei' },
      { send: { to: 'bo', copies: 'two' } },
      { send: 'al', written: 'Full.', fails: true },
    ];
    const run = await firstRun(script(calls, { ownTools, tools: [] }, FAILED));
    expect(run.content.parts.flat().flatMap((part) => part.definition?.parameters ?? [])).toEqual([
      {
        type: 'object',
        properties: {
          to: { type: 'string', description: 'Whom.' },
          copies: { type: 'number', description: 'How many.' },
        },
        required: ['to'],
      },
    ]);
    expect(textsOf(run, 'result')).toEqual(['Sent.', 'Error: invalid arguments: "copies" must be a number', 'Full.']);
    expect([run.outbox, basesOf(run)]).toEqual([[0], ['written', undefined, 'written']]);
  });

  test('sends nothing when it is denied', async () => {
    const rules = { ownTools, policy: { send: 'ask' }, switches: { send: ['deny'] } };
    const { runs } = await playable(script([{ send: 'mei' }], rules, { ifDenied: [{ say: 'No.' }] }));
    expect(runs.map(({ outbox }) => outbox)).toEqual([[0], [], []]);
  });

  test('takes any JSON, and text as it was typed', async () => {
    const call =
      '- send: { to: 007, copies: 2, more: { a: [1, true, null, {}], b: { en: 1.0 } }, limit: x, on: false }';
    const run = await firstRun(withCall(call, `ownTools: ${JSON.stringify(ownTools)}`));
    expect(argumentsIn(run)).toEqual([
      { to: '007', copies: 2, more: { a: [1, true, null, {}], b: '1.0' }, limit: 'x', on: false },
    ]);
  });

  test('looks up its rows, which is computed', async () => {
    const room = {
      description: 'Rooms.',
      parameters: { seats: { description: 'Seats.', type: 'number' } },
      rows: [{ seats: 4 }, { seats: 9 }],
    };
    const run = await firstRun(script([{ room: 9 }], { ownTools: { room } }));
    expect([textsOf(run, 'result'), basesOf(run), run.outbox]).toEqual([['{"seats":"9"}'], [undefined], undefined]);
  });

  test('works for a subagent', async () => {
    const replies = [
      { calls: [{ send: { to: 'mei', copies: 2 } }, { bash: 'make', written: 'Made.', fails: false }] },
      { say: 'Told.' },
    ];
    const run = await firstRun(
      script([{ subagent: { description: 'Tell', prompt: 'Tell.', replies } }], {
        ownTools,
        tools: ['bash', 'subagent'],
      }),
    );
    expect([textsOf(run, 'result'), run.outbox]).toEqual([['Sent.', 'Made.', 'Told.'], [1]]);
  });

  test('can take the name of a built-in tool that is left out', async () => {
    const bash = { description: 'Search.', parameters: { query: 'What.' }, kind: 'search', result: 'None.' };
    const run = await firstRun(script([{ bash: 'cats' }], { ownTools: { bash }, tools: [] }));
    expect([argumentsIn(run), run.session.calls[0].kind]).toEqual([[{ query: 'cats' }], 'search']);
  });

  test.each(Object.keys(WRITERS))('keeps its name and result in a %s export', async (format) => {
    const run = await firstRun(script([{ send: 'mei' }], { ownTools }));
    const files = (await WRITERS[format]())(run, '/w');
    const read = await readBack(files.map(({ path, text }) => [path, text]));
    expect([read.session.calls[0].name, textsOf(read, 'result')]).toEqual(['send', ['Sent.']]);
  });

  const withParameter = (to) => ({ send: { ...send, parameters: { to } } });
  test.each([
    [{ send: { description: 'Send.' } }, { code: 'no-result', tool: 'send' }],
    [{ send: { ...send, rows: [{ to: 'a' }] } }, { code: 'two-results' }],
    [
      { send, read: { description: 'Read.' } },
      { code: 'name-taken', tool: 'read' },
    ],
    [{ 'send mail': send }, { code: 'bad-name' }],
    [{ constructor: send }, { code: 'bad-name' }],
    [withParameter({ description: 'Whom.', optinal: true }), { code: 'unknown-key', suggestion: 'optional' }],
    [withParameter({ en: 'Whom.', 'zh-han': '谁' }), { code: 'unknown-key', found: 'zh-han' }],
  ])('refuses %j', async (tools, problem) => {
    expect(await problemsOf(script([{ send: 'mei' }], { ownTools: tools }, FAILED))).toMatchObject([problem]);
  });
});

describe('a student who is the model', () => {
  const ownTools = {
    diary: { description: 'List.' },
    book: {
      description: 'Book.',
      parameters: { who: { description: 'Whom.', type: 'list' } },
      outbox: true,
      result: 'Booked.',
    },
  };
  const calls = [
    { diary: {}, written: 'Free.' },
    { book: 'Mei' },
    { diary: {}, written: 'Busy.' },
    { bash: 'python a.py', written: 'wrong' },
    { write: { file_path: 'fix', content: 'x' } },
    { bash: 'python a.py', written: 'right', changes: { out: 'y' } },
  ];
  const scenario = script(calls, { ownTools });
  const call = (name, given = {}) => ({ call: { name, arguments: given } });
  const [diary, python] = [call('diary'), call('bash', { command: 'python a.py ', description: 'Mine' })];
  const write = (content) => call('write', { file_path: 'fix', content });
  const play = async (...replies) => (await playReplies(yamlOf(scenario), 'en', [...replies, DONE])).played;
  const resultsOf = ({ blocks }) => blocks.flatMap(({ basis, parts }) => (basis ? parts[0].text : []));

  test('gets the result that was written for the same call on the same files', async () => {
    expect(resultsOf(await play(python, python, write('other'), python))).toEqual(['wrong', 'wrong']);
    const played = await play(write('x'), python);
    expect(resultsOf(played)).toEqual(['right']);
    expect(played.disk.files.map(({ path, basis }) => [path, basis])).toEqual([
      ['fix', undefined],
      ['out', 'written'],
    ]);
  });

  test('uses own tools, and what is recorded plays alike', async () => {
    const played = await play(write('z'), diary, diary, call('book', { who: 'Mei, Bo' }), diary);
    expect(resultsOf(played)).toEqual(['Free.', 'Free.', 'Booked.', 'Busy.']);
    const run = await firstRun(oneTurn(played.turns[0], { ownTools }));
    expect([textsOf(run, 'result').slice(1), argumentsIn(run)[3]]).toEqual([resultsOf(played), { who: ['Mei', 'Bo'] }]);
  });

  test('has the whole script for a clicker, lists included', async () => {
    const lesson = [{ widget: 'be-the-model' }];
    const { parts } = (await playable(script([{ book: { who: ['Mei'] } }], { ownTools, lesson }))).lesson;
    const { script: replies } = parts.find(({ id }) => id === 'be-the-model').data;
    expect(resultsOf(await play(...replies))).toEqual(['Booked.']);
  });

  test('is told when a call has no result', async () => {
    const { blocks } = await play(call('diary', { day: 'Monday' }));
    expect(blocks.at(-1).parts[0].text).toBe('Error: the scenario gives no result for this call');
  });
});
