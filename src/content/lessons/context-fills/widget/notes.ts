/** What a model can still find out after a compaction whose summary keeps only some of its lines. */
import type { TextBlock } from '#analysis/requests/request-text.ts';
import { estimateTokens } from '#session/tokens.ts';

/** One listed line of the summary, and a question that needs it. */
export interface Note {
  readonly text: string;
  readonly question: string;
  /** A workspace file that holds the note's figure, if any does. */
  readonly path?: string;
}

export const roomFor = (notes: readonly Note[]): number => Math.floor(notes.length / 2);

export const textBlock = (kind: TextBlock['kind'], text: string): TextBlock => ({
  kind,
  text,
  tokens: estimateTokens([{ type: 'text', text }]),
});

/** The summary with only the listed lines at the positions in `kept`. */
export function summaryKeeping(summary: string, kept: readonly number[]): TextBlock {
  let index = 0;
  const text = summary.replace(/\n- .*/g, (line) => (kept.includes(index++) ? line : ''));
  return textBlock('summary', text);
}

const FATES = ['gone', 'on-disk', 'kept'] as const;
type Fate = (typeof FATES)[number];

export const fatesOf = (notes: readonly Note[], kept: readonly number[]): Fate[] =>
  notes.map(({ path }, index) => (kept.includes(index) ? 'kept' : path ? 'on-disk' : 'gone'));

/** The notes' positions, from the worst fate to the best. */
export const worstFirst = (fates: readonly Fate[]): number[] =>
  FATES.flatMap((wanted) => fates.flatMap((fate, index) => (fate === wanted ? [index] : [])));
