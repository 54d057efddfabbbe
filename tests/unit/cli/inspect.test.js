import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines } from '../logs/kit.js';

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'inspect-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** As npm runs it: in the project's root, with the person's folder in INIT_CWD. */
const inspectWith = (env, ...args) =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'inspect', ...args], {
    env: { ...process.env, TZ: 'UTC', ...env },
    encoding: 'utf8',
  });
const inspect = (folder, ...args) => inspectWith({ INIT_CWD: folder }, ...args);

const line = (n, type, message) => ({
  type,
  message: { role: type, ...message },
  sessionId: 'SECRET',
  cwd: '/home/SECRET',
  uuid: `u${n}`,
  parentUuid: n ? `u${n - 1}` : null,
  timestamp: `2026-03-04T05:06:0${n}.000Z`,
});
const reply = (n, content, input_tokens, cache_read_input_tokens) =>
  line(n, 'assistant', {
    id: `m${n}`,
    model: 'SECRET',
    content: [content],
    stop_reason: 'end_turn',
    usage: { input_tokens, cache_read_input_tokens, cache_creation_input_tokens: 0, output_tokens: 20 },
  });
const log = jsonLines([
  line(0, 'user', { content: 'SECRET' }),
  reply(1, { type: 'tool_use', id: 't', name: 'SECRET', input: {} }, 1000, 0),
  line(2, 'user', { content: [{ type: 'tool_result', tool_use_id: 't', content: 'SECRET' }] }),
  reply(3, { type: 'text', text: 'SECRET' }, 250, 1000),
]);

test('the table gives each figure with its basis', () => {
  const { status, stdout } = inspect(folderOf({ 'logs/SECRET.jsonl': log, 'logs/notes.txt': 'notes' }), 'logs');
  expect(status).toBe(0);
  // 1,000 + 1,250 sent, of which 1,250 for the first time and 1,000 from the cache.
  expect(stdout.replace(/\nWhere the money went[^]*do not add up\.\n/, '').split('\n')).toEqual([
    'Session: claude-code, started 2026-03-04 05:06 UTC',
    '  Turns                    1',
    '  Model requests           2',
    '  Tool calls               1',
    '  Tool errors              0',
    '  Total sent (tokens)  2,250  reported',
    '  Resend factor         1.8×  reported',
    '  Cache hit rate       44.4%  reported',
    '  Cost                     -  no price for its model',
    '  Unpriced requests        2  left out of the cost',
    expect.stringMatching(/^ {2}Largest: request 2, 1,250 tokens\. It came last/),
    '',
    'Skipped 1 file.',
    '',
  ]);
});

test('the table says what a priced session cost, and which request cost most', () => {
  const priced = log.toString().replaceAll('"model":"SECRET"', '"model":"claude-sonnet-4-5"');
  const { stdout } = inspect(folderOf({ 'log.jsonl': priced }), 'log.jsonl');
  // For each million: 1,250 uncached at $3, 1,000 cached at $0.30 and 40 out at $15.
  expect(stdout).toMatch(/Cost +US\$0\.00465 {2}a lower bound/);
  expect(stdout).toContain('Most expensive: request 1, US$0.0033.');
});

test('one session gives its causes, and names a tool only when asked to', () => {
  const folder = folderOf({ log: log.toString().replaceAll('"model":"SECRET"', '"model":"claude-sonnet-4-5"') });
  const { stdout } = inspect(folder, 'log');
  expect(stdout).toMatch(/Where the money went\n +≈US\$[\d.]+ +[\d.]+% {2}System prompt and tools\n/);
  expect(stdout).toContain('Tool 1:');
  expect(inspect(folder, '--names', 'log').stdout).toContain('SECRET:');

  const json = inspect(folder, '--json', '--names', 'log').stdout;
  expect(json).not.toContain('SECRET');
  const [{ cost, causes, costByCause }] = JSON.parse(json).sessions;
  expect(causes.ranked.reduce((all, { amount }) => all + amount, 0)).toBeCloseTo(cost.usd, 8);
  expect(costByCause).toEqual(Object.fromEntries(causes.ranked.map(({ kind, amount }) => [kind, amount])));
});

test('a partly priced session says how much is left out, and standard error names the model', () => {
  const folder = folderOf({ log: log.toString().replace('"model":"SECRET"', '"model":"claude-sonnet-4-5"') });
  const { stdout, stderr } = inspect(folder, 'log');
  expect(stdout).toMatch(/Unpriced requests +1 /);
  expect(stderr).toMatch(/^No price for the model "SECRET" \(1 request\)\.\nUse --price/);
  const [{ cost }] = JSON.parse(inspect(folder, '--json', 'log').stdout).sessions;
  expect(cost).toEqual({ usd: 0.0033, unpricedRequests: 1 });
});

test.each([
  ['secret=claude-sonnet-4.5', /US\$0\.00465 .*API prices/],
  ['SECRET=3,0.3,3.75,15', /US\$0\.00465 .*your own prices/],
  ['SECRET=2,10', /US\$0\.0049 /],
])('--price %s gives a model its price', (price, cost) => {
  const result = inspect(folderOf({ log }), '--price', price, '--price', 'other=1,1', 'log');
  expect(result).toMatchObject({ stdout: expect.stringMatching(cost), stderr: '' });
});

test('the JSON lists requests and notices, and holds no text or path', () => {
  const { stdout } = inspect(folderOf({ 'SECRET.jsonl': `${log}{"SECRET\n` }), '--json', 'SECRET.jsonl');
  expect(stdout).not.toContain('SECRET');
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    sessions: [
      {
        format: 'claude-code',
        turns: 1,
        toolCalls: 1,
        cost: { usd: null, unpricedRequests: 2 },
        figures: { totalSent: { basis: 'reported', value: 2250 } },
        requests: [
          { role: 'main', uncachedInput: 1000, cacheRead: 0, cacheWrite: 0, output: 20 },
          { role: 'main', uncachedInput: 250, cacheRead: 1000, cacheWrite: 0, output: 20 },
        ],
        notices: [{ code: 'broken-lines', count: 1, firstLine: 5 }],
      },
    ],
  });
});

test('an estimate is never given as reported usage', () => {
  const chat = JSON.stringify([
    { role: 'user', content: 'Hello' },
    { role: 'assistant', content: 'Hi' },
  ]);
  const [session] = JSON.parse(inspect(folderOf({ chat }), '--json', 'chat').stdout).sessions;
  expect(session.requests).toMatchObject([{ uncachedInput: null, output: null, messagesSent: 1 }]);
  expect(session.requests[0].estimatedInput).toBe(session.figures.totalSent.value);
  expect(session.figures.totalSent.basis).toBe('estimated');
});

test('a file counts once, however many names and links lead to it', () => {
  const folder = folderOf({ 'a/session.jsonl': log, 'a/notes.txt': 'notes' });
  symlinkSync(folder, join(folder, 'a/up'));
  symlinkSync('itself', join(folder, 'a/itself'));
  symlinkSync('nowhere', join(folder, 'a/dangling'));
  const { sessions, skipped } = JSON.parse(inspect(folder, '--json', '.', 'a').stdout);
  expect([sessions.length, sessions[0].notices, skipped]).toEqual([1, [], 1]);
});

test.each([
  [['notes.txt'], /^notes\.txt: This is plain text.*~\/\.claude\/projects/],
  [['session.jsonl', 'typo.jsonl'], /^typo\.jsonl: There is no such file or folder\./],
  [['--price', 'acme', 'session.jsonl'], /needs a model/],
  [['--price', 'acme=gpt-99', 'session.jsonl'], /gpt-99 is not in the price list/],
  [['--price', 'acme=1,2,3', 'session.jsonl'], /2, 4 or 5 numbers/],
  [['--price', 'acme=1,-2', 'session.jsonl'], /2, 4 or 5 numbers/],
  [['--since', '2026-02-30', 'session.jsonl'], /Use a date that exists/],
  [['--since', '20260305', '--until', '20260304', 'session.jsonl'], /2026-03-05 is after --until 2026-03-04/],
  [['--json', '--since', '2026-03-05', 'session.jsonl'], /request on or after 2026-03-05\.\n.* on 2026-03-04/],
  [['--top', '0', 'session.jsonl'], /1 or more/],
  [['--session', '2', 'session.jsonl'], /These logs hold 1 session,/],
  [[], /missing required argument/],
])('%j exits with 2 and says why', (args, message) => {
  const result = inspect(folderOf({ 'notes.txt': 'notes', 'session.jsonl': log }), ...args);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test("a file's name cannot put control characters on the terminal", () => {
  const { stderr } = inspect(folderOf({ 'a\x1b[2J\x9b\u202e\nb': 'notes' }), '.');
  expect(stderr).toMatch(/^a\\u\{1b\}\[2J\\u\{9b\}\\u\{202e\}\\u\{a\}b: This is plain text/);
});

/** Three sessions, on 4, 5 and 6 March. The last has no price, and each of the others costs US$0.00465. */
function threeDays() {
  const on = (day, model) =>
    log
      .toString()
      .replaceAll('03-04', `03-0${day}`)
      .replace(/"([um]\d|t)"/g, `"$1-${day}"`)
      .replaceAll('"sessionId":"', `"sessionId":"${day}`)
      .replaceAll('"model":"SECRET"', `"model":"${model}"`);
  return folderOf({ a: on(4, 'claude-sonnet-4-5'), b: on(5, 'claude-sonnet-4-5'), c: on(6, 'acme') });
}

test('several sessions give a table whose cut rows and total add up, with nothing private', () => {
  const { stdout, stderr } = inspect(threeDays(), '--top', '1', '.');
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    '3 sessions, from 2026-03-04 to 2026-03-06',
    '  Session  Started           Agent        Requests  Tokens sent  Output        Cost  Unpriced',
    '  1        2026-03-04 05:06  claude-code         2        2,250      40  US$0.00465         0',
    '  2 more                                         4        4,500      80  US$0.00465         2',
    '  Total                                          6        6,750     120   US$0.0093         2',
  ]);
  expect(stdout).toContain('Where the money went');
  expect(stdout).not.toMatch(/SECRET|acme/);
  expect(stderr).toMatch(/^No price for the model "acme" \(2 requests\)/);
});

test('a project is named only with --names, and never in the JSON', () => {
  const folder = threeDays();
  expect(inspect(folder, '--by', 'project', '.').stdout).toMatch(/Project 1 +3 +6 /);
  expect(inspect(folder, '--by', 'project', '--names', '.').stdout).toMatch(/Project 1 +3 +6 .* \/home\/SECRET\n/);
  expect(inspect(folder, '--by', 'project', '--names', '--json', '.').stdout).not.toContain('SECRET');
});

test('dates choose whole sessions in the JSON, and --session reports on one of them', () => {
  const folder = threeDays();
  const all = JSON.parse(inspect(folder, '--json', '.').stdout);
  const chosen = JSON.parse(inspect(folder, '--json', '--since', '20260305', '--until', '2026-03-05', '.').stdout);
  expect(Object.keys(all)).toEqual(['version', 'sessions', 'skipped']);
  expect(chosen.sessions).toEqual([{ ...all.sessions[1], number: 2 }]);
  expect(chosen.overview.total).toMatchObject({ sessions: 1, requests: 2, cost: all.sessions[1].cost });
  expect(inspect(folder, '--session', '2', '.').stdout).toMatch(/^Session 2 of 3: claude-code, started 2026-03-05/);
});

test('a session starts at the same local time in the table and in its report', () => {
  const env = { INIT_CWD: threeDays(), TZ: 'America/St_Johns' };
  expect(inspectWith(env, '.').stdout).toContain('2026-03-04 01:36');
  expect(inspectWith(env, '--session', '1', '.').stdout).toContain('started 2026-03-04 01:36 UTC-03:30\n');
});

test('the JSON stays JSON whatever a model is called', () => {
  const model = 'a\u200b\x7f\u{e0001}b';
  const folder = folderOf({ log: log.toString().replaceAll('"model":"SECRET"', `"model":"${model}"`) });
  const { stdout } = inspect(folder, '--json', '--by', 'model', 'log');
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).overview.rows[0].key).toBe(model);
});

test('a narrow terminal loses minor columns, and no word is cut', () => {
  const narrow = { INIT_CWD: threeDays(), NODE_OPTIONS: '--import=data:text/javascript,process.stdout.columns=50' };
  const table = inspectWith(narrow, '.').stdout;
  expect(table).toMatch(/Session +Started +Cost +Unpriced\n {2}1 +2026-03-04 05:06 +US\$0\.00465 +0\n/);
  const report = inspectWith(narrow, 'a').stdout;
  expect(report.split(/\s+/)).toEqual(inspect(narrow.INIT_CWD, 'a').stdout.split(/\s+/));
  expect(`${table}${report}`).not.toMatch(/.{51}/);
});
