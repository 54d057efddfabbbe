/** Who is in the class, and which of their work counts. */
import { groupBy } from '#session/lookup.ts';
import type { HandedWork, HandIn } from '../hand-in.ts';
import type { SharedSession } from '../shared-session.ts';
import type { Submission } from './submission.ts';

type HandedFile = Extract<Submission, { kind: 'hand-in' }>;

export interface Student {
  /** It holds the name, so it must never reach the page. */
  readonly id: string;
  /** What stands for the name while that is hidden. */
  readonly number: number;
  readonly name: string;
  /** The latest first. */
  readonly files: readonly HandedFile[];
  /** The latest on each paper, by its key. */
  readonly work: ReadonlyMap<string, HandedWork>;
  /** The keys of the papers that were handed in more than once. */
  readonly repeated: readonly string[];
  readonly code: NonNullable<HandIn['code']>;
  readonly sessions: readonly SharedSession[];
  /** The teacher has said that several are this one person. */
  readonly isJoined: boolean;
}

/** Lists of ids, each of which the teacher has said are one person. */
export type Joins = readonly (readonly string[])[];

/** Spacing, capitals and full-width letters do not make another name. */
export const plainName = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** A student's page gives each name its own `student`. A copy with the name changed must not replace the original. */
const idOf = ({ student, name }: HandIn): string => JSON.stringify([student, plainName(name)]);

export const madeMs = ({ handIn }: HandedFile): number => Date.parse(handIn.madeAt);

/** A log's figures are added anew to each file, so a later file without any does not take them away. */
function sessionsIn(files: readonly HandedFile[], work: Student['work']): SharedSession[] {
  const counted = files
    .map(({ handIn }) => handIn)
    .filter(({ sessions }) => sessions.length)
    .filter((handIn, index) => index === 0 || handIn.work.some((each) => work.get(each.key) === each));
  const all = counted.flatMap(({ sessions }) => sessions);
  return [...new Map(all.map((session) => [JSON.stringify(session), session])).values()];
}

function studentOf(id: string, given: readonly HandedFile[], number: number): Student {
  const files = given.toSorted((a, b) => madeMs(b) - madeMs(a) || Number(a.path < b.path) - Number(a.path > b.path));
  const handIns = files.map(({ handIn }) => handIn);
  const versions = [
    ...groupBy(
      handIns.flatMap(({ work }) => work),
      ({ key }) => key,
    ),
  ];
  const work = new Map(versions.map(([key, [latest]]) => [key, latest as HandedWork]));
  return {
    id,
    number,
    name: handIns[0]?.name ?? '',
    files,
    work,
    repeated: versions.flatMap(([key, all]) => (all.length > 1 ? key : [])),
    code: Object.assign({}, ...handIns.map(({ code }) => code).reverse()),
    sessions: sessionsIn(files, work),
    isJoined: new Set(handIns.map(idOf)).size > 1,
  };
}

/** Students are numbered in the order of `submissions`. */
export function rollOf(submissions: readonly Submission[], joins: Joins = []): Student[] {
  const personOf = (id: string) => joins.reduce((found, ids) => (ids.includes(found) ? (ids[0] ?? found) : found), id);
  const files = submissions.filter((each) => each.kind === 'hand-in');
  return [...groupBy(files, ({ handIn }) => personOf(idOf(handIn)))].map(([id, own], index) =>
    studentOf(id, own, index + 1),
  );
}

/** Undoes every join that made this student. */
export function withoutJoinsOf(joins: Joins, { files }: Student): Joins {
  const own = new Set(files.map(({ handIn }) => idOf(handIn)));
  return joins.filter((ids) => !ids.some((id) => own.has(id)));
}
