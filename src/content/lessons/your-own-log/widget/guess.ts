import { typedNumber } from '../../../../analysis/typed-number.ts';

export const GUESSED = ['requests', 'tokens'] as const;
export type Guessed = (typeof GUESSED)[number];

/** The student's own numbers. Either may be left out. */
export type Guess = Readonly<Partial<Record<Guessed, number | undefined>>>;

/** Whole, and small enough to be written out in digits. */
export function guessedNumber(text: string): number | undefined {
  const value = Math.round(typedNumber(text) ?? NaN);
  return Number.isSafeInteger(value) ? value : undefined;
}

export const guessFrom = (typed: Record<Guessed, string>): Guess => ({
  requests: guessedNumber(typed.requests),
  tokens: guessedNumber(typed.tokens),
});

export const isBlank = (guess: Guess): boolean => GUESSED.every((field) => guess[field] === undefined);

export const printGuess = (guess: Guess | undefined): string =>
  guess ? GUESSED.map((field) => guess[field]).join('_') : '';

export function parseGuess(text: string): Guess | undefined {
  const [whole, requests = '', tokens = ''] = /^(\d*)_(\d*)$/.exec(text) ?? [];
  return whole ? guessFrom({ requests, tokens }) : undefined;
}
