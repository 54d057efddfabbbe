import { resolve } from 'node:path';

/** The exit status for bad input of any kind. */
export const REFUSED = 2;

/** Bad input, in words for the person at the terminal. It is printed with no stack. */
export class Refusal extends Error {
  readonly lines: readonly string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** npm runs a script in the project's root, and keeps the folder that the person was in here. */
export const fromHere = (path: string): string => resolve(process.env['INIT_CWD'] ?? '.', path);
