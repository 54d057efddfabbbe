import { at } from '../session/lookup.ts';
import type { CallId, CallPart, Recording } from '../session/types.ts';

export type Fields = Readonly<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

/** A call's arguments by name. Free text, such as a patch or a script, is under `input`. */
export function namedArguments({ arguments: value }: CallPart): Fields {
  if (typeof value !== 'string') return fieldsOf(value);
  try {
    const parsed: unknown = JSON.parse(value);
    return typeof parsed === 'object' ? fieldsOf(parsed) : { input: parsed };
  } catch {
    return { input: value };
  }
}

export function argumentsOfCall({ session, content }: Recording, call: CallId): Fields {
  const { message } = at(session.calls, call);
  const position = at(session.messages, message).calls?.indexOf(call) ?? 0;
  const parts = at(content.parts, message).filter((part) => part.type === 'call');
  return namedArguments(at(parts, position));
}
