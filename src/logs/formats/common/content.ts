import type { Part } from '#session/types.ts';
import { imagePart } from './images.ts';
import { list, row, string, type Row } from './json.ts';
import { callPart } from './tool-kinds.ts';

const textPart = (value: unknown): Part | undefined => {
  const text = string(value);
  return text === undefined ? undefined : { type: 'text', text };
};

/** The dialects' block types do not clash, so one reading serves them all. Signatures and encrypted text are dropped. */
function partOf(value: unknown): Part | undefined {
  if (typeof value === 'string') return textPart(value);
  const block = row(value);
  switch (block.type) {
    case 'thinking':
    case 'redacted_thinking':
    case 'reasoning':
      return { type: 'thinking', text: string(block.thinking ?? block.text) ?? '' };
    case 'tool_use':
    case 'server_tool_use':
    case 'mcp_tool_use':
      return callPart(block.id, block.name, block.input);
    case 'tool-call':
    case 'toolCall':
      return callPart(block.id, block.name, block.arguments);
    case 'image':
    case 'image_url':
    case 'input_image':
      return imagePart(block);
    case 'document':
    case 'file':
    case 'input_file':
    case 'input_audio': {
      const source = row(block.source);
      return source.type === 'text' ? textPart(source.data) : { type: 'image', mediaType: string(source.media_type) };
    }
    default:
      return textPart(block.text ?? block.refusal ?? block.tool_name ?? block.title);
  }
}

export const isContent = (value: unknown): boolean => typeof value === 'string' || Array.isArray(value);

/** A message's `content`: a string or a list of blocks. Tool results within it are left to `resultsIn`. */
export function partsOf(content: unknown): Part[] {
  const blocks = Array.isArray(content) ? content : [content];
  // Nearly every message has one part, and an array grown by `push` would reserve room for 17.
  const parts = blocks.map(partOf);
  return parts.every((part) => part !== undefined) ? parts : parts.filter((part) => part !== undefined).slice();
}

export interface Result {
  readonly id: string;
  readonly parts: readonly Part[];
  readonly isError: boolean;
}

/** Anthropic's result blocks: `tool_result` in a user message, and those of the provider's own tools in a reply. */
export function resultsIn(content: unknown): Result[] {
  const results: Result[] = [];
  for (const value of list(content)) {
    const block = row(value);
    if (!string(block.type)?.endsWith('tool_result')) continue;
    const isError = block.is_error === true || row(block.content).error_code !== undefined;
    results.push({ id: string(block.tool_use_id) ?? '', parts: partsOf(block.content), isError });
  }
  return results;
}

function definitionPart(value: unknown): Part {
  const outer = row(value);
  const tool: Row = row(outer.function ?? outer.custom ?? outer);
  const name = string(tool.name) ?? string(tool.type) ?? '';
  const parameters = tool.parameters ?? tool.input_schema ?? tool.format;
  const definition = { name, description: string(tool.description), parameters };
  return outer.defer_loading === true ? { type: 'tool', definition, isDeferred: true } : { type: 'tool', definition };
}

/** Tool definitions of any dialect. Codex groups them in namespaces. */
export const toolParts = (tools: unknown): Part[] =>
  list(tools)
    .flatMap((tool) => (row(tool).type === 'namespace' ? list(row(tool).tools) : [tool]))
    .map(definitionPart);

export const firstText = (parts: readonly Part[]): string =>
  parts.find((part): part is Part & { text: string } => part.type === 'text')?.text ?? '';
