import { locales, type Locale } from '#i18n/locales.ts';

const baseLanguageOf = (locale: Locale) => locale.split('-')[0];

/** Where an edition looks for a text: itself, other editions of its language, English, and then the rest. */
export const fallbacksOf = (locale: Locale): Locale[] => [
  ...new Set([
    locale,
    ...locales.filter((other) => baseLanguageOf(other) === baseLanguageOf(locale)),
    'en' as const,
    ...locales,
  ]),
];

/** The editions whose texts can differ from those of `locale`. The first that the file names is the one it shows. */
export const otherEditionsIn = (yaml: string, locale: Locale): Locale[] =>
  fallbacksOf(locale)
    .filter((edition) => new RegExp(`\\b${edition}\\b`).test(yaml))
    .slice(1);
