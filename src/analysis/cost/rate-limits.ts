import { at, groupBy } from '#session/lookup.ts';
import type { Session } from '#session/types.ts';

/** How much of a subscription's allowance was used, in percent. It is the account's, so other sessions count too. */
export interface LimitUse {
  readonly windowHours: number;
  readonly first: number;
  readonly last: number;
  readonly highest: number;
}

/** The shortest window first. Some models have an allowance of their own, and the one that was used last is given. */
export function limitUseOf({ threads: [main] }: Session): LimitUse[] {
  const all = main.requests.flatMap(({ limits }) => limits ?? []);
  const readings = all.filter(({ allowance }) => allowance === all.at(-1)?.allowance);
  // Some versions give five hours as 299 minutes.
  const windows = groupBy(readings, ({ windowMinutes }) => Math.round(windowMinutes / 60) || windowMinutes / 60);
  return [...windows]
    .map(([windowHours, each]) => ({
      windowHours,
      first: at(each, 0).usedPercent,
      last: at(each, each.length - 1).usedPercent,
      highest: each.reduce((most, { usedPercent }) => Math.max(most, usedPercent), 0),
    }))
    .sort((a, b) => a.windowHours - b.windowHours);
}
