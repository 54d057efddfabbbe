/** How a class first answered a question, and what it most often got wrong. */
import { isRight } from '#outline/answers.ts';
import type { NumberAnswer, Option, QuestionPart } from '#outline/types.ts';
import type { Work } from '#outline/work.ts';
import { groupBy } from '#session/lookup.ts';

export type Bar = { readonly count: number; readonly isRight: boolean } & (
  | { readonly kind: 'option'; readonly option: Option }
  /** The right number, or wrong ones that are as close to each other as the question asks. */
  | { readonly kind: 'number'; readonly from: number; readonly to: number }
  /** `other` is an option that the lesson no longer has. */
  | { readonly kind: 'low' | 'high' | 'other' }
);

export interface Spread {
  readonly bars: readonly Bar[];
  /** The commonest wrong answer, or several that are equally common. */
  readonly beliefs: readonly Bar[];
  /** First answers, which the bars add up to. */
  readonly answered: number;
  /** Those who answered, but whose first answer was not kept. */
  readonly unknown: number;
  readonly unanswered: number;
  readonly rightInTheEnd: number;
}

const MOST_WRONG_NUMBERS = 3;

function mostCommon(bars: readonly Bar[]): Bar[] {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return bars.filter(({ count }) => count === most);
}

function optionBars({ options }: QuestionPart, answers: readonly string[]): Pick<Spread, 'bars' | 'beliefs'> {
  const chosen = groupBy(answers, (answer) => answer);
  const bars = options.map((option): Bar => {
    return { kind: 'option', option, isRight: option.isCorrect, count: chosen.get(option.id)?.length ?? 0 };
  });
  return { bars, beliefs: mostCommon(bars.filter((bar) => !bar.isRight)) };
}

/** Where the most of some rising numbers lie within `width` of each other, on one side of `right`. */
function densest(numbers: readonly number[], width: number, right: number): [from: number, until: number] {
  let best: [number, number] = [0, 0];
  let from = 0;
  numbers.forEach((last, index) => {
    const isApart = (first = last) => last - first > width || first < right !== last < right;
    while (isApart(numbers[from])) from++;
    if (index + 1 - from > best[1] - best[0]) best = [from, index + 1];
  });
  return best;
}

function numberBars(question: QuestionPart, answers: readonly string[]): Pick<Spread, 'bars' | 'beliefs'> {
  const { value, tolerance } = question.number as NumberAnswer;
  const wrong = answers.filter((answer) => !isRight(question, answer));
  const left = wrong
    .map(Number)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  // A number that only one student gave is no shared belief, unless it is the only wrong one.
  const fewest = Math.min(2, left.length) || 1;
  const shared: (Bar & { kind: 'number' })[] = [];
  while (shared.length < MOST_WRONG_NUMBERS) {
    const [from, until] = densest(left, tolerance, value);
    if (until - from < fewest) break;
    const near = left.splice(from, until - from);
    shared.push({ kind: 'number', isRight: false, count: near.length, from: near[0] ?? 0, to: near.at(-1) ?? 0 });
  }
  const lows = left.filter((number) => number < value).length;
  const low: Bar[] = lows ? [{ kind: 'low', isRight: false, count: lows }] : [];
  const high: Bar[] = left.length > lows ? [{ kind: 'high', isRight: false, count: left.length - lows }] : [];
  const right = {
    kind: 'number',
    isRight: true,
    count: answers.length - wrong.length,
    from: value,
    to: value,
  } as const;
  return {
    bars: [...low, ...[right, ...shared].sort((a, b) => a.from - b.from), ...high],
    beliefs: mostCommon(shared.length ? shared : [...low, ...high]),
  };
}

export function spreadOf(question: QuestionPart, works: readonly Work[]): Spread {
  const { id } = question;
  const firsts = works.flatMap(({ first }) => first[id] ?? []);
  const { bars, beliefs } = (question.number ? numberBars : optionBars)(question, firsts);
  const others = bars.reduce((left, { count }) => left - count, firsts.length);
  const unknown = works.filter(({ first, answers }) => answers[id] && !first[id]).length;
  return {
    bars: others ? [...bars, { kind: 'other', isRight: false, count: others }] : bars,
    beliefs,
    answered: firsts.length,
    unknown,
    unanswered: works.length - firsts.length - unknown,
    rightInTheEnd: works.filter(({ answers }) => answers[id] && isRight(question, answers[id])).length,
  };
}

/** A stage of the workshop is a check whose only answer is to pass it. */
export const isStage = ({ options }: QuestionPart): boolean => options.length === 1;
