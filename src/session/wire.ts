import { argumentsText } from './arguments.ts';
import { at } from './lookup.ts';
import { callPartsOf, partOfCall, textOf } from './parts.ts';
import type { MessageId, Recording } from './types.ts';

/** A block as the chat-completions API carries it: one entry of `messages`, or for tool definitions the `tools` array. */
export function toWire({ session, content }: Recording, id: MessageId): unknown {
  const { kind, answers } = at(session.messages, id);
  const parts = at(content.parts, id);
  const text = textOf(parts);
  if (kind === 'tools') {
    return parts.flatMap((part) => (part.type === 'tool' ? [{ type: 'function', function: part.definition }] : []));
  }
  if (kind === 'assistant') {
    const calls = callPartsOf(parts).map((call) => ({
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
    return { role: 'tool', tool_call_id: partOfCall({ session, content }, answers).id, content: text };
  }
  return { role: kind === 'system' ? 'system' : kind === 'result' ? 'tool' : 'user', content: text };
}
