import { at } from '#session/lookup.ts';
import { callPartsOf, positionOfCall } from '#session/parts.ts';
import type { CallId, CallPart, Part, Recording } from '#session/types.ts';

const callsByReply = new WeakMap<readonly Part[], CallPart[]>();

/**
 * `partOfCall` for a pass over all the calls of a finished recording. That searches the reply each time, which is
 * quadratic where one reply makes thousands of calls.
 */
export function cachedPartOfCall({ session, content }: Recording, call: CallId): CallPart {
  const parts = at(content.parts, at(session.calls, call).message);
  const calls = callsByReply.get(parts) ?? callPartsOf(parts);
  callsByReply.set(parts, calls);
  return at(calls, positionOfCall(session, call));
}
