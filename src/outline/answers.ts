/** An answer is the id of an option, or a number in digits. */
import type { QuestionPart } from './types.ts';

export const rightAnswerTo = ({ number, options }: QuestionPart): string =>
  number ? String(number.value) : (options.find(({ isCorrect }) => isCorrect)?.id ?? '');

export const rightAnswersTo = (question: QuestionPart): string[] => [
  rightAnswerTo(question),
  ...(question.number?.inOtherEditions ?? []).map(String),
];

/** Room for rounding in binary fractions, so that an answer at the very edge of its tolerance counts. */
const SLACK = 1e-9;

export const isRight = (question: QuestionPart, answer = ''): boolean =>
  rightAnswersTo(question).some((right) =>
    question.number && answer
      ? Math.abs(Number(answer) - Number(right)) <= question.number.tolerance + SLACK
      : answer === right,
  );
