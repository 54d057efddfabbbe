import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_HAND_IN_BYTES, tidyName, writeHandIn } from '#marking/hand-in.ts';
import { handedWork, handInFileName, standingOn } from '#marking/handed-work.ts';
import { readHandIn } from '#marking/read-hand-in.ts';
import { NO_WORK } from '#outline/work.ts';

const PINNED = readFileSync('tests/fixtures/hand-in-v1.json', 'utf8');
const pinned = JSON.parse(PINNED);
const problemOf = (text) => readHandIn(text).problem?.code;
const changed = (change) => JSON.stringify({ ...pinned, ...change });

describe('version 1', () => {
  test('opens whole, and is what is written', () => {
    expect(readHandIn(PINNED)).toEqual({ ok: true, handIn: pinned });
    expect(writeHandIn(pinned)).toBe(PINNED);
  });

  test.each([
    ['a byte order mark', `\ufeff${PINNED}`],
    ['Windows line ends', PINNED.replaceAll('\n', '\r\n')],
    ['another layout and order', JSON.stringify(Object.fromEntries(Object.entries(pinned).reverse()))],
    ['a key from a later release', changed({ later: true })],
  ])('opens with %s', (_, text) => expect(readHandIn(text).handIn).toEqual(pinned));
});

test.each([
  ['damaged', PINNED.slice(0, -40)],
  ['damaged', changed({ madeAt: 'yesterday' })],
  ['damaged', changed({ work: [pinned.work[0], pinned.work[0]] })],
  ['damaged', changed({ sessions: [{ ...pinned.sessions[0], rows: ['a secret'] }] })],
  ['foreign', ''],
  ['foreign', 'null'],
  ['foreign', readFileSync('public/samples/repair.claude-code.jsonl', 'utf8')],
  ['foreign', JSON.stringify({ text: PINNED }).repeat(2)],
  ['newer-version', changed({ version: 2, work: 'anything' })],
  ['too-large', PINNED.padEnd(MOST_HAND_IN_BYTES + 1)],
])('a file is refused as %s (%#)', (code, text) => expect(problemOf(text)).toBe(code));

test.each(['__proto__', 'constructor', 'toString'])('the name %s does no harm', (name) => {
  const { handIn } = readHandIn(PINNED.replace(/"(q-total|python|unit)"/g, `"${name}"`));
  expect(Object.keys(handIn.work[2].answers)).toEqual([]);
  expect(Object.keys(handIn.code)).toEqual(['javascript']);
  expect(Object.getPrototypeOf(handIn)).toBe(Object.prototype);
  expect(problemOf(PINNED.replace('"build-your-own"', `"${name}"`))).toBe('damaged');
  expect(problemOf(changed({ student: name }))).toBe('damaged');
});

const text = fc.string({ unit: 'binary', minLength: 1 });
const id = text.map((each) => `q-${each}`);
const texts = fc.dictionary(id, text, { noNullPrototype: true });
const fields = { key: id, title: text, revision: text, answers: texts, first: texts, widgets: texts };
const contents = fc.record({
  name: text.map(tidyName),
  student: id,
  madeAt: fc.integer({ min: 0 }).map((seconds) => new Date(seconds * 1000).toISOString()),
  unit: fc.option(text, { nil: undefined }),
  work: fc.uniqueArray(fc.record({ ...fields, finished: fc.uniqueArray(id), isDone: fc.boolean() }), {
    selector: ({ key }) => key,
  }),
  code: fc.option(texts, { nil: undefined }),
  sessions: fc.array(fc.constant(pinned.sessions[0]), { maxLength: 3 }),
});

test('whatever is written is read back', () => {
  return fc.assert(
    fc.property(contents, (written) => {
      expect(readHandIn(writeHandIn(written)).handIn).toEqual({ kind: pinned.kind, version: 1, ...written });
    }),
  );
});

test('a mangled file is refused, or gives a hand-in that can be written and read again', () => {
  const at = fc.nat(PINNED.length);
  const spliced = fc.tuple(at, fc.nat(30), fc.string()).map(([from, length, put]) => {
    return PINNED.slice(0, from) + put + PINNED.slice(from + length);
  });
  const keys = fc.constantFrom(...PINNED.match(/(?<=")[\w-]+(?=":)/g));
  const swapped = fc
    .tuple(keys, fc.jsonValue())
    .map(([key, value]) => JSON.stringify(pinned, (name, own) => (name === key && own !== value ? value : own)));
  return fc.assert(
    fc.property(fc.oneof(spliced, swapped), (file) => {
      const { handIn, problem } = readHandIn(file);
      if (handIn) expect(readHandIn(writeHandIn(handIn)).handIn).toEqual(handIn);
      else expect(['damaged', 'foreign', 'newer-version']).toContain(problem.code);
    }),
    { numRuns: 1000 },
  );
});

test('a name stays on one line, and cannot turn the text around it', () => {
  expect(tidyName(' 陳\u3000大文\n\u202e<b>=1\u0000 ')).toBe('陳 大文 <b>=1');
});

test.each([
  ['陳大文', '迴圈', 'hand-in_陳大文_迴圈.json'],
  ['../CON: "A/B"?. ', '', 'hand-in_CON-A-B.json'],
  ['Jose\u0301 अनिल', 'The loop', 'hand-in_José-अनिल_The-loop.json'],
  ['🙂', '', 'hand-in.json'],
])('the file of %s is named safely', (name, subject, expected) => {
  expect(handInFileName(name, subject)).toBe(expected);
});

test('the longest file name fits every file system', () => {
  expect(Buffer.byteLength(handInFileName('𠮷'.repeat(80), '𠮷'.repeat(200)))).toBeLessThan(250);
});

describe('work on a paper', () => {
  const question = (id, more) => ({ id, options: [{ id: 'a', label: 'A' }], ...more });
  const paper = {
    questions: [question('one'), question('two'), question('aside', { isOptional: true })],
    exercises: [{ id: 'essay' }],
    widgets: [{ id: 'stage' }],
  };

  test('leaves out the parts that the paper does not have', () => {
    const work = {
      ...NO_WORK,
      answers: { one: 'a', old: 'x' },
      widgets: { old: 'x=1' },
      finished: ['old'],
      last: 'old',
    };
    expect(handedWork(paper, work)).toEqual({ ...NO_WORK, answers: { one: 'a' } });
  });

  test('is unanswered where an option has gone or only spaces were written, but not for a question never met', () => {
    const answers = { one: 'a', two: 'gone', essay: ' ' };
    expect(standingOn(paper, { answers })).toEqual({ asked: 3, open: ['two', 'essay'] });
  });
});
