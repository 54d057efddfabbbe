import { expect, test } from 'vitest';
import { PrefixCache } from '../../../src/session/prefix-cache.ts';

const cacheWith = (rules) => new PrefixCache({ blockTokens: 64, minimumTokens: 0, expiryMs: 1000, ...rules });
const block = (text, tokens, kind = 'user') => ({ kind, text, tokens });
const [A, B, C] = [block('A', 100), block('B', 100), block('C', 100)];

test('a hit is the shared beginning, in whole blocks', () => {
  const cache = cacheWith();
  expect(cache.send([A, B], 0)).toEqual({ uncachedInput: 200, cacheRead: 0 });
  expect(cache.send([A, B, C], 1)).toEqual({ uncachedInput: 108, cacheRead: 192 });
  expect(cache.send([A, C, B], 2).cacheRead).toBe(64);
  expect(cache.send([B, A, C], 3).cacheRead).toBe(0);
  expect(cache.send([{ ...A, kind: 'system' }, B], 4).cacheRead).toBe(0);
  expect(cache.send([A, B, C, A], 5).cacheRead).toBe(256);
});

test('a change inside a message keeps only what comes before it', () => {
  const words = (count) => 'cat '.repeat(count);
  const hitAfter = (same) => {
    const cache = cacheWith();
    cache.send([block(words(300), 304), A], 0);
    return cache.send([block(`${words(same)}dog ${words(299 - same)}`, 304), A], 1).cacheRead;
  };
  expect([0, 150, 299].map(hitAfter)).toEqual([0, 128, 256]);
});

test('each use renews an entry, and a longer pause loses it', () => {
  const cache = cacheWith();
  expect([0, 1000, 2000, 3001].map((nowMs) => cache.send([A], nowMs).cacheRead)).toEqual([0, 64, 64, 0]);
});

test('writes are what is newly stored, and a short input is not stored', () => {
  const cache = cacheWith({ reportsWrites: true, minimumTokens: 128 });
  expect(cache.send([A], 0)).toEqual({ uncachedInput: 100, cacheRead: 0, cacheWrite: 0 });
  expect(cache.send([A, B], 1)).toEqual({ uncachedInput: 8, cacheRead: 0, cacheWrite: 192 });
  expect(cache.send([A, B, C], 2)).toEqual({ uncachedInput: 44, cacheRead: 192, cacheWrite: 64 });
});
