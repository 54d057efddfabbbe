/** A class that nobody took, to try the page with. Its answers are drawn by lot, and marked like any others. */
import type { Locale } from '#i18n/locales.ts';
import type { Taught } from '#marking/class/columns.ts';
import type { Submission } from '#marking/class/submission.ts';
import { HAND_IN_KIND, HAND_IN_VERSION, type HandedWork } from '#marking/hand-in.ts';
import { worksheetKey, type Paper } from '#marking/paper.ts';
import type { SharedSession } from '#marking/shared-session.ts';
import { rightAnswerTo } from '#outline/answers.ts';
import type { QuestionPart } from '#outline/types.ts';
import { at } from '#session/lookup.ts';
import { gradebookWords } from './words/index.ts';

const PAPERS = ['the-loop', worksheetKey('the-loop'), 'no-hands-no-memory', 'long-traffic', 'the-cache'];
/** The question of lesson 1's worksheet that the made-up written answers are to. */
const EXERCISE = 'exercise-5';

/** The same numbers between 0 and 1 every time, so that the class is always the same. */
function lots(): () => number {
  let seed = 20_261;
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** The first of the wrong answers is the likeliest. */
function wrongAnswerTo({ number, options }: QuestionPart, lot: number): string {
  const wrong = number
    ? [0.5, 2, 0.2].map((times) => String(Math.round(number.value * times)))
    : options.filter(({ isCorrect }) => !isCorrect).map(({ id }) => id);
  return wrong[Math.floor(lot ** 2 * wrong.length)] ?? '';
}

function workOn(paper: Paper, skill: number, written: string, lot: () => number): HandedWork {
  const { key, title, revision, questions, exercises, widgets } = paper;
  const [first, answers]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const question of questions) {
    const [right, isCheck] = [rightAnswerTo(question), question.kind === 'check'];
    const tried = (first[question.id] = lot() < (isCheck ? skill : skill / 2) ? right : wrongAnswerTo(question, lot()));
    answers[question.id] = isCheck && lot() < skill ? right : tried;
  }
  if (exercises.some(({ id }) => id === EXERCISE)) answers[EXERCISE] = written;
  const finished = widgets.filter(() => lot() < skill + 0.2).map(({ id }) => id);
  return { key, title, revision, answers, first, widgets: {}, finished, isDone: false };
}

export function madeUpClass(course: readonly Taught[], sessions: readonly SharedSession[], locale: Locale) {
  const { names, written } = gradebookWords(locale).madeUp;
  const papers = course.map(({ paper }) => paper).filter(({ key }) => PAPERS.includes(key));
  const lot = lots();
  return names.map((name, index): Submission => {
    const skill = 0.35 + lot() / 2;
    const done = papers.slice(0, lot() < 0.25 ? -1 : undefined);
    const handIn = {
      kind: HAND_IN_KIND,
      version: HAND_IN_VERSION,
      name,
      student: String(index),
      madeAt: new Date().toISOString(),
      work: done.map((paper) => workOn(paper, skill, written[index] ?? '', lot)),
      sessions: index % 3 === 2 ? [] : [at(sessions, index % sessions.length)],
    } as const;
    return { kind: 'hand-in', path: `${name}.json`, handIn };
  });
}
