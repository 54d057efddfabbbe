import { languages, type Locale } from '#i18n/locales.ts';
import type { Column } from '#marking/class/columns.ts';
import { csvOf, type CsvCell } from '#marking/class/csv.ts';
import type { Report } from '#marking/class/reports.ts';
import { madeMs, type Student } from '#marking/class/roll.ts';
import { addTo, at } from '#session/lookup.ts';
import { namesOf } from './names.ts';
import { gradebookWords } from './words/index.ts';

/** Chinese names follow the order of the page's own language. */
export function byName(locale: Locale): (a: Student, b: Student) => number {
  const { compare } = new Intl.Collator(languages[locale].tag, { numeric: true });
  return (a, b) => compare(a.name, b.name) || compare(at(a.files, 0).path, at(b.files, 0).path);
}

/** It always has the names. A mark that is not known is empty, and never 0. */
export function gradebookCsv(
  students: readonly Student[],
  columns: readonly Column[],
  reports: readonly Report[],
  locale: Locale,
): string {
  const t = gradebookWords(locale).csv;
  const names = namesOf(students, true, locale);
  const notes = new Map<Student, string[]>();
  for (const report of reports) {
    if (report.code === 'files' || report.code === 'no-name') continue;
    const note = report.code === 'changed' ? t.changed(names.paper(report.column).whole) : t.notes[report.code];
    for (const student of report.students) addTo(notes, student, note);
  }
  for (const column of columns) {
    const note = (column.taught ? t.nothingToMark : t.unmarked)(names.paper(column).whole);
    for (const { student, marks } of column.cells.values()) if (!marks) addTo(notes, student, note);
  }
  const headings = columns.flatMap((column) => [t.final, t.first].map((say) => say(names.paper(column).whole)));
  const rows = students.toSorted(byName(locale)).map((student): CsvCell[] => {
    const latest = at(student.files, 0);
    const marks = columns.map(({ cells }) => cells.get(student)?.marks).flatMap((each) => [each?.final, each?.first]);
    return [student.name, ...marks, new Date(madeMs(latest)), latest.path, notes.get(student)?.join(' ')];
  });
  return csvOf([[t.name, ...headings, t.madeAt, t.file, t.note], ...rows]);
}
