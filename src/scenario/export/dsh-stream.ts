/** A reply as dsh logs it: its blocks, and the pieces in which they streamed in. */
import { argumentsText } from '#session/arguments.ts';
import type { Part, Usage } from '#session/types.ts';
import { ESTIMATE_MARK } from '#session/usage.ts';

type DshBlock =
  | { readonly type: 'text' | 'reasoning'; readonly text: string }
  | { readonly type: 'tool-call'; readonly id: string; readonly name: string; readonly arguments: string };

export const blocksOf = (parts: readonly Part[]): DshBlock[] =>
  parts.flatMap((part): DshBlock[] => {
    if (part.type === 'call') {
      return [{ type: 'tool-call', id: part.id, name: part.name, arguments: argumentsText(part.arguments) }];
    }
    if (part.type === 'text') return [{ type: 'text', text: part.text }];
    return part.type === 'thinking' ? [{ type: 'reasoning', text: part.text }] : [];
  });

export const usageOf = ({ uncachedInput, output, cacheRead, cacheWrite }: Usage = {}) => ({
  inputTokens: uncachedInput,
  outputTokens: output,
  cacheReadTokens: cacheRead,
  cacheWriteTokens: cacheWrite,
  ...ESTIMATE_MARK,
});

const piecesOf = (block: DshBlock): string[] =>
  (block.type === 'tool-call' ? block.arguments : block.text).match(/[^]{1,24}/gu) ?? [''];

/** Each block's packed row, with its pieces spread evenly from the first token to the last. */
export function packedRows(blocks: readonly DshBlock[], firstMs: number, endMs: number) {
  const gapMs = Math.floor((endMs - firstMs) / blocks.flatMap(piecesOf).length);
  let startMs = firstMs;
  return blocks.map((block, index) => {
    const pieces = piecesOf(block);
    const content = block.type === 'tool-call' ? { id: block.id, name: block.name, args: pieces } : { texts: pieces };
    const data = { index, dt: pieces.slice(1).map(() => gapMs), ...content };
    const row = { block, index, data, count: pieces.length, startMs, endMs: startMs + gapMs * pieces.length };
    startMs = row.endMs;
    return row;
  });
}
