/**
 * Cline has the model write each call as XML in its text, and sends the result as a user message. Read as it stands,
 * every result would be a turn, and no tool would have been called.
 */
import type { Part } from '#session/types.ts';
import { firstText } from '../common/content.ts';
import { callPart } from '../common/tool-kinds.ts';
import type { Entry } from './entry.ts';

const RESULT = /^\[(\w+)(?: [^]{0,4000}?)?\] Result:/;
/** These hand the turn back, so their result is the person's next prompt. */
const ANSWERS = new Set(['attempt_completion', 'plan_mode_respond']);

function argumentsIn(xml: string): Record<string, string> {
  const found: [name: string, value: string][] = [];
  const opening = /\s*<(\w+)>/y;
  for (let name; (name = opening.exec(xml)?.[1]);) {
    const end = xml.indexOf(`</${name}>`, opening.lastIndex);
    if (end < 0) break;
    found.push([name, xml.slice(opening.lastIndex, end).trim()]);
    opening.lastIndex = end + `</${name}>`.length;
  }
  return Object.fromEntries(found);
}

/** A text with the call to this tool taken out of it. Undefined if it holds none. */
function takenApart(part: Part, tool: string, id: string): Part[] | undefined {
  if (part.type !== 'text') return undefined;
  const [open, close] = [`<${tool}>`, `</${tool}>`];
  const end = part.text.indexOf(close);
  const start = end < 0 ? -1 : part.text.lastIndexOf(open, end);
  if (start < 0) return undefined;
  const text = (part.text.slice(0, start) + part.text.slice(end + close.length)).trim();
  const call = callPart(id, tool, argumentsIn(part.text.slice(start + open.length, end)));
  return text ? [{ type: 'text', text }, call] : [call];
}

/** Makes each such pair of entries a call and its result. */
export function pairWrittenCalls(entries: Entry[]): void {
  entries.forEach((entry, index) => {
    const reply = entries[index - 1];
    if (entry.role !== 'user' || entry.results.length || reply?.role !== 'model') return;
    const tool = RESULT.exec(firstText(entry.parts))?.[1];
    if (tool === undefined || ANSWERS.has(tool)) return;
    const id = `call_${index}`;
    for (const [position, part] of reply.parts.entries()) {
      const pieces = takenApart(part, tool, id);
      if (!pieces) continue;
      entries[index - 1] = { ...reply, parts: reply.parts.toSpliced(position, 1, ...pieces) };
      entries[index] = {
        ...entry,
        parts: [],
        results: [{ id, parts: entry.parts, isError: false }],
        hasErrorFlag: false,
      };
      return;
    }
  });
}
