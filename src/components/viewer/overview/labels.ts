import { dayOf } from '#analysis/overview/days.ts';
import { dateAndTime } from '#i18n/format.ts';
import { languages, type Locale } from '#i18n/locales.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** A day, month or year (2026-12-01, 2026-12 or 2026) in the reader's language. */
export function periodName(locale: Locale, period: string): string {
  const [, month, day] = period.split('-');
  const key = `${locale} ${period.length}`;
  // Making a format takes far longer than using one.
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(languages[locale].tag, {
      timeZone: 'UTC',
      year: 'numeric',
      month: month ? 'short' : undefined,
      day: day ? 'numeric' : undefined,
    });
  formats.set(key, format);
  return format.format(Date.parse(period));
}

export const startName = (locale: Locale, startMs: number | undefined): string =>
  startMs !== undefined && dayOf(startMs) ? dateAndTime(languages[locale].tag, startMs) : '–';

/** The last folder of a project's path. */
export const folderName = (project: string): string => project.split(/[/\\]/).findLast(Boolean) ?? project;
