import { factor, inChinese } from '../../../i18n/format.ts';
import type { Locale } from '../../../i18n/locales.ts';
import type { Playable } from '../../../scenario/run.ts';

/** A number for a lesson's prose, computed from a scenario and already formatted. Undefined if it has none. */
type Fact = (playable: Playable, locale: Locale) => string | undefined | Promise<string | undefined>;

/** Each other file in this folder exports one of these as `facts`, and `<Fact of="…" />` finds it by name. */
export type Facts = Readonly<Record<string, Fact>>;

/** A factor as it reads in the middle of a sentence. */
export const timesIn = (locale: Locale, value: number): string =>
  locale === 'en' ? factor(value) : inChinese(factor(value));
