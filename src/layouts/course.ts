import { getCollection, type CollectionEntry } from 'astro:content';
import { link } from '../components/ui/links.ts';
import { locales, type Locale } from '../i18n/locales.ts';

/** The text in the reader's language, or else in the first that it was written in. */
function inBestLanguage<Entry extends CollectionEntry<'editions' | 'sheets'>>(
  entries: Entry[],
  folder: string,
  locale: Locale,
) {
  return [locale, ...locales].flatMap((language) =>
    entries.filter(({ id }) => id === `${folder}/${language}`).map((entry) => ({ entry, language })),
  )[0];
}

/** The lessons in order, with their text for one edition. */
export async function lessonsIn(locale: Locale) {
  const [lessons, editions, sheets] = await Promise.all([
    getCollection('lessons'),
    getCollection('editions'),
    getCollection('sheets'),
  ]);
  return lessons
    .sort((a, b) => a.data.number - b.data.number)
    .map(({ id: slug, data }) => {
      const text = inBestLanguage(editions, slug, locale);
      if (!text) throw new Error(`Lesson "${slug}" needs one of: ${locales.map((each) => `${each}.mdx`).join(', ')}.`);
      const { title, goal } = text.entry.data;
      const worksheet = inBestLanguage(sheets, `${slug}/worksheet`, locale);
      const written = [
        ['plan', inBestLanguage(sheets, `${slug}/plan`, locale)],
        ['worksheet', worksheet],
        ['answers', worksheet],
      ] as const;
      const href = link(`${locale}/lessons/${slug}/`);
      return {
        slug,
        href,
        ...data,
        title,
        goal,
        text,
        sheets: written.flatMap(([name, sheet]) => (sheet ? [{ name, ...sheet }] : [])),
      };
    });
}

export type Lesson = Awaited<ReturnType<typeof lessonsIn>>[number];

export async function everyLesson() {
  const editions = locales.map(async (locale) => (await lessonsIn(locale)).map((lesson) => ({ locale, lesson })));
  return (await Promise.all(editions)).flat();
}
