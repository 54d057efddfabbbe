import { typedNumber } from '#analysis/typed-number.ts';

export const GUESS_FIELDS = ['requests', 'tokens'] as const;
export type GuessField = (typeof GUESS_FIELDS)[number];

/** A guess at a session's totals. Either number may be left out. */
export type Guess = Readonly<Partial<Record<GuessField, number>>>;

/** What is in the two text fields. */
export type TypedGuess = Record<GuessField, string>;

/** Whole, and small enough to be written out in digits. */
function guessedNumber(text: string): number | undefined {
  const value = Math.round(typedNumber(text) ?? NaN);
  return Number.isSafeInteger(value) ? value : undefined;
}

export const guessFrom = (typed: TypedGuess): Guess => ({
  requests: guessedNumber(typed.requests),
  tokens: guessedNumber(typed.tokens),
});

export const isBlank = (guess: Guess): boolean => GUESS_FIELDS.every((field) => guess[field] === undefined);

/** The fields that hold something other than a number, or both if both are empty. */
export function wrongFields(typed: TypedGuess): readonly GuessField[] {
  const filled = GUESS_FIELDS.filter((field) => typed[field].trim());
  return filled.length ? filled.filter((field) => guessedNumber(typed[field]) === undefined) : GUESS_FIELDS;
}
