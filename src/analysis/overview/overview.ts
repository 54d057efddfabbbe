/** Many sessions at once, for the page and the command line. Nothing here needs more than their summaries. */
import { dayOf, isBounded, isWithin, type Day, type DayRange } from './days.ts';
import type { DaySpend, Summary } from './summary.ts';
import { addTally, byCost, emptyTally, sumOf, type Tally } from './tally.ts';

/** A session, and what it used on the chosen days. */
export interface SessionRow<Of extends Summary = Summary> {
  /** Its place among all the sessions, from 1, whichever days are chosen. */
  readonly number: number;
  readonly summary: Of;
  readonly spend: readonly DaySpend[];
  readonly tally: Tally;
}

export interface Overview<Of extends Summary = Summary> {
  readonly rows: readonly SessionRow<Of>[];
  /** Of all the rows. */
  readonly spend: readonly DaySpend[];
  readonly total: Tally;
  /** Sessions that the range leaves out, wholly or in part, because their logs hold no time. */
  readonly undated: number;
}

/** Whether some of the session's requests were made outside the chosen days. */
export const isPartial = ({ spend, summary }: SessionRow): boolean => spend.length < summary.spend.length;

/** A session that made no request counts on the day when it began. */
const daysOf = ({ spend, startMs }: Summary): (Day | undefined)[] =>
  spend.length ? spend.map(({ day }) => day) : [dayOf(startMs)];

export function overviewOf<Of extends Summary>(summaries: readonly Of[], range: DayRange = {}): Overview<Of> {
  const rows: SessionRow<Of>[] = [];
  const all: DaySpend[] = [];
  let undated = 0;
  summaries.forEach((summary, index) => {
    let { spend } = summary;
    if (isBounded(range)) {
      const days = daysOf(summary);
      if (days.includes(undefined)) undated++;
      if (!days.some((day) => isWithin(day, range))) return;
      spend = spend.filter(({ day }) => isWithin(day, range));
    }
    rows.push({ number: index + 1, summary, spend, tally: sumOf(spend) });
    for (const entry of spend) all.push(entry);
  });
  return { rows, spend: all, total: sumOf(all), undated };
}

/** The first and last day on which any of the sessions was at work. It has no ends if no log holds a time. */
export function extentOf(summaries: readonly Summary[]): DayRange {
  let since: Day | undefined;
  let until: Day | undefined;
  for (const summary of summaries) {
    for (const day of daysOf(summary)) {
      if (day === undefined) continue;
      if (day <= (since ?? day)) since = day;
      if (day >= (until ?? day)) until = day;
    }
  }
  return { since, until };
}

export const GROUPINGS = ['day', 'model', 'agent', 'project'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Group {
  /** A day, a model's name, a format or a project's folder. Undefined where the logs do not say. */
  readonly key: string | undefined;
  /** A session that spans days or models is in several groups. */
  readonly sessions: number;
  readonly tally: Tally;
}

const KEYS: Record<Grouping, (summary: Summary, spend: DaySpend | undefined) => string | undefined> = {
  day: ({ startMs }, spend) => (spend ? spend.day : dayOf(startMs)),
  model: (_, spend) => spend?.model,
  agent: ({ format }) => format,
  project: ({ project }) => project,
};

/** Days come in order, with the undated last. Other groups come by cost. */
export function groupsOf(rows: readonly SessionRow[], by: Grouping): Group[] {
  const groups = new Map<Group['key'], { key: Group['key']; sessions: number; tally: Tally; last: number }>();
  function add({ number, summary }: SessionRow, spend: DaySpend | undefined): void {
    const key = KEYS[by](summary, spend);
    let group = groups.get(key);
    if (!group) groups.set(key, (group = { key, sessions: 0, tally: emptyTally(), last: 0 }));
    if (group.last !== number) group.sessions++;
    group.last = number;
    if (spend) addTally(group.tally, spend);
  }
  for (const row of rows) {
    for (const spend of row.spend) add(row, spend);
    if (!row.spend.length && by !== 'model') add(row, undefined);
  }
  const byDay = ({ key: a = '~' }: Group, { key: b = '~' }: Group) => (a < b ? -1 : 1);
  return [...groups.values()].sort(by === 'day' ? byDay : (a, b) => byCost(a.tally, b.tally));
}

/** What stands for each project while its name is hidden. It does not depend on the chosen days. */
export function projectNumbers(summaries: readonly Summary[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const { project } of summaries) if (project && !numbers.has(project)) numbers.set(project, numbers.size + 1);
  return numbers;
}
