/** Every edition, with the tag for `lang` and `Intl`, and the language's name for itself. A new one is one line here. */
export const languages = {
  en: { tag: 'en', name: 'English', shortName: 'EN' },
  'zh-hans': { tag: 'zh-Hans', name: '简体中文', shortName: '简' },
  'zh-hant': { tag: 'zh-Hant-HK', name: '繁體中文', shortName: '繁' },
} as const;

export type Locale = keyof typeof languages;
export const locales = Object.keys(languages) as [Locale, ...Locale[]];

/** What speakers of `locale` call `language`. */
export const nameOfLanguage = (language: Locale, locale: Locale): string =>
  new Intl.DisplayNames(languages[locale].tag, { type: 'language' }).of(language) ?? languages[language].name;
