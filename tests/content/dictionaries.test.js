import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

const wordsIn = async (folder, locale) => [locale, (await import(resolve(folder, `${locale}.ts`))).default];
const dictionaries = await Promise.all(
  globSync('src/**/words').map(async (folder) => [
    folder,
    Object.fromEntries(await Promise.all(['en', 'zh-hans', 'zh-hant'].map((locale) => wordsIn(folder, locale)))),
  ]),
);

/** Every entry by its path. A sentence with blanks stands as the source of its function. */
const entries = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, each]) => entries(each, `${path}.${key}`))
    : [[path, String(value)]];

const hasEnglishWords = (text) => /\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b/i.test(text);
const hasChinese = (text) => /\p{Script=Han}/u.test(text);

test.each(dictionaries)('%s has every string in both Chinese editions', (_, dictionary) => {
  const english = new Map(entries(dictionary.en));
  for (const locale of ['zh-hans', 'zh-hant']) {
    const translated = entries(dictionary[locale]);
    expect(translated.map(([path]) => path).sort()).toEqual([...english.keys()].sort());
    expect(translated.filter(([path, text]) => hasEnglishWords(english.get(path)) && !hasChinese(text))).toEqual([]);
  }
});

test.each(dictionaries)('%s keeps Simplified and Hong Kong usage apart', (_, dictionary) => {
  const found = (locale, words) => entries(dictionary[locale]).filter(([, text]) => words.test(text));
  expect(found('zh-hant', /[请们这个发为说录缓]|網路|隱私|什麼|紀錄|緩存/)).toEqual([]);
  expect(found('zh-hans', /[請們這個發為說錄]|快取|档案/)).toEqual([]);
});
