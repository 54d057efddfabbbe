/** When two tool calls, or two results, are the same. */
import { parsedArguments } from '../session/arguments.ts';
import { at } from '../session/lookup.ts';
import { argumentsText, partText } from '../session/tokens.ts';
import type { CallId, CallPart, Recording } from '../session/types.ts';

/** Arguments that a model rewords freely without changing what a command does. */
const REMARKS = ['description', 'justification'];
/** Clock times, durations and chunk ids differ on every run. Each repetition is bounded, to stay linear. */
const VOLATILE =
  /\d\d:\d\d:\d\d[.\d]{0,10}|\d[\d.]{0,20} ?(?:ms|s|secs?|seconds?)\b|(?:duration|time|elapsed)\w{0,10}\W{1,4}[\d.]{1,20}|chunk[ _]id\W{1,4}\w{1,40}/gi;
const WAITING_TOOL = /wait|poll|sleep|stdin|output$/i;
const WAITING_COMMAND = /^[^\n]{0,80}\b(?:sleep \d|write_stdin)/;

export function callKey(part: CallPart): string {
  const value = parsedArguments(part);
  if (typeof value !== 'object' || value === null) return `${part.name} ${argumentsText(value)}`;
  const runs = part.kind === 'command' || part.kind === 'code';
  const fields = Object.entries(value).filter(([name]) => !(runs && REMARKS.includes(name)));
  return `${part.name} ${argumentsText(fields.sort(([a], [b]) => (a < b ? -1 : 1)))}`;
}

/** Asking again whether a long job has finished is waiting, not going in circles. */
export const isWaiting = ({ name, kind }: CallPart, key: string): boolean =>
  WAITING_TOOL.test(name) || ((kind === 'command' || kind === 'code') && WAITING_COMMAND.test(key));

export function haveSameResult({ session, content }: Recording, a: CallId, b: CallId): boolean {
  const [first, second] = [a, b].map((call) => {
    const { result } = at(session.calls, call);
    const parts = result === undefined ? [] : at(content.parts, result);
    return parts.map((part) => (part.type === 'image' ? (part.data ?? part.url) : partText(part))).join('\n');
  });
  return first === second || first?.replace(VOLATILE, '') === second?.replace(VOLATILE, '');
}
