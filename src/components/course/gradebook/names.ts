import type { Locale } from '#i18n/locales.ts';
import type { Column } from '#marking/class/columns.ts';
import { nameHider } from '#marking/class/hide-names.ts';
import type { Student } from '#marking/class/roll.ts';
import { gradebookWords } from './words/index.ts';

/** Whatever can say who a student is reaches the page through this. */
export interface Names {
  readonly areShown: boolean;
  of(student: Student): string;
  /** What a student typed, with no name in it while they are hidden. */
  text(typed: string): string;
  /** No paths while names are hidden, since a platform names its files after their students. */
  paths(files: readonly { readonly path: string }[]): string[];
  /** A paper's short label and its title. */
  paper(column: Column): { label: string; title: string; whole: string };
}

export function namesOf(students: readonly Student[], areShown: boolean, locale: Locale): Names {
  const t = gradebookWords(locale);
  const text = areShown ? (typed: string) => typed : nameHider(students);
  return {
    areShown,
    text,
    of: ({ name, number }) => (areShown ? name || t.noName(number) : t.student(number)),
    paths: (files) => (areShown ? files.map(({ path }) => path) : []),
    paper({ taught, title: given }) {
      const { number, worksheetOf } = taught ?? {};
      const label = number === undefined ? t.ownLesson : (worksheetOf ? t.worksheet : t.lesson)(number);
      const title = taught ? given : text(given.slice(0, 200));
      return { label, title, whole: number === undefined ? title : t.titled(label, title) };
    },
  };
}
