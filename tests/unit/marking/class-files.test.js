import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLASS_LIMITS } from '#marking/class/limits.ts';
import { readSubmissions } from '#marking/class/read-submissions.ts';
import { zipNames } from '#marking/class/zip-names.ts';
import { writeHandIn } from '#marking/hand-in.ts';
import { streamedZipOf, zipOf } from '../logs/zip-kit.js';
import { lesson } from '../units/lessons.js';
import { handInOf } from './class-kit.js';

const text = (name, rest) => writeHandIn(handInOf(name, undefined, rest));
const given = (files) => Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content]) }));

/** By path: the student's name, the problem, or else the kind. */
async function read(files) {
  const found = await readSubmissions(Array.isArray(files) ? files : given(files));
  return Object.fromEntries(found.map(({ path, handIn, problem, kind }) => [path, handIn?.name ?? problem ?? kind]));
}

describe('a platform’s ZIP', () => {
  test('gives every hand-in, whatever the folders, and passes over litter in silence', async () => {
    const zip = streamedZipOf({
      '陳大文_12_assignsubmission_file/': '',
      '陳大文_12_assignsubmission_file/hand-in.json': text('陳大文'),
      'adaotter_LATE_31_904_hand-in-1.json': text('Ada'),
      'Drive/hand-in(1).json.txt': text('Bo'),
      'Cy_14_assignsubmission_file/work.zip': zipOf({ 'work/hand-in.json': text('Cy'), '__MACOSX/work/._a': 'x' }),
      'Drive/.DS_Store': 'x',
      'Drive/._hand-in.json': 'x',
      'Thumbs.db': 'x',
    });
    expect(await read({ 'all.zip': zip })).toEqual({
      'all.zip/陳大文_12_assignsubmission_file/hand-in.json': '陳大文',
      'all.zip/adaotter_LATE_31_904_hand-in-1.json': 'Ada',
      'all.zip/Drive/hand-in(1).json.txt': 'Bo',
      'all.zip/Cy_14_assignsubmission_file/work.zip/work/hand-in.json': 'Cy',
    });
  });

  test('that is cut short gives what it still holds, and says so', async () => {
    const zip = zipOf({ a: text('Ada'), b: text('Bo') }, 0);
    expect(await read({ z: zip.slice(0, zip.length - 300) })).toEqual({
      'z/a': 'Ada',
      'z/b': 'damaged',
      z: 'zip-damaged',
    });
  });

  test('does not give an answer that was changed in transit', async () => {
    const zip = Buffer.from(zipOf({ a: text('Ada'), b: text('Bo') }, 0));
    zip.write('wrong', zip.indexOf('right'));
    expect(await read({ z: zip })).toEqual({ 'z/a': 'damaged', 'z/b': 'Bo' });
  });

  test.each([
    ['b3c2b4f3cec4', 'big5', '陈大文'],
    ['b3afa46aa4e5', 'gbk', '陳大文'],
    // The second byte of 許 and of 功 is a backslash's.
    ['b35ca55c5c61', 'gbk', '許功/a'],
    ['e999b3e5a4a7e69687', 'gbk', '陳大文'],
  ])('has the name %s, where %s is usual, read as %s', (hex, usual, name) => {
    expect(zipNames([Buffer.from(hex, 'hex')], usual)).toEqual([name]);
  });

  test('from Windows in Chinese has its names read', async () => {
    const zip = zipOf({ 'NNNNNN.json': 'lost' });
    const bytes = Buffer.from(zip).toString('latin1').replaceAll('NNNNNN', '\xb3\xc2\xb4\xf3\xce\xc4');
    expect(await read({ z: Buffer.from(bytes, 'latin1') })).toEqual({ 'z/陈大文.json': 'foreign' });
  });
});

test('each file is told by its content, and nothing of a log is kept', async () => {
  const log = readFileSync('public/samples/personal-data.claude-code.jsonl', 'utf8');
  const files = {
    notepad: Buffer.from(`\ufeff${text('陳')}`, 'utf16le'),
    gbk: Buffer.from(text('NN').replaceAll('NN', '\xb3\xc2'), 'latin1'),
    cutInName: Buffer.from(text('陳')).subarray(0, text('陳').indexOf('陳') + 1),
    spoiltLog: Buffer.concat([Buffer.from(log), Buffer.from([0xff, 0x0a])]),
    marked: `\ufeff${text('Ada').replaceAll('\n', '\r\n')}`,
    figures: readFileSync('tests/fixtures/figures/v1-repair.csv'),
    lesson: lesson('Mine'),
    player: readFileSync('tests/fixtures/studio/v1-player.html'),
    cut: text('Bo').slice(0, 200),
    newer: text('Cy').replace('"version": 1', '"version": 2'),
    crowded: writeHandIn(
      handInOf(
        'Di',
        Array.from({ length: 201 }, (_, key) => ({ ...handInOf('').work[0], key: `k${key}` })),
      ),
    ),
    empty: '',
    log,
    long: log.repeat(6e6 / log.length),
    zstd: readFileSync('public/samples/repair.dsh.jsonl.zstd'),
    messages: readFileSync('public/samples/repair.messages.json'),
    card: Buffer.from('89504e470d0a1a0a', 'hex'),
    rar: 'Rar!\x1a\x07\x01\x00',
    essay: zipOf({ '[Content_Types].xml': 'x', 'word/document.xml': 'x' }),
    pdf: '%PDF-1.7',
    notes: 'See you on Monday',
    film: 'x'.repeat(6e6),
  };
  const all = [...given(files), { path: 'locked' }];
  expect(await read(all)).toEqual({
    notepad: 'not-utf8',
    gbk: 'not-utf8',
    cutInName: 'damaged',
    spoiltLog: 'log',
    marked: 'Ada',
    figures: 'figures',
    lesson: 'lesson',
    player: 'lesson',
    cut: 'damaged',
    newer: 'newer-version',
    crowded: 'too-large',
    empty: 'empty',
    log: 'log',
    long: 'log',
    zstd: 'log',
    messages: 'log',
    card: 'image',
    rar: 'archive',
    essay: 'foreign',
    pdf: 'foreign',
    notes: 'foreign',
    film: 'too-large',
    locked: 'unreadable',
  });
  expect(await readSubmissions(given({ 'log.yaml': log }))).toEqual([
    { path: 'log.yaml', kind: 'refused', problem: 'log' },
  ]);
});

test('a hand-in whose session is not figures is damaged', async () => {
  expect(await read({ a: text('Ada', { sessions: [{ turns: 'many' }] }) })).toEqual({ a: 'damaged' });
});

describe('a limit', () => {
  const tooMany = Array.from({ length: CLASS_LIMITS.files + 1 }, (_, index) => String(index));

  test('on files refuses a drop before any is read, and a ZIP by itself', async () => {
    expect(await readSubmissions(tooMany.map((path) => ({ path })))).toBeUndefined();
    const zip = zipOf(Object.fromEntries(tooMany.map((name) => [name, 'x'])), 0);
    expect(await read({ zip, a: text('Ada') })).toEqual({ zip: 'too-much', a: 'Ada' });
  });

  test('on a ZIP’s size is seen from its first bytes', async () => {
    const blob = { size: CLASS_LIMITS.zipBytes + 1, slice: () => new Blob([zipOf({ a: 'x' })]) };
    expect(await read([{ path: 'z', blob }])).toEqual({ z: 'zip-too-large' });
  });

  test('on ZIPs inside ZIPs stops at the fourth', async () => {
    const nested = (depth) => (depth ? zipOf({ z: nested(depth - 1) }) : text('Ada'));
    expect(await read({ a: nested(3), b: nested(4) })).toEqual({ 'a/z/z/z': 'Ada', 'b/z/z/z': 'zip-too-deep' });
  });
});
