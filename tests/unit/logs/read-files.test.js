import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/logs/limits.ts';
import { failingSource } from '../../../src/logs/source.ts';
import { bytesOf, dshFrame, endlessFile, fileOf, flipped, HEADER, jsonLines, readRows, rowsOf } from './kit.js';

const rows = rowsOf(3);
const text = jsonLines(rows);
const log = fileOf('a/session.jsonl', text);

describe('a folder', () => {
  test('is read in order of path, with unrelated files passed over and no notice', async () => {
    const { logs, passedOver } = await readRows([
      fileOf('b/session.jsonl', text),
      fileOf('notes.md', '# Notes'),
      fileOf('empty.jsonl', ''),
      fileOf('metrics.jsonl', '{"cpu":1}\n'),
      fileOf('tsconfig.json', '{\n  // JSON with a comment\n}'),
      fileOf('settings.json', '{\n  "theme": "dark",\n}'),
      log,
    ]);
    expect(logs.map(({ path, notices }) => [path, notices])).toEqual([
      ['a/session.jsonl', []],
      ['b/session.jsonl', []],
    ]);
    expect(passedOver).toHaveLength(5);
  });

  test.each([
    ['binary', '', '\0\x01\x02'],
    ['prose', '', 'A line of text.\n'],
    ['prose after a line of JSON', '{}\n', 'A line of text.\n'],
    ['one line of text', '', 'x'],
    ['other JSON lines', '', `{"cpu":"${'1'.repeat(200)}"}\n`],
    ['an indented JSON document', '[\n', '  {"cpu": 1},\n'],
    ['a JSON document on one line', '[', '{"cpu":1},'],
  ])('reads only the start of 3 GB of %s', async (_, head, filler) => {
    const large = endlessFile('large', head, filler, 3e9);
    expect((await readRows([large, log])).logs).toEqual([{ path: log.path, rows, notices: [] }]);
    expect(large.bytesRead).toBeLessThan(3 * LIMITS.probeBytes);
  });

  test.each([
    ['cannot be opened', { path: 'b', source: failingSource(new Error()) }, 'unreadable'],
    ['has lost its only frame', fileOf('b', flipped(dshFrame(text), -1)), 'damaged'],
    ['is UTF-16', fileOf('b.jsonl', Buffer.from(text, 'utf16le')), 'utf-16'],
    ['is cut inside its first line', fileOf('b.jsonl', text.slice(0, 9)), 'broken-json'],
    ['is a cut messages array', fileOf('b.json', '[\n  {"role": "user", "content": "Hel'), 'broken-json'],
    ['has been overwritten with zeros', fileOf('b.jsonl', new Uint8Array(500)), 'not-a-log'],
  ])('says that figures may be low if a file %s', async (_, file, code) => {
    const { logs, passedOver } = await readRows([log, file]);
    expect(logs).toEqual([{ path: log.path, rows, notices: [{ code: 'files-lost', count: 1 }] }]);
    expect(passedOver[0].problem.code).toBe(code);
  });

  test('with no log gives each kind of problem once, damage first', async () => {
    const files = [
      fileOf('a', ''),
      fileOf('b', 'x'),
      fileOf('c', 'y'),
      { path: 'd', source: failingSource(new Error()) },
    ];
    expect((await readRows(files)).problems.map(({ code }) => code)).toEqual(['unreadable', 'not-a-log', 'empty']);
    expect((await readRows([])).problems).toEqual([{ code: 'no-files' }]);
  });
});

test('a read that fails part of the way keeps the lines before it', async () => {
  const many = rowsOf(200);
  async function* chunks() {
    yield bytesOf(`${jsonLines(many)}{"n"`);
    throw new Error('The disk was removed.');
  }
  expect((await readRows([{ path: 'a', source: { size: 1e6, chunks } }])).logs).toEqual([
    { path: 'a', rows: many, notices: [{ code: 'read-interrupted' }] },
  ]);
});

test('progress rises within a file and ends at the total', async () => {
  const files = [fileOf('a', jsonLines(rowsOf(500)), [20_000]), fileOf('b', new Uint8Array(50_000), [2000])];
  const seen = [];
  await readRows(files, { onProgress: (progress) => seen.push(progress) });
  const totalBytes = files[0].source.size + 50_000;
  const done = seen.map((progress) => progress.doneBytes);
  expect(done).toContain(40_000);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toEqual({ doneBytes: totalBytes, totalBytes });
});

describe('limits', () => {
  const tooMuch = [{ code: 'over-limit', limit: 'textBytes', most: LIMITS.textBytes }];

  test.each([1, 3])('%i logs of 2.1 GB in all are refused before they are read', async (count) => {
    const files = Array.from({ length: count }, (_, n) => endlessFile(`${n}`, text, text, 2.1e9 / count));
    expect((await readRows(files)).problems).toEqual(tooMuch);
    for (const file of files) expect(file.bytesRead).toBeLessThan(LIMITS.probeBytes);
  });

  test('text of unknown size is refused once it passes the limit', async () => {
    const file = endlessFile('a', text, 'x', 3e9);
    file.source.size = 100;
    expect((await readRows([file])).problems).toEqual(tooMuch);
    expect(file.bytesRead).toBeLessThan(LIMITS.textBytes * 1.01);
  });

  test('a line that is too long is the only loss', async () => {
    const long = endlessFile('a', `${jsonLines([HEADER])}{"text":"`, 'x', LIMITS.lineBytes);
    async function* chunks() {
      yield* long.source.chunks();
      yield bytesOf('"}\n{"n":1}\n');
    }
    const notices = [{ code: 'long-lines', count: 1, firstLine: 2, limitBytes: LIMITS.lineBytes }];
    expect((await readRows([{ path: 'a', source: { ...long.source, chunks } }])).logs).toEqual([
      { path: 'a', rows: [HEADER, { n: 1 }], notices },
    ]);
  });

  test.each([
    ['on one line', '[', '{"role":"user"},', LIMITS.lineBytes],
    ['indented', '[\n', '  {"role": "user"},\n', LIMITS.probeBytes],
  ])('a document that is too large is refused early: %s', async (_, head, filler, mostRead) => {
    const file = endlessFile('a', head, filler, 500e6);
    expect((await readRows([file])).problems).toMatchObject([{ code: 'over-limit', limit: 'lineBytes' }]);
    expect(file.bytesRead).toBeLessThan(mostRead + 3e6);
  });
});
