import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { locales } from '#i18n/locales.ts';
import { paperOf } from '#marking/paper.ts';
import { lessonEditions } from '#runs/lesson-editions.ts';

const lesson = readFileSync('tests/fixtures/studio/lesson-v1.yaml', 'utf8');

async function paperIn(yaml, locale) {
  const { key, outline, editions } = await lessonEditions(yaml, locale);
  return paperOf(key, outline, editions);
}

const counting = (prompt) => `
version: 1
id: counting
title: Counting
lesson:
  - number: How many tokens were sent?
    id: sent
    answer: total-sent
turns:
  - user: ${prompt}
    replies:
      - say: Hello.
`;

test.each([
  ['one language', lesson],
  ['a count of tokens', counting('Say hello.')],
  ['a count that differs by language', counting('{ en: Say hello to me., zh-hans: 请你用很长很长的一句话向我问好。 }')],
])('an own lesson with %s has the same key and revision in every edition', async (_, yaml) => {
  const papers = await Promise.all(locales.map((locale) => paperIn(yaml, locale)));
  expect(papers[0].questions.length).toBeGreaterThan(0);
  expect(new Set(papers.map(({ key, revision }) => `${key} ${revision}`)).size).toBe(1);
});

test('a lesson that does not play gives its problems', async () => {
  expect(await lessonEditions('title: Nothing', 'en')).toMatchObject({ ok: false, problems: expect.any(Array) });
});
