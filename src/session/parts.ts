import { at } from './lookup.ts';
import type { CallId, CallPart, Part, Recording, Session } from './types.ts';

export const textOf = (parts: readonly Part[], type: 'text' | 'thinking' = 'text'): string =>
  parts.flatMap((part) => (part.type === type ? [part.text] : [])).join('\n');

export const callPartsOf = (parts: readonly Part[]): CallPart[] => parts.filter((part) => part.type === 'call');

/** Which of its message's call parts a call is. The calls of a reply have consecutive ids. */
export const positionOfCall = ({ messages, calls }: Session, call: CallId): number =>
  call - (at(messages, at(calls, call).message).calls?.[0] ?? call);

export const partOfCall = ({ session, content }: Recording, call: CallId): CallPart =>
  at(callPartsOf(at(content.parts, at(session.calls, call).message)), positionOfCall(session, call));
