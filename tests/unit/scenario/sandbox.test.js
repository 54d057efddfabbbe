import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isTestFile, testRunner } from '../../../src/scenario/sandbox/run-tests.ts';

const HEAD = `import test, { describe, it, before, beforeEach, afterEach } from 'node:test';
import assert from 'node:assert/strict';
import loose, { deepStrictEqual } from 'node:assert';
`;

const BODIES = [
  'assert.equal(1, "1")',
  'loose.equal(1, "1")',
  'assert.equal(NaN, NaN)',
  'assert.equal(0, -0)',
  'assert.notEqual(1, 2)',
  'assert(0)',
  'assert.ok([])',
  'assert.fail()',
  'assert.ifError(0)',
  'assert.deepEqual({ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] })',
  'assert.deepEqual({ a: 1 }, { a: "1" })',
  'loose.deepEqual({ a: 1 }, { a: "1" })',
  'assert.deepEqual({ a: undefined }, {})',
  'assert.deepEqual([], {})',
  'assert.deepEqual([, 1], [undefined, 1])',
  'deepStrictEqual(new (class A {})(), {})',
  'loose.deepEqual(new (class A {})(), {})',
  'assert.deepEqual(new Set([1, { a: 1 }]), new Set([{ a: 1 }, 1]))',
  'assert.deepEqual(new Map([[1, 2]]), new Map([[1, 3]]))',
  'assert.deepEqual(new Date(1), new Date(2))',
  'assert.deepEqual(/a/, /a/g)',
  'assert.deepEqual(new Error("a"), new Error("b"))',
  'const a = {}, b = {}; a.self = a; b.self = b; assert.deepEqual(a, b)',
  'assert.notDeepEqual([1], [1])',
  'assert.match("abc", /b/)',
  'assert.doesNotMatch("abc", /b/)',
  'assert.throws(() => {})',
  'assert.throws(() => null.x, TypeError)',
  'assert.throws(() => null.x, RangeError)',
  'assert.throws(() => { throw new Error("boom") }, /^Error: boom$/)',
  'assert.throws(() => { throw new Error("boom") }, { message: /oo/, name: "Error" })',
  'assert.throws(() => { throw new Error("boom") }, (error) => error.message)',
  'assert.doesNotThrow(() => null.x)',
  'await assert.rejects(async () => null.x, TypeError)',
  'await assert.rejects(Promise.resolve())',
  'await new Promise((resolve) => setTimeout(resolve, 5)); assert.equal(1, 2)',
  'throw undefined',
  't.skip()',
  'await t.test("good child", () => {}); await t.test("bad child", () => assert.fail())',
];

const WORKSPACE = {
  'package.json': '{"type": "module"}',
  'asserts.test.mjs': HEAD + BODIES.map((body, index) => `test('case ${index}', async (t) => { ${body} });`).join('\n'),
  'test/suites.js': `${HEAD}
    import { readFileSync } from 'node:fs';
    import { double } from '../lib/maths.js';
    import data from '../lib/data.json' with { type: 'json' };
    const log = [];
    const awaited = await Promise.resolve(4);
    describe('outer', () => {
      before(() => log.push('before'));
      beforeEach(() => log.push('each'));
      afterEach(() => log.push('after'));
      it('imports', () => assert.equal(double(data.n), awaited));
      describe('inner', () => it('hooks', () => assert.equal(log.join(), 'before,each,after,each')));
      it.skip('skipped', () => assert.fail());
      it('planned', { todo: true }, () => assert.fail());
    });
    describe('broken hook', () => {
      beforeEach(() => assert.fail());
      it('after a broken hook', () => {});
    });
    test('reads', () => assert.equal(readFileSync('lib/data.json', 'utf8'), '{"n": 2}'));
    test('callback', (t, done) => setTimeout(done, 1));
    test('callback error', (t, done) => done(new Error('no')));
    test('throws in a timer', () => new Promise(() => setTimeout(() => assert.fail(), 1)));
    test('recursion', () => (function deeper() { deeper(); })());
    test(function named() {});`,
  'lib/maths.js': 'export const double = (n) => 2 * n;',
  'lib/data.json': '{"n": 2}',
  'lib/testing.js': 'throw new Error("not a test file");',
  'syntax.test.js': 'export const = ;',
  'missing-test.js': "import './nowhere.js';",
  'no-export_test.js': "import { triple } from './lib/maths.js';",
  'test-empty.js': '',
};

const REPORTER = `export default async function* (events) {
  for await (const { type, data } of events) {
    if (!/^test:(pass|fail)$/.test(type) || data.details.type === 'suite' || data.skip || data.todo) continue;
    yield data.name.replace(process.cwd() + '/', '') + ' ' + (type === 'test:pass') + '\\n';
  }
}`;

const run = (files, runTests = testRunner()) =>
  runTests(new Map(Object.entries(files)), Object.keys(files).filter(isTestFile));

test('every verdict is the one that node --test gives', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'verdicts-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries({ ...WORKSPACE, 'reporter.js': REPORTER })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const real = spawnSync(process.execPath, ['--test', '--test-reporter=./reporter.js'], { cwd, encoding: 'utf8' });
  const expected = real.stdout.trim().split('\n');
  const { results, skipped } = await run(WORKSPACE);

  expect(expected.length).toBeGreaterThan(BODIES.length);
  expect(results.map(({ name, passed }) => `${name} ${passed}`).sort()).toEqual(expected.sort());
  expect(skipped).toBe(3);
});

test.each([
  ['an endless loop', 'for (;;);', /time limit/],
  ['a loop that catches', 'for (;;) try { for (;;); } catch {}', /time limit/],
  ['endless promises', 'for (;;) await 0;', /time limit/],
  ['endless timers', 'await new Promise(() => setInterval(() => {}, 1));', /time limit/],
  ['a backtracking pattern', '/^(a+)+$/.test("a".repeat(50) + "!");', /time limit/],
  ['a promise that never settles', 'await new Promise(() => {});', /never finished/],
  ['a memory hog', 'const all = []; for (;;) all.push(new Uint8Array(1e7));', /memory/],
  ['a hoard of small objects', 'const all = []; for (;;) all.push({ text: "x".repeat(500) });', /memory/],
  ['deeply nested data', 'JSON.parse("[".repeat(1e6));', /stack/],
  ['the network', 'await fetch("/");', /fetch.* not defined/],
  ['the process', 'await import("node:child_process");', /Cannot import 'child_process'/],
])('%s fails its test, keeps earlier results and spoils no later run', async (_, body, message) => {
  const { results } = await run({
    'a.test.mjs': `${HEAD} test('first', () => {}); test('second', async () => { ${body} });`,
    'b.test.mjs': `${HEAD} test('later', () => {});`,
  });
  expect(results).toEqual([
    { name: 'first', passed: true },
    { name: 'second', passed: false, message: expect.stringMatching(message) },
    { name: 'later', passed: true },
  ]);
});

test('a file runs again only when something that it read has changed', async () => {
  let runs = 0;
  const runTests = testRunner(() => runs++);
  const files = { 'a.test.mjs': `${HEAD} import { n } from './n.mjs'; test('n', () => assert.equal(n, 1));` };
  const verdict = async (more) => (await run({ ...files, ...more }, runTests)).results[0].passed;
  expect(await verdict({})).toBe(false);
  expect(await verdict({ 'n.mjs': 'export const n = 1;' })).toBe(true);
  expect(await verdict({ 'n.mjs': 'export const n = 1;', 'notes.md': '' })).toBe(true);
  expect(await verdict({ 'n.mjs': 'export const n = 2;' })).toBe(false);
  expect(runs).toBe(3);
});
