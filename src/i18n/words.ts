/**
 * Interface text lives in `words/` folders, one file for each language, beside the components that use it.
 * A page fetches only its own language, and English where that has no file.
 */
import { getContext } from 'svelte';
import type { Locale } from './locales.ts';

const LOCALE = Symbol('locale');

/** Give this to whatever mounts or renders the page's outermost component. */
export const localeContext = (locale: Locale) => new Map([[LOCALE, locale]]);
export const getLocale = (): Locale => getContext(LOCALE);

/** One for each folder whose code has been imported so far. */
const loaders: ((locale: Locale) => Promise<void>)[] = [];

/** Takes a folder's `import.meta.glob('./*.ts')`. Outside a component, the function that it returns needs the locale. */
export function defineWords<Words>(files: Record<string, () => Promise<unknown>>): (locale?: Locale) => Words {
  const loaded = new Map<Locale, Words>();
  loaders.push(async (locale) => {
    if (loaded.has(locale)) return;
    const file = await (files[`./${locale}.ts`] ?? files['./en.ts'])?.();
    loaded.set(locale, (file as { default: Words }).default);
  });
  return (locale = getLocale()) => {
    const words = loaded.get(locale);
    if (!words) throw new Error(`Call loadWords('${locale}') between importing a component and drawing it.`);
    return words;
  };
}

export const loadWords = (locale: Locale) => Promise.all(loaders.map((load) => load(locale)));
