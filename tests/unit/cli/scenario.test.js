import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scenarioJsonSchema } from '../../../src/scenario/format/json-schema.ts';

const REPAIR = resolve('src/content/scenarios/fix-total.yaml');
const TINY = 'version: 1\ntitle: T\nturns: [{ user: Hi, replies: [say: Hello] }]\n';
const folder = mkdtempSync(join(tmpdir(), 'scenario-'));
const lab = (...args) =>
  spawnSync(process.execPath, [resolve('src/cli/main.ts'), ...args], {
    env: { ...process.env, INIT_CWD: folder },
    encoding: 'utf8',
  });

test('check names the file, line and column of each problem, and goes on to the next file', () => {
  writeFileSync(
    join(folder, 'bad.yaml'),
    'version: 1\ntitle: T\nturns:\n  - user: Hi\n    replies:\n      - sey: Hello\n',
  );
  const { status, stdout, stderr } = lab('scenario', 'check', 'bad.yaml', 'gone.yaml', REPAIR);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^bad\.yaml:6:9: .*sey.*say.*\ngone\.yaml: There is no such file\.\n$/);
  expect(stdout).toContain('ok, 3 paths, 3 requests');
});

test('check says that a quoted version must be a number', () => {
  writeFileSync(join(folder, 'quoted.yaml'), readFileSync(REPAIR, 'utf8').replace('version: 1', 'version: "1"'));
  expect(lab('scenario', 'check', 'quoted.yaml').stderr).toMatch(/^quoted\.yaml:1:1: .*number/);
});

test('check plays each language, since a translation can break alone', () => {
  const source =
    'version: 1\ntitle: T\nfiles: { a.md: x }\nturns:\n  - user: Hi\n    replies:\n      - calls: [read: { file_path: { en: a.md, zh-hant: b.md } }]\n      - say: Done\n';
  writeFileSync(join(folder, 'half.yaml'), source);
  expect(lab('scenario', 'check', 'half.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^half\.yaml:7:/),
  });
});

describe('a test file that cannot run', () => {
  const withTest = (code) =>
    `${TINY}files:\n  a.test.mjs: |\n    import test from 'node:test';\n    test('a', () => {});\n    ${code}\n`;

  test('fails the check on its line, and is only mentioned by an export', () => {
    writeFileSync(join(folder, 'curly.yaml'), withTest('test(“b”, () => {});'));
    const stderr = expect.stringMatching(/^curly\.yaml:8:10: a\.test\.mjs cannot run\..*\n$/);
    expect(lab('scenario', 'check', 'curly.yaml')).toMatchObject({ status: 2, stdout: '', stderr });
    expect(lab('scenario', 'export', 'curly.yaml')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Hello'),
      stderr,
    });
  });

  test('is stopped inside a built-in, and the next file is still checked', () => {
    writeFileSync(join(folder, 'stuck.yaml'), withTest("test('b', () => [].indexOf.call({ length: 2 ** 50 }, 1));"));
    const { status, stdout, stderr } = lab('scenario', 'check', 'stuck.yaml', REPAIR);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^stuck\.yaml:8:\d+: .* after 10 seconds/);
    expect(stdout).toContain('ok, 3 paths');
  });
});

test.each([
  ['a byte order mark and CRLF', `\ufeff${TINY.replaceAll('\n', '\r\n')}`, /^$/],
  ['a byte order mark before the longest text', `\ufeff${`${TINY}#`.padEnd(200_000, '字')}`, /^$/],
  ['a one-file player', readFileSync('tests/fixtures/studio/v1-player.html'), /^$/],
  ['too many characters', `${TINY}#`.padEnd(200_001, 'x'), /longer than 200,000 characters/],
  ['megabytes of Chinese', `${TINY}#`.padEnd(2e6, '字'), /longer than 200,000 characters/],
  ['Latin-1', Buffer.from(TINY.replace('Hello', 'Café'), 'latin1'), /not UTF-8/],
  ['UTF-16', Buffer.from(`\ufeff${TINY}`, 'utf16le'), /not UTF-8/],
  ['a file too tall for the stage', `${TINY}files: { a: "${'\\n'.repeat(5_001)}" }`, /:4:10: .*5,000 lines/],
])('check and export take %s as the page does', (_, content, message) => {
  writeFileSync(join(folder, 'saved'), content);
  const expected = { status: message.test('') ? 0 : 2, stderr: expect.stringMatching(message) };
  for (const command of ['check', 'export']) expect(lab('scenario', command, 'saved')).toMatchObject(expected);
});

test.each([
  ['dsh', 'run.jsonl.zstd'],
  ['claude-code', 'run.zip'],
  ['messages', 'run.json'],
])('a run exported as %s reads back with its three requests', (format, out) => {
  expect(lab('scenario', 'export', REPAIR, '--format', format, '--out', out).status).toBe(0);
  const [session] = JSON.parse(lab('inspect', '--json', out).stdout).sessions;
  expect(session).toMatchObject({ format, turns: 1, toolCalls: 2, figures: { requests: 3 } });
});

test('export overwrites nothing unasked, and can take the denied path', () => {
  writeFileSync(join(folder, 'mine.txt'), 'mine');
  expect(lab('scenario', 'export', REPAIR, '--out', 'mine.txt').status).toBe(2);
  expect(readFileSync(join(folder, 'mine.txt'), 'utf8')).toBe('mine');
  const paths = expect.stringContaining('3: edit: ask; answers deny');
  expect(lab('scenario', 'export', REPAIR, '--path', '0')).toMatchObject({ status: 0, stdout: paths });
  expect(lab('scenario', 'export', REPAIR, '--path', '4')).toMatchObject({ status: 2, stderr: paths });
  expect(lab('scenario', 'export', REPAIR, '--path', '3').stdout).toContain('You declined the edit');
});

test('scenario.schema.json is the current format', () => {
  const schema = JSON.parse(readFileSync('scenario.schema.json', 'utf8'));
  expect(schema, 'run `npm run -s scenario -- schema > scenario.schema.json`').toEqual(scenarioJsonSchema());
  expect(schema.required).toEqual(['version', 'title', 'turns']);
});

test('check plays a unit’s lessons, and gives the lines of the unit’s file', () => {
  const unit = readFileSync('tests/fixtures/units/v1.yaml', 'utf8');
  writeFileSync(join(folder, 'unit.yaml'), unit);
  writeFileSync(join(folder, 'week.yaml'), unit.replace('- say', '- sey').replace('the-loop', 'the-lop'));
  const { status, stdout, stderr } = lab('scenario', 'check', 'week.yaml', 'unit.yaml');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^week\.yaml:14:13: Lesson 2: .*sey.*\nweek\.yaml:15:5: Lesson 3: .*"the-loop"\?\n$/);
  expect(stdout).toBe('unit.yaml: ok, a unit of 3 lessons, 1 of them its own\n');
  expect(lab('scenario', 'export', 'unit.yaml').stderr).toContain('This is a unit');
});
