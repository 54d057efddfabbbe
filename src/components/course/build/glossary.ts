import { getCollection } from 'astro:content';
import type { Locale } from '#i18n/locales.ts';

/** In the order in which the course meets them. A Chinese name is followed by the English term. */
export async function glossaryIn(locale: Locale) {
  const terms = (await getCollection('glossary')).sort((a, b) => a.data.order - b.data.order);
  return terms.map(({ id, data }) => {
    const [name, meaning] = data.others[locale] ?? data.en;
    const english = data.en[0];
    return { id, name: name.toLowerCase().includes(english.toLowerCase()) ? name : `${name}（${english}）`, meaning };
  });
}
