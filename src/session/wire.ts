import { at } from './lookup.ts';
import { argumentsText } from './tokens.ts';
import type { MessageId, Part, Recording } from './types.ts';

const textOf = (parts: readonly Part[], type: 'text' | 'thinking'): string =>
  parts.flatMap((part) => (part.type === type ? [part.text] : [])).join('\n');

const callsOf = (parts: readonly Part[]) => parts.filter((part) => part.type === 'call');

/** A block as the chat-completions API carries it: one entry of `messages`, or for tool definitions the `tools` array. */
export function toWire({ session, content }: Recording, id: MessageId): unknown {
  const { kind, answers } = at(session.messages, id);
  const parts = at(content.parts, id);
  const text = textOf(parts, 'text');
  if (kind === 'tools') {
    return parts.flatMap((part) => (part.type === 'tool' ? [{ type: 'function', function: part.definition }] : []));
  }
  if (kind === 'assistant') {
    const calls = callsOf(parts).map((call) => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: argumentsText(call.arguments) },
    }));
    const thinking = textOf(parts, 'thinking');
    return {
      role: 'assistant',
      content: text,
      ...(thinking && { reasoning_content: thinking }),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
  }
  if (kind === 'result' && answers !== undefined) {
    const { message } = at(session.calls, answers);
    const position = at(session.messages, message).calls?.indexOf(answers) ?? 0;
    return { role: 'tool', tool_call_id: at(callsOf(at(content.parts, message)), position).id, content: text };
  }
  return { role: kind === 'system' ? 'system' : kind === 'result' ? 'tool' : 'user', content: text };
}
