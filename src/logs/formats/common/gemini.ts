/** The `parts` and token counts of Google's API, which both Gemini CLI and Qwen Code log. */
import type { Part, Usage } from '#session/types.ts';
import { argumentsText } from '#session/arguments.ts';
import { firstText } from './content.ts';
import { embeddedImage } from './images.ts';
import { isRow, list, row, string, whole, type Row } from './json.ts';
import type { ToolResult } from './lines/types.ts';
import type { Losses } from './losses.ts';
import { callPart } from './tool-kinds.ts';
import { readUsage } from './usage.ts';

function partOf(value: unknown): Part | undefined {
  const block: Row = typeof value === 'string' ? { text: value } : row(value);
  const text = string(block.text);
  if (text !== undefined) return { type: block.thought ? 'thinking' : 'text', text };
  if (isRow(block.functionCall))
    return callPart(block.functionCall.id, block.functionCall.name, block.functionCall.args);
  const attached = block.inlineData ?? block.fileData;
  if (!isRow(attached)) return undefined;
  const [mediaType, data] = [string(attached.mimeType), string(attached.data)];
  return data && mediaType?.startsWith('image/') ? embeddedImage(data, mediaType) : { type: 'image', mediaType };
}

/** Content is a list of parts, one part, or a string. */
const blocksOf = (content: unknown): readonly unknown[] => (Array.isArray(content) ? content : [content]);

/** Everything but tool results, which are left to `resultsOf`. */
export function geminiParts(content: unknown): Part[] {
  const parts = blocksOf(content).map(partOf);
  return parts.every((part) => part !== undefined) ? parts : parts.filter((part) => part !== undefined).slice();
}

/** A command that fails has the status `success`, and gives its exit code only in the last lines of its output. */
const FAILED_EXIT =
  /\nExit Code: -?[1-9]\d*(?:\n(?:(?:Signal|Background PIDs|Process Group PGID): .*|<\/untrusted_context>))*\s*$/;
const EXIT_LINES_LENGTH = 300;

function resultOf({ id, name, response, parts }: Row, attached: readonly Part[]): ToolResult {
  const { output, error, content } = row(response);
  const text = argumentsText(error ?? output ?? (typeof content === 'string' ? content : response));
  const callId = string(id) ?? '';
  const said: Part[] = [{ type: 'text', text }];
  const more = attached.length || parts ? [...geminiParts(list(parts)), ...attached] : undefined;
  const hasFailed = error || (name === 'run_shell_command' && FAILED_EXIT.test(text.slice(-EXIT_LINES_LENGTH)));
  return { type: 'result', callId, parts: more ? said.concat(more) : said, outcome: hasFailed ? 'error' : 'ok' };
}

/** The tool results in some content. The parts after one, such as an image that was read, belong to it. */
export function resultsOf(content: unknown): ToolResult[] {
  const blocks = blocksOf(content);
  const results: ToolResult[] = [];
  for (let index = blocks.length - 1, end = blocks.length; index >= 0; index--) {
    const { functionResponse } = row(blocks[index]);
    if (!isRow(functionResponse)) continue;
    results.push(resultOf(functionResponse, index + 1 < end ? geminiParts(blocks.slice(index + 1, end)) : []));
    end = index;
  }
  return results.reverse();
}

const REJECTED = /^\[Operation Cancelled\] Reason: User (?:did not allow|denied)/;
const FORBIDDEN = /^Tool execution (?:for .{0,200} )?denied by policy|^Qwen Code requires permission to use /;

/** How a call ended, by its result and the status that the client gave it. Only the wording tells a refusal from a failure. */
export function verdictOf(result: ToolResult, status: unknown): Pick<ToolResult, 'outcome' | 'approval'> {
  if (result.outcome === 'ok' && status !== 'error' && status !== 'cancelled') return { outcome: 'ok' };
  const text = firstText(result.parts);
  if (REJECTED.test(text)) return { outcome: 'denied', approval: 'rejected' };
  return { outcome: FORBIDDEN.test(text) ? 'denied' : 'error' };
}

/** What a log calls each count. */
export interface CountNames {
  readonly input: string;
  readonly cached: string;
  readonly output: string;
  readonly thoughts: string;
  /** The prompts of tools that ran on the provider's side, which are in the total and are no output. */
  readonly tool: string;
  readonly total: string;
}

/** Google's output count leaves out the thoughts, and an OpenAI-style one has them. The total is right for both. */
function outputOf(counts: Row, names: CountNames): unknown {
  const output = whole(counts[names.output]);
  if (output === undefined) return counts[names.output];
  const input = (whole(counts[names.input]) || NaN) + (whole(counts[names.tool]) ?? 0);
  const rest = (whole(counts[names.total]) ?? NaN) - input;
  return rest >= output ? rest : output + (whole(counts[names.thoughts]) ?? 0);
}

export const geminiUsage = (value: unknown, names: CountNames, losses: Losses): Usage | undefined =>
  readUsage(value, losses, (counts) => ({
    input: counts[names.input],
    cacheRead: counts[names.cached],
    cacheWrite: undefined,
    output: outputOf(counts, names),
    isInclusive: true,
  }));

/** What both clients ask the model to wrap a summary in. */
export const isSnapshot = (parts: readonly Part[]): boolean => firstText(parts).includes('<state_snapshot>');
