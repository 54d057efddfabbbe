import { getCollection } from 'astro:content';
import { link } from '../components/ui/links.ts';
import type { Locale } from '../i18n/locales.ts';

export async function referenceIn(locale: Locale) {
  const entries = await getCollection('reference', ({ id }) => id.endsWith(`/${locale}`));
  return entries
    .sort((a, b) => a.data.order - b.data.order)
    .map((entry) => {
      const slug = entry.id.slice(0, -locale.length - 1);
      return { slug, href: link(`${locale}/reference/${slug}/`), ...entry.data, entry };
    });
}
