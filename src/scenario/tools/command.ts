import { ToolError, type ToolContext } from './tool.ts';

export interface Shell extends ToolContext {
  /** The absolute folder that the command runs in. */
  readonly cwd: string;
  readonly output: { stdout: string; stderr: string };
}

/** Runs a command and gives its exit code. */
export type Action = (shell: Shell) => number | Promise<number>;
/** Reads a command's arguments, and throws `unsupported` before anything on the line has run. */
export type Command = (words: readonly string[]) => Action;

const KNOWN = "node --test, npm test, ls, cat, pwd and sed -i 's/old/new/', joined by &&";

/** A tool error and not exit code 127, which would wrongly suggest that a real shell lacks the command. */
export const unsupported = (what: string): ToolError =>
  new ToolError('UNSUPPORTED_COMMAND', `this simulated shell cannot run ${what}. It knows ${KNOWN}.`);

/** Splits one-letter flags from the other words. */
export function withFlags(name: string, words: readonly string[], allowed: string): [string, string[]] {
  const isFlag = (word: string) => word.startsWith('-');
  const unknown = words.find((word) => isFlag(word) && !new RegExp(`^-[${allowed}]+$`).test(word));
  if (unknown) throw unsupported(`"${name} ${unknown}"`);
  return [words.filter(isFlag).join(''), words.filter((word) => !isFlag(word))];
}

export function complain({ output }: Shell, message: string, exitCode: number): number {
  output.stderr += `${message}\n`;
  return exitCode;
}
