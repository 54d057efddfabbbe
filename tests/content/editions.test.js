import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { englishFingerprint } from '../../scripts/translations.mjs';
import { locales } from '../../src/i18n/locales.ts';

const read = (path) => readFileSync(path, 'utf8');
const editionsIn = (folder) => locales.filter((locale) => existsSync(join(folder, `${locale}.mdx`)));

/** Headings, table rows and components in order, with every attribute that is not wording. */
function outline(path) {
  const tags = read(path).matchAll(/^#+ |^\|(?= )|<[A-Z]\w*(?:"[^"]*"|[^>"])*>/gm);
  return [...tags]
    .map(([tag]) => tag.replace(/\b(label|question|title)="[^"]*"/g, '$1').replace(/\s+/g, ' '))
    .filter((tag) => !/^<(Fact|Term)\b/.test(tag));
}

/** These move about within a sentence from one language to another. */
const inline = (path) => (read(path).match(/<(Fact|Term)\b[^>]*>/g) ?? []).sort();

const lessons = globSync('src/content/lessons/*');
/** A text may be in one language. One that is translated must have both Chinese editions, and may have more. */
const translations = globSync('src/content/**/en.mdx').flatMap((english) => {
  const others = editionsIn(dirname(english)).filter((locale) => locale !== 'en');
  return [...new Set(others.length ? ['zh-hans', 'zh-hant', ...others] : [])].map((locale) => [english, locale]);
});

test('no two lessons have the same number', () => {
  const numbers = lessons.map((folder) => read(join(folder, 'lesson.yaml')).match(/^number: (\d+)/m)[1]);
  expect(new Set(numbers).size).toBe(lessons.length);
});

describe.each(lessons)('%s', (folder) => {
  test('has a prediction, its outcome, two or three checks, a summary and a note for the teacher', () => {
    const times = (name) =>
      outline(join(folder, `${editionsIn(folder)[0]}.mdx`)).filter((tag) => new RegExp(`^<${name}\\b`).test(tag))
        .length;
    expect(times('Predict')).toBeGreaterThan(0);
    expect(times('Outcome')).toBe(times('Predict'));
    expect([2, 3]).toContain(times('Check'));
    expect(times('Summary')).toBe(1);
    expect(times('TeacherNote')).toBeGreaterThan(0);
  });

  test.each(editionsIn(folder))(
    'gives each question one right answer, and each check option its feedback, in %s',
    (locale) => {
      for (const [question, kind] of read(join(folder, `${locale}.mdx`)).matchAll(/<(Predict|Check) [^]*?<\/\1>/g)) {
        // Attributes come in any order, and a label may hold any word.
        const tags = question.replace(/ (label|question)="[^"]*"/g, '').match(/<(Predict|Check|Option)\b[^>]*>/g);
        expect(
          tags.filter((tag) => / correct\b/.test(tag)),
          question,
        ).toHaveLength(1);
        const ids = tags.map((tag) => / id="([^"]+)"/.exec(tag)?.[1]);
        expect(new Set(ids.filter(Boolean)).size, question).toBe(ids.length);
        if (kind === 'Check')
          expect(question.match(/<\/Option>/g), question).toHaveLength(question.match(/<Option /g).length);
      }
    },
  );

  test.each(editionsIn(join(folder, 'plan')))('has a plan of 50 minutes, in %s', (locale) => {
    const minutes = [...read(join(folder, `plan/${locale}.mdx`)).matchAll(/^\| (\d+) +\|/gm)].map(([, time]) =>
      Number(time),
    );
    expect(minutes.reduce((all, time) => all + time, 0)).toBe(50);
  });

  test.each(editionsIn(join(folder, 'worksheet')))('has a worksheet with every answer, in %s', (locale) => {
    const worksheet = read(join(folder, `worksheet/${locale}.mdx`));
    expect(worksheet.match(/<Answer>/g)).toHaveLength(worksheet.match(/<Exercise\b/g).length);
  });
});

test.each(translations)(
  '%s has a current %s edition with the same sections, widgets, facts and terms',
  (english, locale) => {
    const translation = join(dirname(english), `${locale}.mdx`);
    expect(existsSync(translation)).toBe(true);
    expect(outline(translation)).toEqual(outline(english));
    expect(inline(translation)).toEqual(inline(english));
    expect(read(translation).match(/^translates: (.*)/m)?.[1], 'update it, then use `npm run translated`').toBe(
      englishFingerprint(translation),
    );
  },
);
