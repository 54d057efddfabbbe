import { getCollection, getEntry } from 'astro:content';
import { link } from '../components/ui/links.ts';
import type { Locale } from '../i18n/locales.ts';

/** The lessons in order, with their text in one language. */
export async function lessonsIn(locale: Locale) {
  const lessons = (await getCollection('lessons')).sort((a, b) => a.data.number - b.data.number);
  return Promise.all(
    lessons.map(async ({ id: slug, data }) => {
      const edition = await getEntry('editions', `${slug}/${locale}`);
      if (!edition) throw new Error(`Lesson "${slug}" has no ${locale}.mdx`);
      return { slug, href: link(`${locale}/lessons/${slug}/`), ...data, ...edition.data, edition };
    }),
  );
}
