import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOf, dshFrame, joined, jsonLines, readOne, rowsOf } from './kit.js';
import { streamedZipOf, zipOf } from './zip-kit.js';

const rows = rowsOf(12, 600);
const text = jsonLines(rows);
const frames = joined(...rows.map((row) => dshFrame(jsonLines([row]))));
const check = (runs, ...args) => fc.assert(fc.asyncProperty(...args), { numRuns: runs });
const known = new Set(rows.map((row) => JSON.stringify(row)));

describe.each([
  { name: 'plain lines', bytes: bytesOf(text), isChecked: false },
  { name: 'an indented array', bytes: bytesOf(JSON.stringify(rows, null, 1)), isChecked: false },
  { name: 'zstd frames', bytes: frames, isChecked: true },
  { name: 'a streamed ZIP', bytes: streamedZipOf({ 'session.jsonl': text }), isChecked: true },
  { name: 'a stored ZIP', bytes: zipOf({ 'session.jsonl': text }, 0), isChecked: true },
  { name: 'zstd in a ZIP', bytes: zipOf({ 'session.jsonl.zstd': frames }), isChecked: true },
])('$name', ({ bytes, isChecked }) => {
  const offset = fc.nat(bytes.length - 1);

  test('any chunk boundaries give the same rows', () =>
    check(50, fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1 }), async (sizes) => {
      expect(await readOne(bytes, { sizes })).toEqual({ rows, notices: [] });
    }));

  test('any truncation gives a problem or the first rows, unchanged', () =>
    check(300, offset, async (length) => {
      const result = await readOne(bytes.subarray(0, length));
      if (!result.problem) expect(result.rows).toEqual(rows.slice(0, result.rows.length));
    }));

  test(`any mutation ends${isChecked ? ', with no wrong row and no loss without a notice' : ''}`, () =>
    check(600, fc.array(fc.tuple(offset, fc.nat(255)), { minLength: 1, maxLength: 3 }), async (changes) => {
      const mutant = bytes.slice();
      for (const [at, value] of changes) mutant[at] = value;
      const result = await readOne(mutant);
      expect(result.problem ?? result.rows[0]).toBeDefined();
      if (!isChecked || result.problem) return;
      expect(result.rows.filter((row) => !known.has(JSON.stringify(row)))).toEqual([]);
      if (!result.notices.length) expect(result.rows).toEqual(rows);
    }));
});
