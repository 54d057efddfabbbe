import { parsedArguments } from '#session/arguments.ts';
import type { CallPart } from '#session/types.ts';

export type Fields = Readonly<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

/** A call's arguments by name. Free text, such as a patch or a script, is under `input`. */
export function namedArguments(part: CallPart): Fields {
  const value = parsedArguments(part);
  return typeof value === 'object' || value === undefined ? fieldsOf(value) : { input: value };
}
