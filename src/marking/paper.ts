/** What a lesson or a worksheet asks, with its key. A student's work is marked against it. */
import { isRight, rightAnswersTo } from '#outline/answers.ts';
import { fingerprint } from '#outline/fingerprint.ts';
import { plainText } from '#outline/text.ts';
import { isQuestion, type ExercisePart, type Outline, type Part, type QuestionPart } from '#outline/types.ts';
import { WORKSHOP } from '#outline/widgets.ts';
import type { Texts } from '#outline/work.ts';

export interface Paper {
  /** What its work is stored under: a lesson's slug, `own:…`, or a worksheet's key. */
  readonly key: string;
  readonly title: string;
  /** It changes when a question, an option or a right answer does, and is the same in every edition. */
  readonly revision: string;
  readonly questions: readonly QuestionPart[];
  /** Answered in words, so a teacher reads them and nothing marks them. */
  readonly exercises: readonly { readonly id: string; readonly question: string }[];
  /** Each is named by what a student does to finish it. */
  readonly widgets: readonly { readonly id: string; readonly name: string }[];
}

export const worksheetKey = (slug: string): string => `${slug}/worksheet`;
export const isWorksheet = (key: string): boolean => !key.startsWith('own:') && key.endsWith(worksheetKey(''));

/** A count of tokens differs by edition, and a student's work does not say in which it was done. */
export const acceptingEditions = (parts: readonly Part[], editions: readonly (readonly Part[])[]): Part[] =>
  parts.map((part) => {
    if (!isQuestion(part) || !part.number) return part;
    const twins = editions.flat().filter((twin) => isQuestion(twin) && twin.id === part.id) as QuestionPart[];
    const values = new Set(twins.flatMap(({ number }) => number?.value ?? []));
    values.delete(part.number.value);
    return { ...part, number: { ...part.number, inOtherEditions: [...values] } };
  });

/** `editions` are the same outline's parts in each language that it has. `widgetNames` are by id. */
export function paperOf(
  key: string,
  outline: Outline,
  editions: readonly (readonly Part[])[] = [],
  widgetNames: Texts = {},
): Paper {
  const parts = acceptingEditions(outline.parts, editions);
  const exercises = parts.filter((part) => part.kind === 'exercise');
  const wordsOf = ({ body }: ExercisePart) => plainText(body).trim();
  const questions = parts.filter(isQuestion).map((part): QuestionPart => {
    // A blank's own label says little away from its exercise.
    const exercise = exercises.find(({ id }) => id === part.within);
    const question = exercise ? `${wordsOf(exercise)} [${part.question}]` : part.question;
    return { ...part, question, notes: undefined, about: undefined };
  });
  const asked = questions.map((each) => [
    each.id,
    each.options.map(({ id }) => id).sort(),
    rightAnswersTo(each).sort(),
  ]);
  return {
    key,
    title: outline.title,
    revision: fingerprint(JSON.stringify(asked.map(String).sort())),
    questions,
    exercises: exercises.filter(({ lines }) => lines > 0).map((part) => ({ id: part.id, question: wordsOf(part) })),
    widgets: parts.flatMap((part) =>
      part.kind === 'widget' && !part.follows && part.id !== WORKSHOP
        ? { id: part.id, name: widgetNames[part.id] ?? part.id }
        : [],
    ),
  };
}

/** A prediction is meant to be wrong at times, and an optional check may never be met, so neither counts. */
export const isMarked = ({ kind, isOptional }: QuestionPart): boolean => kind === 'check' && !isOptional;

export interface Mark {
  readonly right: number;
  readonly outOf: number;
}

/** `answers` are a student's final ones, or their first. */
export function markOf({ questions }: Pick<Paper, 'questions'>, answers: Texts): Mark {
  const marked = questions.filter(isMarked);
  return { right: marked.filter((each) => isRight(each, answers[each.id])).length, outOf: marked.length };
}

/** From 0 to 100. Where nothing is marked, finishing is all that was asked. */
export const percentOf = ({ right, outOf }: Mark, isDone = false): number =>
  outOf ? Math.round((100 * right) / outOf) : Number(isDone) * 100;
