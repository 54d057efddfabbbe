/** A student's work in SCORM 1.2's terms, and back. */
import { isRight, rightAnswerTo } from '#outline/answers.ts';
import { fingerprint } from '#outline/fingerprint.ts';
import type { QuestionPart } from '#outline/types.ts';
import { NO_WORK, textsIn, type Work } from '#outline/work.ts';
import { isMarked, markOf, percentOf, type Paper } from '../paper.ts';
import type { Value } from './platform.ts';
import { restated, whatFits, writeSuspendData, type Interaction, type Saved } from './suspend-data.ts';

type Asked = Pick<Paper, 'questions'>;

/** Short, and with no character that a platform refuses. */
export const plainId = (id: string): string => (/^[\w-]{1,32}$/.test(id) ? id : `id-${fingerprint(id)}`);

/** A stored answer as the lesson has it. It is empty if its option has since been taken out. */
function answerTo({ number, options }: QuestionPart, stored: string): string {
  if (number) return Number.isFinite(Number(stored)) ? stored : '';
  return options.find(({ id }) => plainId(id) === stored)?.id ?? '';
}

export function workIn({ mark, interactions, widgets }: Saved, paper: Asked): Work {
  const stored = new Map(interactions);
  const answers = paper.questions.map((each) => [each.id, answerTo(each, stored.get(plainId(each.id)) ?? '')]);
  return { ...NO_WORK, answers: textsIn(Object.fromEntries(answers)), widgets, isDone: mark === 100 };
}

export function savedAfter(saved: Saved, paper: Asked, { answers, widgets, isDone }: Work): Saved {
  const interactions = new Map(saved.interactions);
  for (const { id, number } of paper.questions) {
    const answer = answers[id];
    if (answer) interactions.set(plainId(id), number ? answer : plainId(answer));
  }
  const hasMark = isDone || paper.questions.some((each) => isMarked(each) && answers[each.id]);
  const mark = hasMark ? Math.max(saved.mark ?? 0, percentOf(markOf(paper, answers), isDone)) : saved.mark;
  return { ...saved, mark, interactions: [...interactions], widgets };
}

/** The format allows one character for an option, and no exponent in a number. */
function responseOf({ number, options }: QuestionPart, answer: string): string {
  if (number) return Number(answer).toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
  return (10 + options.findIndex(({ id }) => id === answer)).toString(36);
}

const LONGEST_RESPONSE = 255;

function interactionValues([id, stored]: Interaction, question: QuestionPart | undefined): Value[] {
  const named: Value = { name: 'id', text: id, standIn: `${id}-` };
  const answer = question && answerTo(question, stored);
  if (!answer) return [named];
  const response = (name: string, of: string): Value => {
    const text = responseOf(question, of).slice(0, LONGEST_RESPONSE);
    return { name, text, standIn: text === '0' ? '1' : '0' };
  };
  const isCheck = question.kind === 'check';
  const result = !isCheck ? 'neutral' : isRight(question, answer) ? 'correct' : 'wrong';
  return [
    named,
    { name: 'type', text: question.number ? 'numeric' : 'choice', standIn: 'fill-in' },
    ...(isCheck ? [response('correct_responses.0.pattern', rightAnswerTo(question))] : []),
    response('student_response', answer),
    { name: 'result', text: result, standIn: 'unanticipated' },
  ];
}

/** Less than a gradebook can show. It is added where there is room, so that a mark never dips under a pass mark. */
const HAIR = 0.000001;

const scoreValues = (mark: number): Value[] => [
  { name: 'cmi.core.score.min', text: '0', standIn: HAIR.toFixed(6) },
  { name: 'cmi.core.score.max', text: '100', standIn: (100 - HAIR).toFixed(6) },
  { name: 'cmi.core.score.raw', text: String(mark), standIn: (mark < 100 ? mark + HAIR : mark - HAIR).toFixed(6) },
];

/**
 * A completed lesson reopens for review, where its mark can no longer rise, so only full marks complete it.
 * `found` is the status at the start of the visit. One that says that the lesson is over is never taken back.
 */
function statusValues(mark: number | undefined, found: string): Value[] {
  const name = 'cmi.core.lesson_status';
  if (['completed', 'passed'].includes(found)) return [];
  return [
    mark === 100 ? { name, text: 'completed', standIn: 'passed' } : { name, text: 'incomplete', standIn: 'browsed' },
  ];
}

/** As much of the work as the next visit can be given. `earlier` is what was kept before. */
export function keptOf(saved: Saved, earlier: Saved, paper: Asked): Saved {
  const { answers } = workIn(saved, paper);
  const right = paper.questions.filter((each) => isMarked(each) && isRight(each, answers[each.id]));
  const earning = new Set(right.map(({ id }) => plainId(id)));
  return whatFits(saved, (id) => earning.has(id), earlier.widgets);
}

/** All that the platform should hold. Every question is reported, even where its answer cannot be `kept`. */
export function valuesOf(saved: Saved, kept: Saved, paper: Asked, foundStatus: string): Value[] {
  const questions = new Map(paper.questions.map((question) => [plainId(question.id), question]));
  const text = writeSuspendData(kept);
  return [
    // Without this, some platforms start the next visit afresh.
    { name: 'cmi.core.exit', text: 'suspend', standIn: '' },
    { name: 'cmi.suspend_data', text, standIn: restated(text) },
    ...(saved.mark === undefined ? [] : scoreValues(saved.mark)),
    ...statusValues(saved.mark, foundStatus),
    ...saved.interactions.flatMap((interaction, row) =>
      interactionValues(interaction, questions.get(interaction[0])).map((value) => ({
        ...value,
        name: `cmi.interactions.${row}.${value.name}`,
        isOptional: true,
      })),
    ),
  ];
}
