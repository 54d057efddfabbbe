/** The lessons of the unit that the address names, as a hand-in offers them. */
import type { Locale } from '#i18n/locales.ts';
import { readUnit } from '#scenario/unit/read.ts';
import { textIn } from '#scenario/unit/unit.ts';
import { unitInAddress } from '../unit/kept-units.ts';
import { lessonHref, mapHref, placeInUnit } from '../unit/links.ts';
import type { OfferedLesson } from './lessons.ts';
import { ownSheets } from './own-paper.ts';

/** Undefined where this browser does not have the unit. It rejects if the engine could not be fetched. */
export async function unitLessons(course: readonly OfferedLesson[], locale: Locale) {
  const { id, yaml = '' } = unitInAddress();
  const read = readUnit(
    yaml,
    course.map(({ key }) => key),
  );
  if (!read.ok) return undefined;
  const lessons: OfferedLesson[] = [];
  // One at a time, since each would start an engine of its own.
  for (const [index, entry] of read.unit.entries.entries()) {
    if (entry.kind === 'faulty') continue;
    const [number, href] = [index + 1, await lessonHref(entry, placeInUnit(id, index), locale)];
    const lesson =
      entry.kind === 'own'
        ? { key: entry.key, title: textIn(entry.title, locale), sheets: await ownSheets(entry.source, locale) }
        : (course.find(({ key }) => key === entry.source) as OfferedLesson);
    const sheets = lesson.sheets.map((sheet) => (sheet.paper.key === lesson.key ? { ...sheet, href } : sheet));
    lessons.push({ ...lesson, number, sheets });
  }
  return { title: textIn(read.unit.title, locale), href: await mapHref(yaml, id, locale), lessons };
}
