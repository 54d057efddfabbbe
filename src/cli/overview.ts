/** Which rows `inspect` gives of many sessions, and their JSON. That never holds a title or a project's name. */
import { rounded } from '#analysis/cost/cost.ts';
import type { ModelUse } from '#analysis/cost/session-cost.ts';
import { isBounded, type DayRange } from '#analysis/overview/days.ts';
import {
  extentOf,
  groupsOf,
  overviewOf,
  projectNumbers,
  type Grouping,
  type Overview,
  type SessionRow,
} from '#analysis/overview/overview.ts';
import type { Summary } from '#analysis/overview/summary.ts';
import { byCost, rankedCauses, sumOf, type Tally } from '#analysis/overview/tally.ts';
import { Refusal } from './refusal.ts';

export interface OverviewOptions extends DayRange {
  readonly by?: Grouping | 'session';
  readonly top?: number;
  readonly names?: boolean;
}

export function daysText({ since, until }: DayRange): string {
  if (since && until) return since === until ? `on ${since}` : `from ${since} to ${until}`;
  return since ? `on or after ${since}` : `on or before ${until}`;
}

/** Refuses days on which there is nothing, since a total of 0 would pass for an answer. */
export function chosenDays(summaries: readonly Summary[], range: DayRange): Overview {
  const overview = overviewOf(summaries, range);
  if (overview.rows.length) return overview;
  const extent = extentOf(summaries);
  throw new Refusal(
    `No session made a request ${daysText(range)}.`,
    isBounded(extent) ? `These logs were written ${daysText(extent)}, in local time.` : 'These logs hold no dates.',
  );
}

export const unpricedIn = ({ spend }: Overview): ModelUse[] =>
  spend.flatMap(({ model, unpriced }) => (unpriced ? [{ model, requests: unpriced }] : []));

export interface Line {
  /** A session's number, or a group's name. */
  readonly key: string | number | undefined;
  readonly sessions: number;
  readonly tally: Tally;
  readonly row?: SessionRow;
  /** A session's title and project, or a project's folder. It is private. */
  readonly name?: string;
}

const nameOf = ({ title, project }: Summary): string => [title, project && `(${project})`].filter(Boolean).join(' ');

/** The lines to print, and those that `top` cuts. */
export function linesOf(summaries: readonly Summary[], { rows }: Overview, { by = 'session', top }: OverviewOptions) {
  const numbers = projectNumbers(summaries);
  const lines: Line[] =
    by === 'session'
      ? rows.map((row) => ({ key: row.number, sessions: 1, tally: row.tally, row, name: nameOf(row.summary) }))
      : groupsOf(rows, by).map((group) =>
          by === 'project' && group.key
            ? { ...group, key: `Project ${numbers.get(group.key)}`, name: group.key }
            : group,
        );
  if (by === 'session' || top) lines.sort((a, b) => byCost(a.tally, b.tally));
  return { shown: lines.slice(0, top), cut: lines.slice(top ?? Infinity) };
}

const tallyJson = (tally: Tally) => ({
  requests: tally.requests,
  input: tally.input,
  output: tally.output,
  estimatedRequests: tally.estimated,
  cost: { usd: tally.priced ? rounded(tally.dollars) : null, unpricedRequests: tally.unpriced },
});

export function overviewJson(summaries: readonly Summary[], overview: Overview, options: OverviewOptions) {
  const { since = null, until = null, by = 'session', top } = options;
  const { shown, cut } = linesOf(summaries, overview, { by, top });
  return {
    since,
    until,
    by,
    rows: shown.map(({ key = null, sessions, tally }) => ({ key, sessions, ...tallyJson(tally) })),
    rest: cut.length ? { rows: cut.length, ...tallyJson(sumOf(cut.map(({ tally }) => tally))) } : null,
    total: { sessions: overview.rows.length, ...tallyJson(overview.total) },
    causes: rankedCauses(overview.spend).map(({ kind, dollars }) => ({ kind, usd: rounded(dollars) })),
    undatedSessions: overview.undated,
  };
}
