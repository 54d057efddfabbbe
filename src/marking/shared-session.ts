/**
 * A session as a class compares it. Every field is a number or one of our own words. It is made here from an open log,
 * and by `figures-export.ts` from a saved export. It is part of the hand-in, so its stored form never changes.
 */
import type { Card } from '#analysis/export.ts';
import { bandOf, tokensIn, type Band, type Block } from '#analysis/requests/blocks.ts';
import { coarsen, type MapBlock } from '#analysis/requests/map-blocks.ts';
import { z } from '#scenario/format/zod.ts';
import { LOG_FORMATS } from '#session/formats.ts';
import { sum } from '#session/lookup.ts';
import type { Session } from '#session/types.ts';

export const MOST_ROWS = 40;
/** As a share of the longest row. It keeps a map to a few kB. */
const LEAST_BLOCK = 1 / 16;
const LETTERS: Record<Band, string> = {
  head: 'h',
  injected: 'i',
  user: 'u',
  assistant: 'a',
  result: 'r',
  summary: 's',
  unlogged: 'x',
};
const KINDS = new Map(
  Object.entries(LETTERS).map(([band, letter]) => [letter, (band === 'head' ? 'system' : band) as Block['kind']]),
);

const amount = z.number().min(0).max(Number.MAX_SAFE_INTEGER);

export const sharedSessionSchema = z.object({
  /** A CSV export names none, and a later release may name one that this one does not know. */
  format: z
    .enum(['scenario', ...Object.keys(LOG_FORMATS)] as Session['format'][])
    .optional()
    .catch(undefined),
  turns: z.int().min(0),
  /** A CSV export lists requests, so it does not show last turns that made none. */
  mayHaveMoreTurns: z.boolean().optional(),
  requests: z.int().min(0),
  totalSent: z.union([
    z.object({ basis: z.enum(['reported', 'at-least', 'estimated']), value: amount }),
    z.object({ basis: z.literal('not-reported'), value: z.undefined().optional().catch(undefined) }),
  ]),
  /**
   * A small request map. A row such as `h900 u40 R310` gives each block's colour and tokens, with a capital for a new
   * one. A bare number is a request of which only the size is known.
   */
  rows: z.array(z.string().regex(/^(?:\d{1,15}|[hiuarsx]\d{1,15}(?: [hiuarsx]\d{1,15}){0,999})$/i)).max(MOST_ROWS),
});

export type SharedSession = Readonly<z.infer<typeof sharedSessionSchema>>;

function endToEnd(blocks: readonly Block[]): MapBlock[] {
  let end = 0;
  return blocks.map((block) => ({ ...block, start: end, end: (end += block.tokens) }));
}

function rowOf(blocks: readonly Block[], least: number): string {
  const runs: { letter: string; end: number }[] = [];
  for (const { kind, state, end } of coarsen(endToEnd(blocks), least)) {
    const letter = state === 'new' ? LETTERS[bandOf(kind)].toUpperCase() : LETTERS[bandOf(kind)];
    if (runs.at(-1)?.letter === letter) runs.pop();
    // The ends are rounded, not the sizes, so that a row adds up to its request.
    runs.push({ letter, end: Math.round(end) });
  }
  return runs.map(({ letter, end }, index) => `${letter}${end - (runs[index - 1]?.end ?? 0)}`).join(' ') || '0';
}

export function sharedSessionOf({ format, figures, rows }: Card): SharedSession {
  const { turns, requests, totalSent } = figures;
  const least = Math.max(1, ...rows.map(tokensIn)) * LEAST_BLOCK;
  return { format, turns, requests, totalSent, rows: rows.map((blocks) => rowOf(blocks, least)) };
}

const tokensOf = (block: string): number => Number(block.replace(/^\D/, ''));

export const largestRequestOf = ({ rows }: SharedSession): number =>
  Math.max(0, ...rows.map((row) => sum(row.split(' '), tokensOf)));

/** Its rows, ready to draw. A request of which only the size is known is one `unlogged` block. */
export const mapOf = ({ rows }: SharedSession): { blocks: MapBlock[] }[] =>
  rows.map((row) => ({
    blocks: endToEnd(
      row.split(' ').map((block) => ({
        kind: KINDS.get(block.charAt(0).toLowerCase()) ?? 'unlogged',
        tokens: tokensOf(block),
        state: /^[a-z]/.test(block) ? 'again' : 'new',
      })),
    ),
  }));
