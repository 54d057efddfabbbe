import { expect, test } from 'vitest';
import { guessFrom, parseGuess, printGuess } from '../../../src/content/lessons/your-own-log/widget/guess.ts';

test.each([
  ['12', '45k', '12_45000'],
  ['１２次', '4.5万', '12_45000'],
  ['2.6', '', '3_'],
  ['0', 'lots', '0_'],
  ['', '9'.repeat(30), '_'],
])('a guess of "%s" and "%s" is kept as %s', (requests, tokens, printed) => {
  const guess = guessFrom({ requests, tokens });
  expect(printGuess(guess)).toBe(printed);
  expect(parseGuess(printed)).toEqual(guess);
});

test.each(['', '12', '-1_2', '1_2_3', 'a_b'])('"%s" in an address is no guess', (text) => {
  expect(parseGuess(text)).toBeUndefined();
});
