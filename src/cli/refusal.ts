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

const DISK_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'The folder that should hold it does not exist.',
  ENAMETOOLONG: 'The name is too long for this disk. Shorten it.',
  EACCES: 'You do not have permission to use it.',
  ENOSPC: 'The disk is full.',
};

/** Why a file could not be read or written. `own` holds the caller's words for some error codes. */
export function diskCause(error: unknown, own: Readonly<Record<string, string>>): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return own[code] ?? DISK_CAUSES[code] ?? `The disk refused it (${code}).`;
}

/** npm runs a script in the project's root, and keeps the folder that the person was in here. */
export const fromHere = (path: string): string => resolve(process.env['INIT_CWD'] ?? '.', path);
