/** How a guess stands to the figure in the log. */
export type Verdict =
  { readonly code: 'exact' | 'close' | 'nothing' } | { readonly code: 'low' | 'high'; readonly times: number };

const CLOSE = 0.1;

export function verdictOn(guess: number, actual: number): Verdict {
  if (guess === actual) return { code: 'exact' };
  if (guess === 0 || actual === 0) return { code: 'nothing' };
  if (Math.abs(guess - actual) <= actual * CLOSE) return { code: 'close' };
  return guess < actual ? { code: 'low', times: actual / guess } : { code: 'high', times: guess / actual };
}
