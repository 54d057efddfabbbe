import type { Card } from '../../../../analysis/export.ts';
import type { Move, Stop, Trail, TrailRow } from './trail.ts';
import { sum } from '../../../../session/lookup.ts';

export const carries = ({ blocks }: TrailRow): boolean => blocks.some(([, , , holdsKey]) => holdsKey);
export const sizeOf = ({ blocks }: TrailRow): number => sum(blocks, ([, tokens]) => tokens);

export const stopAt = ({ stops }: Trail, moves: readonly string[]): Stop | undefined =>
  Object.hasOwn(stops, moves.join('.')) ? stops[moves.join('.')] : undefined;

/** Every request sent so far. */
export const rowsAt = (trail: Trail, moves: readonly Move[]): TrailRow[] =>
  Array.from({ length: moves.length + 1 }, (_, made) => stopAt(trail, moves.slice(0, made))?.rows ?? []).flat();

/** The card's picture is the first session's request map, so the page is not sent it a second time. */
export function cardRowsOf(rows: readonly TrailRow[]): Card['rows'] {
  const main = rows.filter(({ kind }) => kind === 'main');
  const longest = Math.max(...main.map(sizeOf));
  return main.map(({ blocks }) => {
    let end = 0;
    return blocks.map(([band, tokens, isNew]) => ({
      kind: band === 'head' ? 'system' : band,
      state: isNew ? 'new' : 'again',
      start: end,
      end: (end += tokens / longest),
    }));
  });
}
