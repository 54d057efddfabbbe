/** The sentences of the trials and of the model. `{0}`, `{1}` and `{2}` are blanks. */
import { literally } from '#session/patterns.ts';
import type words from './words/en.ts';

/** Without functions, so that they can be posted to a Worker. `repair` is lesson 1's own prompt. */
export type Phrases = typeof words & { readonly asks: { readonly repair: string } };

export const fill = (phrase: string, ...values: readonly (string | number)[]): string =>
  phrase.replace(/\{(\d)\}/g, (_, index) => String(values[index]));

/** The last place where a phrase stands in a text, with what fills its blanks. */
export function find(phrase: string, text: string): { values: string[]; end: number } | undefined {
  const pattern = literally(phrase).replace(/\\\{(\d)\\\}/g, String.raw`(?<blank$1>\w[\w:-]{0,40}(?:\.txt)?)`);
  const match = [...text.matchAll(new RegExp(pattern, 'g'))].at(-1);
  if (!match) return undefined;
  return { values: [0, 1, 2].map((n) => match.groups?.[`blank${n}`] ?? ''), end: match.index + match[0].length };
}
