import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { dshFrame, fileOf, flipped, joined, jsonLines, readOne, readRows, rowsOf } from './kit.js';
import { directoryAt, streamedZipOf, zipOf } from './zip-kit.js';

const [parent, child] = [rowsOf(3), rowsOf(400, 500)];
const files = { 'session.jsonl': jsonLines(parent), 'subagents/a/session.jsonl': jsonLines(child) };
const read = (zip) => readRows([fileOf('x.zip', zip)]);
const LOST_ONE = [{ code: 'files-lost', count: 1 }];

describe.each([
  ['deflated', zipOf(files)],
  ['stored', zipOf(files, 0)],
  ['streamed', streamedZipOf(files)],
])('a %s ZIP', (_, zip) => {
  const whole = [
    { path: 'x.zip/session.jsonl', rows: parent, notices: [] },
    { path: 'x.zip/subagents/a/session.jsonl', rows: child, notices: [] },
  ];

  test('gives each entry under its path', async () => {
    expect((await read(zip)).logs).toEqual(whole);
  });

  test('loses nothing if only its directory is cut or damaged', async () => {
    expect((await read(zip.subarray(0, -30))).logs).toEqual(whole);
    expect((await read(flipped(zip, directoryAt(zip) + 32))).logs).toEqual(whole);
  });

  test('keeps what comes before a cut inside an entry', async () => {
    const [first, second] = (await read(zip.subarray(0, zip.length >> 1))).logs;
    expect(first).toEqual({ ...whole[0], notices: LOST_ONE });
    expect(second.rows.length).toBeGreaterThan(150);
    expect(second.rows).toEqual(child.slice(0, second.rows.length));
    expect(second.notices).toContainEqual({ code: 'cut-short' });
  });

  test('gives no row of an entry that fails its CRC', async () => {
    const { logs, passedOver } = await read(flipped(zip, zip.length >> 1, 1));
    expect(logs).toEqual([{ ...whole[0], notices: LOST_ONE }]);
    expect(passedOver).toEqual([{ path: whole[1].path, problem: { code: 'damaged' }, isLoss: true }]);
  });
});

test('a folder zipped on a Mac gives its zstd logs and nothing else', async () => {
  const { logs, passedOver } = await read(
    zipOf({
      '記錄/': '',
      '記錄/session.jsonl.zstd': joined(...parent.map((row) => dshFrame(jsonLines([row])))),
      '記錄/.DS_Store': new Uint8Array(600),
      '__MACOSX/記錄/._session.jsonl.zstd': new Uint8Array(200),
    }),
  );
  expect(logs).toEqual([{ path: 'x.zip/記錄/session.jsonl.zstd', rows: parent, notices: [] }]);
  expect(passedOver.map((file) => file.path)).toEqual(['x.zip/記錄/.DS_Store']);
});

test('a ZIP64 is read', async () => {
  const text = Buffer.from(jsonLines(parent));
  const field = (length, value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, length);
  const record = (signature, ...fields) => joined(Buffer.from(signature, 'latin1'), ...fields.map((f) => field(...f)));
  const common = [[2, 45], [8, 0], [4, crc32(text)], [4, 0xffffffff], [4, 0xffffffff], [2, 1], [2, 20]]; // prettier-ignore
  const nameAndSizes = record('a', [2, 1], [2, 16], [8, text.length], [8, text.length]);
  const local = joined(record('PK\x03\x04', ...common), nameAndSizes, text);
  const central = joined(record('PK\x01\x02', [2, 45], ...common, [6, 0], [8, 0]), nameAndSizes);
  const zip = joined(
    local,
    central,
    record('PK\x06\x06', [8, 44], [4, 45], [8, 0], [8, 1], [8, 1], [8, central.length], [8, local.length]),
    record('PK\x06\x07', [4, 0], [8, local.length + central.length], [4, 1]),
    record('PK\x05\x06', [4, 0], [4, 0xffffffff], [4, 0xffffffff], [4, 0xffffffff], [2, 0]),
  );
  expect(await readOne(zip)).toEqual({ rows: parent, notices: [] });
});

describe('refusals', () => {
  const zip = zipOf({ 'session.jsonl': jsonLines(parent) });
  const patched = (offset, ...values) => {
    const copy = zip.slice();
    copy.set(values, offset);
    return copy;
  };
  const nested = (depth) => (depth ? zipOf({ inner: nested(depth - 1) }) : jsonLines(parent));

  test.each([
    ['a password', patched(directoryAt(zip) + 8, 1), { code: 'zip-encrypted' }],
    ['bzip2', patched(directoryAt(zip) + 10, 12), { code: 'zip-method' }],
    ['an entry longer than it claims', patched(directoryAt(zip) + 24, 9, 0, 0, 0), { code: 'damaged' }],
    ['3 GB of content', patched(directoryAt(zip) + 27, 0xc0), { code: 'over-limit', limit: 'textBytes' }],
    ['60,000 entries', patched(zip.length - 12, 0x60, 0xea), { code: 'over-limit', limit: 'zipEntries' }],
    ['five levels', nested(5), { code: 'over-limit', limit: 'nesting' }],
    ['no entries', zipOf({}), { code: 'empty' }],
    ['a Word file', zipOf({ '[Content_Types].xml': '<Types/>' }), { code: 'not-a-log', looksLike: 'office' }],
  ])('%s', async (_, bytes, problem) => {
    expect((await readOne(bytes)).problem).toMatchObject(problem);
  });

  test('four levels are read', async () => {
    expect((await readOne(nested(4))).rows).toEqual(parent);
  });
});
