/** Taking work apart and putting it together, for a hand-in and for parts that have moved to another lesson. */
import type { Texts, Work } from './work.ts';

/** The share of the work that is on the parts which `isKept` picks by their ids. */
export function workOn(work: Work, isKept: (id: string) => boolean): Work {
  const share = (texts: Texts) => Object.fromEntries(Object.entries(texts).filter(([id]) => isKept(id)));
  return {
    answers: share(work.answers),
    first: share(work.first),
    widgets: share(work.widgets),
    finished: work.finished.filter(isKept),
    last: isKept(work.last ?? '') ? work.last : undefined,
    isDone: work.isDone,
  };
}

/** `own`, with what only `other` has. A first answer never comes from the side whose answer was passed over. */
export const combined = (own: Work, other: Work): Work => ({
  answers: { ...other.answers, ...own.answers },
  first: { ...workOn(other, (id) => !own.answers[id]).first, ...own.first },
  widgets: { ...other.widgets, ...own.widgets },
  finished: [...new Set([...own.finished, ...other.finished])],
  last: own.last ?? other.last,
  isDone: own.isDone || other.isDone,
});

/** The work on both lessons once `parts` have moved. What was done at `to` comes before what arrives there. */
export const afterMove = (from: Work, to: Work, parts: readonly string[]): [from: Work, to: Work] => [
  workOn(from, (id) => !parts.includes(id)),
  combined(to, { ...workOn(from, (id) => parts.includes(id)), isDone: false }),
];
