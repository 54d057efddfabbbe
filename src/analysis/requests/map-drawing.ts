import { turnNumbers } from '#session/turns.ts';
import type { Mark, Session } from '#session/types.ts';
import { bandOf, type Band } from './blocks.ts';
import { coarsen, type MapBlock } from './map-blocks.ts';
import type { MapRow } from './request-map.ts';

/** The plot is this many units wide and one unit high for each row, whatever its size on screen. */
export const WIDTH = 1000;
export const LEAST_WIDTH = 2;

export interface Layer {
  readonly band: Band;
  readonly isNew: boolean;
  readonly path: string;
}

export interface Pen {
  /** From the map's unit to plot units. */
  readonly x: (value: number) => number;
  readonly box: (row: number, start: number, end: number) => string;
}

export function penFor(max: number, gap: number): Pen {
  const x = (value: number) => (value / (max || 1)) * WIDTH;
  const box = (row: number, start: number, end: number) => {
    const width = Math.max(LEAST_WIDTH, x(end - start)).toFixed(1);
    return `M${x(start).toFixed(1)} ${row + gap / 2}h${width}v${1 - gap}h-${width}z`;
  };
  return { x, box };
}

/** One path for each colour, so that a long log draws as quickly as a short one. New blocks are on top. */
export function layersOf(rows: readonly Pick<MapRow, 'blocks'>[], max: number, pen: Pen): Layer[] {
  const layers = new Map<string, Layer>();
  rows.forEach(({ blocks }, row) => {
    for (const { kind, state, start, end } of coarsen(blocks, (max * LEAST_WIDTH * 1.5) / WIDTH)) {
      const [band, isNew] = [bandOf(kind), state === 'new'];
      const key = `${band} ${isNew}`;
      layers.set(key, { band, isNew, path: (layers.get(key)?.path ?? '') + pen.box(row, start, end) });
    }
  });
  return [...layers.values()].sort((a, b) => Number(a.isNew) - Number(b.isNew));
}

/** The outline of the cached part of every row, as a CSS polygon. */
export function cachedOutline(rows: readonly MapRow[], rowCount: number, pen: Pen, gap: number): string {
  const points = rows.map(({ cachedEnd }, row) => {
    const right = `${((pen.x(cachedEnd) / WIDTH) * 100).toFixed(2)}%`;
    const [top, bottom] = [row + gap / 2, row + 1 - gap / 2].map((y) => `${((y / rowCount) * 100).toFixed(2)}%`);
    return `0 ${top},${right} ${top},${right} ${bottom},0 ${bottom}`;
  });
  return `polygon(${points.join() || '0 0'})`;
}

/** The index of the row that stands for a request, or -1. */
export const rowHolding = (rows: readonly MapRow[], request = -1): number =>
  rows.findIndex(({ from, until }) => from <= request && request < until);

export const blockAt = (row: MapRow, value: number): MapBlock | undefined =>
  row.blocks.find((block) => value < block.end);

export interface Bracket {
  readonly row: number;
  rows: number;
  /** The turn's number among those that a person started; undefined for an automatic one. */
  readonly number: number | undefined;
}

export function bracketsOf(session: Session, rows: readonly MapRow[]): Bracket[] {
  const [main] = session.threads;
  const numbers = turnNumbers(session);
  const brackets: Bracket[] = [];
  let previous: number | undefined;
  rows.forEach(({ request }, row) => {
    const turn = main.requests[request]?.turn;
    const last = brackets.at(-1);
    if (last && turn === previous) last.rows++;
    else brackets.push({ row, rows: 1, number: numbers[turn ?? -1] });
    previous = turn;
  });
  return brackets;
}

export type MarkKind = Mark['kind'] | 'failed';

/** Each mark sits above the row of the request that came next. */
export function marksOf({ threads: [main] }: Session, rows: readonly MapRow[]): { kind: MarkKind; row: number }[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const all = [...main.marks, ...main.failedAttempts.map(({ before }) => ({ kind: 'failed' as const, before }))];
  const placed = new Map<string, { kind: MarkKind; row: number }>();
  for (const { kind, before } of all) {
    const isAfterAll = before === last.until && before === main.requests.length;
    if (before < first.from || (before >= last.until && !isAfterAll)) continue;
    const row = isAfterAll ? rows.length : Math.floor((before - first.from) / (first.until - first.from));
    placed.set(`${kind} ${row}`, { kind, row });
  }
  return [...placed.values()];
}

export const MARK_SIGNS: Record<MarkKind, string> = { compaction: '◆', prune: '◇', rewind: '↺', failed: '✕' };
