import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openFile, openLink, pack } from '../../../src/scenario/format/share-link.ts';

const pinned = (name) => readFileSync(`tests/fixtures/studio/${name}`, 'utf8');
const [yaml, link] = [pinned('v1.yaml'), pinned('v1-link.txt').trim()];
const fileOf = (content) => openFile(new Blob([content]));

test('a version 1 link, file and player open', async () => {
  for (const opened of [openLink(link), fileOf(yaml), fileOf(pinned('v1-player.html'))]) {
    expect(await opened).toEqual({ ok: true, yaml });
  }
});

test('any text comes back from its link, which is zlib in base64url', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (text) => {
      const fragment = await pack(text);
      expect(fragment).toMatch(/^v1=[\w-]+$/);
      expect(inflateSync(Buffer.from(fragment.slice(3), 'base64url')).toString()).toBe(text);
      expect(await openLink(`#${fragment}`)).toEqual({ ok: true, yaml: text });
    }),
  ));

test.each([
  ['a whole address', `https://example.org/en/play/?step=3${link}`],
  ['wrapped by an email', ` ${link.replace(/.{60}/g, '$&\r\n')}\n`],
  ['at the end of a sentence', `${link}).`],
])('a link opens as %s', async (_, text) => expect(await openLink(text)).toEqual({ ok: true, yaml }));

test('a link that is cut short anywhere is called damaged', async () => {
  for (let length = 4; length < link.length; length++) {
    expect((await openLink(link.slice(0, length))).problem).toEqual({ code: 'damaged-link' });
  }
});

test.each([
  ['https://example.org/en/play/', { code: 'not-a-link' }],
  [link.replace('v1', 'v2'), { code: 'newer-link' }],
  [`#v1=${'A'.repeat(64_000)}`, { code: 'link-too-long', limit: 64_000 }],
  [`#v1=${deflateSync(Buffer.alloc(40e6, 'a')).toString('base64url')}`, { code: 'too-long', limit: 200_000 }],
])('link %# is refused', async (text, problem) => expect(await openLink(text)).toEqual({ ok: false, problem }));

test('the longest scenario opens, in the widest characters', async () => {
  const longest = '海'.repeat(200_000);
  expect((await fileOf(longest)).yaml).toBe(longest);
  expect((await openLink(await pack(longest))).yaml).toBe(longest);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${yaml}`, 'utf16le'), { code: 'not-utf8' }],
  ['GBK', Buffer.from('title: \xba\xa3\xb1\xa8\n', 'latin1'), { code: 'not-utf8' }],
  ['another web page', '<!DOCTYPE html><p>Hello', { code: 'other-page' }],
  ['huge', `#${'海'.repeat(5e6)}`, { code: 'too-long', limit: 200_000 }],
])('a file that is %s is refused by name', async (_, content, problem) => {
  expect(await fileOf(content)).toEqual({ ok: false, problem });
});
