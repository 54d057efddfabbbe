/** The papers on which a class has handed in work, and each student's marks on them. */
import { answerFormat, outcomeFormat } from '#outline/place.ts';
import { rightAnswerTo } from '#outline/answers.ts';
import { slidesOf } from '#outline/slides.ts';
import type { Outline, QuestionPart } from '#outline/types.ts';
import { groupBy } from '#session/lookup.ts';
import type { HandedWork } from '../hand-in.ts';
import { isMarked, markOf, percentOf, type Mark, type Paper } from '../paper.ts';
import type { Student } from './roll.ts';

/** A paper, and the way to where it is taught. */
export interface Taught {
  readonly paper: Paper;
  /** Of a built-in lesson. */
  readonly number?: number;
  /** The key of its lesson, if it is a worksheet. */
  readonly worksheetOf?: string;
  /** Of the lesson, or of a worksheet's key. An own lesson that is too long for a link may have none. */
  readonly href?: string;
  /** By question, the slide that addresses it. */
  readonly slides?: Readonly<Record<string, { readonly number: number; readonly shows?: 'outcome' | 'question' }>>;
}

/** A prediction is addressed by its outcome, and a question inside a widget by that widget. */
export function slidesFor(outline: Outline, { questions }: Paper): Taught['slides'] {
  const slides = slidesOf(outline);
  return Object.fromEntries(
    questions.map(({ id, within }) => {
      const outcome = slides.findIndex(({ part }) => part?.kind === 'outcome' && part.prediction === id);
      if (outcome >= 0) return [id, { number: outcome + 1, shows: 'outcome' }];
      const number = slides.findIndex(({ part }) => part?.id === (within ?? id)) + 1;
      return [id, within ? { number } : { number, shows: 'question' }];
    }),
  );
}

/** Where to show a class why `option` is wrong. A number's feedback comes with its right answer. */
export function addressFor({ href, slides }: Taught, question: QuestionPart, option = ''): string | undefined {
  const slide = slides?.[question.id];
  if (!href || !slide) return href && `${href}#${question.within ?? question.id}`;
  const places = {
    outcome: outcomeFormat.write({ outcome: 'shown' }),
    question: answerFormat.write({ answer: question.number ? rightAnswerTo(question) : option }),
  };
  const query = [`class=${slide.number}`, slide.shows && places[slide.shows]].filter(Boolean).join('&');
  return href.replace(/#|$/, (end) => `${href.includes('?') ? '&' : '?'}${query}${end}`);
}

export interface Marks {
  /** From 0 to 100, by the final answers. */
  readonly final: number;
  /** Undefined where a first answer was not kept. */
  readonly first?: number;
  readonly mark: Mark;
}

export interface Cell {
  readonly student: Student;
  readonly work: HandedWork;
  /** Undefined without the paper, and for one that marks nothing. */
  readonly marks?: Marks;
  /** The work was done on other questions than the paper now has. */
  readonly hasChanged: boolean;
}

export interface Column {
  readonly key: string;
  readonly title: string;
  /** Undefined for a lesson that this page does not have. Its title is then a student's word. */
  readonly taught?: Taught;
  /** Only for those who handed it in, in the roll's order. */
  readonly cells: ReadonlyMap<Student, Cell>;
}

/** Being done earns nothing here, since that would be the file's own word. */
function marksOf(paper: Paper, { answers, first }: HandedWork): Marks | undefined {
  const mark = markOf(paper, answers);
  if (!mark.outOf) return undefined;
  const isKnown = paper.questions.filter(isMarked).every(({ id }) => first[id] || !answers[id]);
  return { final: percentOf(mark), first: isKnown ? percentOf(markOf(paper, first)) : undefined, mark };
}

/** In the order of `known`, and then the lessons that are not among those. */
export function columnsOf(students: readonly Student[], known: readonly Taught[]): Column[] {
  const handed = groupBy(
    students.flatMap((student) => [...student.work.values()].map((work) => ({ student, work }))),
    ({ work }) => work.key,
  );
  const taughtBy = new Map(known.map((taught) => [taught.paper.key, taught]));
  return [...new Set([...taughtBy.keys(), ...[...handed.keys()].sort()])].flatMap((key) => {
    const [all, taught] = [handed.get(key), taughtBy.get(key)];
    if (!all) return [];
    const cells = all.map(({ student, work }): [Student, Cell] => {
      const hasChanged = taught !== undefined && work.revision !== taught.paper.revision;
      return [student, { student, work, marks: taught && marksOf(taught.paper, work), hasChanged }];
    });
    const title = taught?.paper.title ?? commonest(all.map(({ work }) => work.title)) ?? '';
    return { key, title, taught, cells: new Map(cells) };
  });
}

export const commonest = (texts: readonly string[]): string | undefined =>
  [...groupBy(texts, (text) => text)].sort(
    ([a, some], [b, others]) => others.length - some.length || (a < b ? -1 : 1),
  )[0]?.[0];

/** Over those who have such a mark. */
export function meanOf({ cells }: Column, which: 'final' | 'first'): number | undefined {
  const marks = [...cells.values()].flatMap((cell) => cell.marks?.[which] ?? []);
  return marks.length ? Math.round(marks.reduce((all, mark) => all + mark) / marks.length) : undefined;
}
