// The same properties as in properties.test.js, with the real readers at the end of the pipeline.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../../src/analysis/figures.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { writeLog } from '../../bench/logs.js';
import { bytesOf, dshFrame, fileOf, flipped } from './kit.js';

function generated(name, format) {
  const folder = mkdtempSync(join(tmpdir(), 'pipeline-'));
  const { path, totals } = writeLog(join(folder, name), format, 0.04, 5);
  const bytes = bytesOf(readFileSync(path));
  rmSync(folder, { recursive: true });
  return { format, bytes, totals };
}

const read = (bytes, sizes) => readFiles([fileOf('log', bytes, sizes)]);
const check = (runs, ...args) => fc.assert(fc.asyncProperty(...args), { numRuns: runs });
const logs = [
  generated('log.zstd', 'dsh'),
  ...['claude-code', 'codex', 'messages'].map((format) => generated('log', format)),
];

describe.each(logs)('$format', ({ bytes, totals }) => {
  const offset = fc.nat(bytes.length - 1);

  test("any chunk boundaries give the same session, with the generator's totals", async () => {
    const whole = await read(bytes);
    const { turns, requests, toolCalls, totalSent } = figuresOf(whole.recordings[0].session);
    expect({ turns, requests, 'tool-calls': toolCalls, 'total-sent': totalSent.value }).toMatchObject(totals);
    await check(20, fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1 }), async (sizes) => {
      expect(await read(bytes, sizes)).toEqual(whole);
    });
  });

  test('any truncation or mutation gives figures or a problem, and no more requests than there were', () =>
    check(150, offset, fc.option(fc.integer({ min: 1, max: 255 }), { freq: 2 }), async (at, mask) => {
      const { recordings, problems } = await read(mask ? flipped(bytes, at, mask) : bytes.subarray(0, at));
      expect(recordings.length > 0).toBe(problems.length === 0);
      // Without a checksum, a changed id can split one reply in two.
      for (const { session } of recordings)
        expect(figuresOf(session).requests).toBeLessThanOrEqual(totals.requests + (mask ? 1 : 0));
    }));
});

describe('a log with no request left in it', () => {
  const header = dshFrame('{"type":"session","version":0,"id":"other","createdAt":1}\n');
  const ruined = Buffer.concat([header, flipped(dshFrame('{"type":"turn/start"}\n'), -1)]);

  test('is called damaged only if it is', async () => {
    expect((await read(header)).problems).toEqual([{ code: 'no-conversation' }]);
    expect((await read(ruined)).problems).toEqual([{ code: 'damaged' }]);
  });

  test.each(logs)('is counted as lost beside a $format log', async ({ bytes }) => {
    const { recordings } = await readFiles([
      fileOf('a', bytes),
      fileOf('b', ruined),
      fileOf('c', header.subarray(0, 20)),
    ]);
    expect(recordings[0].session.notices).toContainEqual({ code: 'files-lost', count: 2 });
  });
});
