import type { Locale } from '#i18n/locales.ts';
import type { Outline } from '#outline/types.ts';

/** A lesson as its package carries it. */
export interface PackagedLesson {
  /** A built-in lesson's slug, or an own lesson's key. */
  readonly key: string;
  readonly outline: Outline;
  readonly kicker?: string;
  /** What the outline is written in, where that is known. */
  readonly language?: Locale;
  /** Said at the end, in small print. */
  readonly note?: string;
  /** In base64, by name, for a lesson with the log viewer in it. */
  readonly samples?: Readonly<Record<string, string>>;
}

/** Where the site has a built-in lesson's `PackagedLesson`, as a module. */
export const contentsPath = (locale: Locale, slug: string): string => `${locale}/packages/${slug}.js`;

export const titleOf = ({ kicker, outline }: PackagedLesson): string =>
  kicker ? `${kicker} · ${outline.title}` : outline.title;
