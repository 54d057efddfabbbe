export const locales = ['en', 'zh-hans', 'zh-hant'] as const;
export type Locale = (typeof locales)[number];

/** The tag for `lang` and `Intl`, and the language's name for itself. */
export const languages = {
  en: { tag: 'en', name: 'English', shortName: 'EN' },
  'zh-hans': { tag: 'zh-Hans', name: '简体中文', shortName: '简' },
  'zh-hant': { tag: 'zh-Hant-HK', name: '繁體中文', shortName: '繁' },
} as const satisfies Record<Locale, unknown>;

/** One area's text in every language. English sets the type, so a missing or extra key fails the type check. */
export const dictionary = <T>(en: T, zhHans: NoInfer<T>, zhHant: NoInfer<T>): Record<Locale, T> => ({
  en,
  'zh-hans': zhHans,
  'zh-hant': zhHant,
});

/** The locale of the route being built. */
export function localeOf({ locale }: Record<string, string | undefined>): Locale {
  const found = locales.find((each) => each === locale);
  if (!found) throw new Error(`"${locale}" is not one of ${locales.join(', ')}`);
  return found;
}

/** The `getStaticPaths` of a page that exists once in each language. */
export const everyLocale = () => locales.map((locale) => ({ params: { locale } }));
