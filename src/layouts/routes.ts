import { locales, type Locale } from '#i18n/locales.ts';

/** The locale of the route being built. */
export function localeOf({ locale }: Record<string, string | undefined>): Locale {
  const found = locales.find((each) => each === locale);
  if (!found) throw new Error(`"${locale}" is not one of ${locales.join(', ')}`);
  return found;
}

/** The `getStaticPaths` of a page that exists once in each language. */
export const everyLocale = () => locales.map((locale) => ({ params: { locale } }));

/** The `getStaticPaths` of pages of which each language has several. */
export async function inEveryLocale<Params, Props>(
  pagesIn: (locale: Locale) => Promise<{ params: Params; props: Props }[]>,
) {
  const editions = locales.map(async (locale) =>
    (await pagesIn(locale)).map(({ params, props }) => ({ params: { locale, ...params }, props })),
  );
  return (await Promise.all(editions)).flat();
}
