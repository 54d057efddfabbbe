/** Where a cause lies on the map. */
import type { MessageId } from '#session/types.ts';
import type { MapRow } from './request-map.ts';

export interface MapArea {
  readonly messages?: readonly MessageId[];
  /** Whole rows. */
  readonly requests?: readonly number[];
  /** By request, where it starts and ends in the input that the log does not hold, in tokens. */
  readonly unlogged?: readonly (readonly [start: number, end: number])[];
  /** The replies, which follow the input on a map in dollars. */
  readonly isOutput?: boolean;
}

export const isOnMap = ({ messages, requests, unlogged, isOutput }: MapArea): boolean =>
  Boolean(messages?.length || requests?.length || unlogged?.length || isOutput);

interface Run {
  readonly start: number;
  end: number;
}

/** For each row, the stretches that the area covers. Those less than `least` apart are joined, to keep them few. */
export function runsOf(area: MapArea, rows: readonly MapRow[], least: number): Run[][] {
  const messages = new Set(area.messages);
  return rows.map(({ from, until, request, blocks, inputEnd, end = inputEnd }) => {
    if (area.isOutput) return [{ start: inputEnd, end }];
    if (area.requests?.some((each) => from <= each && each < until)) return [{ start: 0, end }];
    const runs: Run[] = [];
    function add(start: number, end: number) {
      const last = runs.at(-1);
      if (last && start - last.end < least) last.end = end;
      else if (end > start) runs.push({ start, end });
    }
    const [first = 0, last = 0] = area.unlogged?.[request] ?? [];
    let unlogged = 0;
    for (const { message, tokens, start, end } of blocks) {
      if (message === undefined) {
        const place = (token: number) => start + (end - start) * Math.max(0, Math.min(1, (token - unlogged) / tokens));
        if (place(last) > place(first)) add(place(first), place(last));
        unlogged += tokens;
      } else if (messages.has(message)) add(start, end);
    }
    return runs;
  });
}
