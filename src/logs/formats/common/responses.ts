import { textOf } from '#session/parts.ts';
import type { Part } from '#session/types.ts';
import { isContent, partsOf, toolParts, type Result } from './content.ts';
import { embeddedImage } from './images.ts';
import { string, type Row } from './json.ts';
import { callPart } from './tool-kinds.ts';

/** One item of OpenAI's Responses API, which is also what a Codex rollout holds. */
export type Item =
  /** Part of a response. A tool that ran on the provider's side brings its own result. */
  | { readonly type: 'model'; readonly parts: readonly Part[]; readonly result?: Result }
  | { readonly type: 'result'; readonly id: string; readonly parts: readonly Part[] }
  | { readonly type: 'user' | 'system' | 'tools' | 'injected' | 'summary'; readonly parts: readonly Part[] };

const ROLES = new Map<unknown, 'model' | 'user' | 'system'>([
  ['assistant', 'model'],
  ['user', 'user'],
  ['system', 'system'],
  ['developer', 'system'],
]);

function callItem(type: string, item: Row): Item {
  const name = item.name ?? type.slice(0, -'_call'.length);
  const input = item.arguments ?? item.input ?? item.action ?? item.operation ?? item.revised_prompt ?? item.code;
  const call = callPart(item.call_id ?? item.id, name, input);
  // Only a call that the client must answer has a `call_id`.
  if (item.call_id || type === 'function_call' || type === 'custom_tool_call') return { type: 'model', parts: [call] };
  const image = type === 'image_generation_call' ? string(item.result) : undefined;
  const parts = image ? [embeddedImage(image, 'image/png')] : partsOf(item.output);
  return { type: 'model', parts: [call], result: { id: call.id, parts, isError: item.status === 'failed' } };
}

/** Undefined for a type that we do not know, or that is never sent; `malformed` for a known one that lacks its fields. */
export function readItem(item: Row): Item | 'malformed' | undefined {
  const type = string(item.type) ?? 'message';
  switch (type) {
    case 'message': {
      const role = ROLES.get(item.role);
      return role && isContent(item.content) ? { type: role, parts: partsOf(item.content) } : 'malformed';
    }
    case 'reasoning': {
      const text = textOf(partsOf(item.content)) || textOf(partsOf(item.summary));
      return { type: 'model', parts: [{ type: 'thinking', text }] };
    }
    case 'additional_tools':
      return { type: 'tools', parts: toolParts(item.tools) };
    case 'agent_message':
      return { type: 'injected', parts: partsOf(item.content) };
    case 'compaction':
    case 'compaction_summary':
      return { type: 'summary', parts: [] };
  }
  if (type.endsWith('_call')) return callItem(type, item);
  if (!type.endsWith('_output')) return undefined;
  const parts = item.tools ? toolParts(item.tools) : partsOf(item.output);
  return { type: 'result', id: string(item.call_id ?? item.id) ?? '', parts };
}
