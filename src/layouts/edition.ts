/** Which edition the site's root leads to. */
import { withStorage } from '#components/ui/storage.ts';
import { languages, locales, type Locale } from '#i18n/locales.ts';

const KEY = 'agent-loop-lab:edition';

/** Cantonese readers use the Chinese editions. */
function languageAndScript(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language === 'yue' ? 'zh' : language} ${script}`;
  } catch {
    // On Linux a browser may give the system's setting, such as "C", which is no language tag.
    return undefined;
  }
}

const chosenEdition = () => locales.find((locale) => locale === withStorage((storage) => storage.getItem(KEY)));

const browsersEdition = (): Locale =>
  locales.find((locale) => languageAndScript(languages[locale].tag) === languageAndScript(navigator.language)) ?? 'en';

export const preferredEdition = (): Locale => chosenEdition() ?? browsersEdition();

export const chooseEdition = (locale: string) => withStorage((storage) => storage.setItem(KEY, locale));

/** Arriving by a link counts as a choice too, until the reader makes one of their own. */
export function noteEdition(locale: string): void {
  if (!chosenEdition() && locale !== browsersEdition()) chooseEdition(locale);
}
