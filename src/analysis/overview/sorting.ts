import { formatName, LOG_FORMATS } from '#session/formats.ts';
import { at } from '#session/lookup.ts';
import type { SessionRow } from './overview.ts';
import type { Summary } from './summary.ts';
import { costFigure, inputFigure } from './tally.ts';

const AGENTS = Object.values(LOG_FORMATS)
  .map(({ name }) => name)
  .sort((a, b) => a.localeCompare(b, 'en'));

/** Undefined is unknown. */
const VALUES = {
  start: ({ summary }) => summary.startMs,
  agent: ({ summary }) => AGENTS.indexOf(formatName(summary.format)),
  turns: ({ summary }) => summary.figures.turns,
  requests: ({ tally }) => tally.requests,
  input: ({ tally }) => inputFigure(tally).value,
  cost: ({ tally }) => costFigure(tally).value,
} satisfies Record<string, (row: SessionRow) => number | undefined>;

export type Column = keyof typeof VALUES;
export const COLUMNS = Object.keys(VALUES) as Column[];

export interface Sort {
  readonly column: Column;
  readonly isRising: boolean;
}

/** What is unknown comes last in either direction, so that a session with no price never passes for the cheapest. */
export function sortedRows<Of extends Summary>(
  rows: readonly SessionRow<Of>[],
  { column, isRising }: Sort,
): SessionRow<Of>[] {
  const values = new Float64Array(rows.length);
  rows.forEach((row, index) => {
    const value = VALUES[column](row);
    values[index] = value === undefined ? Infinity : isRising ? value : -value;
  });
  return rows
    .map((_, index) => index)
    .sort((a, b) => at(values, a) - at(values, b) || (isRising ? a - b : b - a))
    .map((index) => at(rows, index));
}
