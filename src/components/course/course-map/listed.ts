import type { Work } from '#outline/work.ts';
import type { ProgressKey } from '../progress.ts';

/** A lesson as a map shows it. */
export interface Listed {
  readonly number: number;
  readonly title: string;
  readonly goal: string;
  /** A lesson that cannot be opened has neither of these, and its `goal` says why. */
  readonly href?: string;
  readonly progress?: ProgressKey;
  /** This and `tasks` are unknown for an instructor's lesson, which has not been played yet. */
  readonly minutes?: number;
  /** The ids of its questions and widgets. */
  readonly tasks?: readonly string[];
}

/** The address of the place where the student stopped. */
export function resumeAt(href: string, progress: Work | undefined): string {
  if (!progress || progress.isDone) return href;
  const [page = '', ownText] = href.split('#');
  const [path, query] = page.split('?');
  const { widgets, last } = progress;
  // An instructor's lesson has taken the fragment, so the part is named in the query.
  const anchor = ownText && last && `at=${encodeURIComponent(last)}`;
  // Restored work came from a file, so none of it may reach past its own part of the address.
  const places = Object.values(widgets).map((place) => String(new URLSearchParams(place)));
  const search = [query, ...places, anchor].filter(Boolean).join('&');
  const fragment = ownText ?? (last && encodeURIComponent(last));
  return path + (search && `?${search}`) + (fragment ? `#${fragment}` : '');
}

/** The first lesson that is not done, from the furthest that was started. Undefined once all are done. */
export function lessonToDo(lessons: readonly Listed[], kept: readonly (Work | undefined)[]) {
  const furthest = kept.findLastIndex(Boolean);
  const left = lessons.flatMap(({ number, href }, index) =>
    href && !kept[index]?.isDone
      ? [{ index, number, href: resumeAt(href, kept[index]), isStarted: !!kept[index] }]
      : [],
  );
  return left.find(({ index }) => index >= furthest) ?? left[0];
}

const LAST_OF_PART_ONE = 10;

/** The lessons of each part of the course that has any. */
export const partsOfCourse = (lessons: readonly Listed[]): Listed[][] =>
  [
    lessons.filter(({ number }) => number <= LAST_OF_PART_ONE),
    lessons.filter(({ number }) => number > LAST_OF_PART_ONE),
  ].filter((part) => part.length);
