import type { CallPart } from '#session/types.ts';
import { commandIn } from '../findings/circles/shell-commands.ts';
import { namedArguments } from './call-arguments.ts';
import { pathIn } from './file-edits.ts';

const PRINTING = /^(?:cat|nl|head|tail|bat|sed|type|get-content)$/i;
/** An option, a number of lines, or sed's range of them. */
const NOT_A_FILE = /^(?:-|\+?[\d,$]+p?$)/;
const LONGEST_COMMAND = 500;

/** Some agents read through the shell. What follows a pipe only narrows the text. */
function printedBy(command: string): string | undefined {
  if (command.length > LONGEST_COMMAND || /[;&<>*\n]/.test(command.trim())) return undefined;
  const words = command.split('|')[0]?.match(/'[^']*'|"[^"]*"|\S+/g) ?? [];
  const [program = '', ...rest] = words.map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
  const files = rest.filter((word) => !NOT_A_FILE.test(word));
  return PRINTING.test(program) && files.length === 1 ? files[0] : undefined;
}

/** The one file that a call reads or edits. */
export function fileOfCall(part: CallPart): string | undefined {
  if (part.kind === 'command') return printedBy(commandIn(namedArguments(part)));
  return part.kind === 'read' || part.kind === 'edit' ? pathIn(namedArguments(part)) : undefined;
}
