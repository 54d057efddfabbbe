/** What a teacher should look at before trusting the marks. */
import { groupBy } from '#session/lookup.ts';
import type { Column } from './columns.ts';
import { plainName, type Student } from './roll.ts';
import { exportsIn } from './sessions.ts';
import type { Refusal, Submission } from './submission.ts';

export type FileReason = Refusal | 'lesson' | 'same-figures';

export type Report =
  /** `same-name` may be one person on two devices, and `same-origin` is one file under two names. */
  | { readonly code: 'same-name' | 'same-origin' | 'joined' | 'repeated' | 'no-name'; readonly students: Student[] }
  | { readonly code: 'changed'; readonly students: Student[]; readonly column: Column }
  | { readonly code: 'files'; readonly reason: FileReason; readonly files: { readonly path: string }[] };

const sharing = (students: readonly Student[], keysOf: (student: Student) => string[]): Student[][] =>
  [
    ...groupBy(
      students.flatMap((student) => [...new Set(keysOf(student))].map((key) => ({ key, student }))),
      ({ key }) => key,
    ).values(),
  ].flatMap((all) => (all.length > 1 ? [all.map(({ student }) => student)] : []));

/** Joining these would replace nobody's work. A shared computer that is cleared each week gives many such. */
export function haveNoPaperInCommon(students: readonly Student[]): boolean {
  const keys = students.flatMap(({ work }) => [...work.keys()]);
  return new Set(keys).size === keys.length;
}

export function studentReports(students: readonly Student[], columns: readonly Column[]): Report[] {
  const namesakes = sharing(students, ({ name }) => (name ? [plainName(name)] : []));
  const copies = sharing(students, ({ files }) => files.map(({ handIn }) => handIn.student));
  const reports: (Report & { students: Student[] })[] = [
    ...columns.map((column) => ({
      code: 'changed' as const,
      column,
      students: [...column.cells.values()].filter(({ hasChanged }) => hasChanged).map(({ student }) => student),
    })),
    { code: 'repeated', students: students.filter(({ repeated }) => repeated.length) },
    { code: 'no-name', students: students.filter(({ name }) => !name) },
    ...namesakes.map((same) => ({ code: 'same-name' as const, students: same })),
    ...copies.map((same) => ({ code: 'same-origin' as const, students: same })),
    ...students.filter(({ isJoined }) => isJoined).map((one) => ({ code: 'joined' as const, students: [one] })),
  ];
  return reports.filter((report) => report.students.length);
}

/** `isWanted` says of a lesson's file that it is the teacher's copy, and not a student's mistake. */
export function fileReports(submissions: readonly Submission[], isWanted: (file: Submission) => boolean): Report[] {
  const files = [
    ...submissions.flatMap((file): { path: string; reason: FileReason }[] => {
      if (file.kind === 'refused') return [{ path: file.path, reason: file.problem }];
      return file.kind === 'lesson' && !isWanted(file) ? [{ path: file.path, reason: 'lesson' }] : [];
    }),
    ...exportsIn(submissions).copies.map(({ path }) => ({ path, reason: 'same-figures' as const })),
  ];
  return [...groupBy(files, ({ reason }) => reason)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([reason, same]) => ({ code: 'files', reason, files: same }));
}
