import { groupBy } from '#session/lookup.ts';
import { daysSince1970, type Day } from './days.ts';
import type { Group } from './overview.ts';
import { sumOf, type Tally } from './tally.ts';

/** Each names a period by the start of a day's text, and counts periods from some fixed one. */
const PERIODS = [
  { unit: 'day', length: 10, count: daysSince1970 },
  { unit: 'month', length: 7, count: (day: Day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) },
  { unit: 'year', length: 4, count: (day: Day) => Number(day.slice(0, 4)) },
] as const;

const MOST_PLACES = 370;

export interface Timeline {
  readonly unit: (typeof PERIODS)[number]['unit'];
  /** How many periods there are from the first to the last, idle ones included. */
  readonly places: number;
  /** Only the periods in which something happened. A name is 2026-12-01, 2026-12 or 2026. */
  readonly bars: readonly { readonly name: string; readonly place: number; readonly tally: Tally }[];
}

/** Lays groups by day along a calendar. More than about a year is counted in longer periods. */
export function timelineOf(days: readonly Group[]): Timeline {
  const dated = days.flatMap(({ key, tally }) => (key === undefined ? [] : [{ day: key, tally }]));
  const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
  if (!first || !last) return { unit: 'day', places: 0, bars: [] };
  const { unit, length, count } = PERIODS.find(({ count }) => count(last) - count(first) < MOST_PLACES) ?? PERIODS[2];
  const bars = [...groupBy(dated, ({ day }) => day.slice(0, length))].map(([name, within]) => ({
    name,
    place: count(name) - count(first),
    tally: sumOf(within.map(({ tally }) => tally)),
  }));
  return { unit, places: count(last) - count(first) + 1, bars };
}
