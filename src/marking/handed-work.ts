/** What a student's work on a paper puts in a hand-in, and what it still lacks. */
import type { QuestionPart } from '#outline/types.ts';
import { WORKSHOP } from '#outline/widgets.ts';
import { workOn } from '#outline/combine-work.ts';
import type { Work } from '#outline/work.ts';
import type { HandedWork } from './hand-in.ts';
import type { Paper } from './paper.ts';

/** Only the parts that the paper has, so that the file holds nothing which the student cannot be shown. */
export function handedWork({ key, title, revision, questions, exercises, widgets }: Paper, work: Work): HandedWork {
  const ids = new Set([...questions, ...exercises, ...widgets].map(({ id }) => id));
  return { key, title, revision, ...workOn(work, (id) => ids.has(id)) };
}

/** The ids of the parts that have been used. */
export const usedIn = ({ answers, first, widgets, finished }: Work): string[] => [
  ...new Set([...[answers, first, widgets].flatMap(Object.keys), ...finished]),
];

export const hasWorkshop = ({ questions }: Paper): boolean => questions.some(({ within }) => within === WORKSHOP);

/** Undefined for no answer, and for an option that the question no longer has. */
export const answerText = ({ number, options }: QuestionPart, answer: string | undefined): string | undefined =>
  number ? answer && `${answer} ${number.unit ?? ''}`.trim() : options.find(({ id }) => id === answer)?.label;

/** An optional question counts only once it has been answered, since the student may never have met it. */
export function standingOn({ questions, exercises }: Paper, { answers }: Work): { asked: number; open: string[] } {
  const asked = questions.filter(({ id, isOptional }) => !isOptional || answers[id]);
  const open = [
    ...asked.filter((each) => !answerText(each, answers[each.id])),
    ...exercises.filter(({ id }) => !answers[id]?.trim()),
  ];
  return { asked: asked.length + exercises.length, open: open.map(({ id }) => id) };
}

/** A character takes up to four bytes, and file systems allow 255. */
const LONGEST_PIECE = 28;

/** Letters and digits of any script, which every system allows. The prefix keeps it from being a device's name. */
export function handInFileName(name: string, subject: string): string {
  const piece = (text: string) => {
    const words = text.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
    return [...words.join('-')].slice(0, LONGEST_PIECE).join('').replace(/-$/, '');
  };
  return `${['hand-in', piece(name), piece(subject)].filter(Boolean).join('_')}.json`;
}
