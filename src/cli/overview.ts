/** What `inspect` prints of many sessions. Titles and projects are in the table only with `names`, and never in the JSON. */
import type { CauseKind } from '#analysis/cost/causes/charges.ts';
import { rounded } from '#analysis/cost/cost.ts';
import { priceList } from '#analysis/cost/price-list.ts';
import type { Pricing } from '#analysis/cost/prices.ts';
import type { ModelUse } from '#analysis/cost/session-cost.ts';
import { clockOf, dayOf, isBounded, type DayRange } from '#analysis/overview/days.ts';
import {
  extentOf,
  groupsOf,
  isPartial,
  overviewOf,
  projectNumbers,
  type Grouping,
  type Overview,
  type SessionRow,
} from '#analysis/overview/overview.ts';
import type { Summary } from '#analysis/overview/summary.ts';
import {
  byCost,
  causeFigure,
  costFigure,
  inputFigure,
  outputFigure,
  rankedCauses,
  sumOf,
  topCauses,
  type Tally,
} from '#analysis/overview/tally.ts';
import causeWords from '#i18n/causes/words/en.ts';
import { count, dollars, percent, plural } from '#i18n/format.ts';
import { Refusal } from './refusal.ts';

export interface OverviewOptions extends DayRange {
  readonly by?: Grouping | 'session';
  readonly top?: number;
  readonly names?: boolean;
}

const USUAL_SESSIONS = 20;

function daysText({ since, until }: DayRange): string {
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

interface Line {
  /** A session's number, or a group's name. */
  readonly key: string | number | undefined;
  readonly sessions: number;
  readonly tally: Tally;
  readonly row?: SessionRow;
}

/** The lines to print, and those that `top` cuts. */
function linesOf(
  summaries: readonly Summary[],
  { rows }: Overview,
  { by = 'session', top, names }: OverviewOptions,
  usualSessions = USUAL_SESSIONS,
) {
  const numbers = projectNumbers(summaries);
  const lines: Line[] =
    by === 'session'
      ? rows.map((row) => ({ key: row.number, sessions: 1, tally: row.tally, row }))
      : groupsOf(rows, by).map((group) =>
          by === 'project' && group.key && !names ? { ...group, key: `Project ${numbers.get(group.key)}` } : group,
        );
  if (by === 'session' || top) lines.sort((a, b) => byCost(a.tally, b.tally));
  const most = top ?? (by === 'session' ? usualSessions : lines.length);
  return { shown: lines.slice(0, most), cut: lines.slice(most) };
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
  const { shown, cut } = linesOf(summaries, overview, { by, top, names: false }, Infinity);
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

/** The first `left` columns are aligned to the left, and the others to the right. */
function aligned(rows: readonly (readonly string[])[], left: number): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  const padded = (cell: string, column: number) => cell[column < left ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(padded).join('  ')}`);
}

const HEADINGS = { session: 'Session', day: 'Day', model: 'Model', agent: 'Agent', project: 'Project' };
const UNKNOWN = { session: '', day: 'No date', model: '', agent: '', project: 'No project' };

function table(summaries: readonly Summary[], overview: Overview, options: OverviewOptions): string[] {
  const { by = 'session', names } = options;
  const { total, rows } = overview;
  const { shown, cut } = linesOf(summaries, overview, options);
  const figures = (tally: Tally) => [
    count(tally.requests),
    ...[inputFigure(tally), outputFigure(tally)].map(({ value }) => (value === undefined ? '-' : count(value))),
    tally.priced ? dollars(tally.dollars) : tally.unpriced ? 'no price' : '-',
    ...(total.unpriced ? [count(tally.unpriced)] : []),
  ];
  function labels({ key, sessions, row }: Line): string[] {
    if (!row) return [String(key ?? UNKNOWN[by]), count(sessions)];
    const { startMs, format, notices } = row.summary;
    const started = startMs !== undefined && dayOf(startMs) ? `${dayOf(startMs)} ${clockOf(startMs)}` : '-';
    return [`${key}${isPartial(row) ? '*' : ''}${notices.length ? '!' : ''}`, started, format];
  }
  const isBySession = by === 'session';
  const sumLabels = (name: string, sessions = '') => (isBySession ? [name, '', ''] : [name, sessions]);
  const cells = [
    [
      HEADINGS[by],
      ...(isBySession ? ['Started', 'Agent'] : ['Sessions']),
      ...['Requests', 'Tokens sent', 'Output', 'Cost', ...(total.unpriced ? ['Unpriced'] : [])],
    ],
    ...shown.map((line) => [...labels(line), ...figures(line.tally)]),
    ...(cut.length
      ? [[...sumLabels(`${count(cut.length)} more`), ...figures(sumOf(cut.map(({ tally }) => tally)))]]
      : []),
    [...sumLabels('Total', count(rows.length)), ...figures(total)],
  ];
  // A title can hold wide characters, so it comes last, where it cannot push a column out of line.
  const nameAt = (line: number) => {
    const { title, project } = (names && shown[line - 1]?.row?.summary) || {};
    return [title, project && `(${project})`].filter(Boolean).join(' ');
  };
  return aligned(cells, isBySession ? 3 : 1).map((line, index) => `${line}  ${nameAt(index)}`.trimEnd());
}

function causeLines({ spend, total }: Overview): string[] {
  const nameOf = (kind: CauseKind) => causeWords.kinds[kind];
  const causes = topCauses(rankedCauses(spend), nameOf, (others) => plural(others, 'other cause'));
  const cells = causes.map(({ kind, name, dollars: value }) => {
    const sign = causeFigure(kind, value, costFigure(total)).basis === 'estimated' ? '≈' : '';
    return [name, sign + dollars(value), percent(value / total.dollars)];
  });
  return cells.length ? ['', 'Where the money went', ...aligned(cells, 1)] : [];
}

function notes({ rows, spend, total, undated }: Overview, by: OverviewOptions['by'], pricing: Pricing): string[] {
  const { basis } = costFigure(total);
  const whose = spend.some(({ model }) => pricing(model)?.isOwn)
    ? 'your own prices'
    : `API prices of ${priceList.date}`;
  const noticed = rows.filter(({ summary }) => summary.notices.length).length;
  const isBySession = (by ?? 'session') === 'session';
  return [
    basis !== 'not-reported' && `Cost is ${basis === 'at-least' ? 'a lower bound' : 'estimated'}, at ${whose}.`,
    total.unpriced > 0 && `Cost leaves out ${plural(total.unpriced, 'request')} with no price.`,
    total.estimated > 0 && `The tokens of ${plural(total.estimated, 'request')} are estimated.`,
    total.partialOutput > 0 && `The logs count only part of the output of ${plural(total.partialOutput, 'request')}.`,
    'Subagents and auxiliary requests are included. Dates are in local time.',
    undated > 0 && `Left out for having no date: the requests of ${plural(undated, 'session')}.`,
    isBySession && rows.some(isPartial) && '* Only its requests on the chosen days are counted.',
    noticed > 0 && `${isBySession ? '! ' : ''}The report of ${plural(noticed, 'session')} has a notice.`,
    isBySession && 'For the full report of one session, use --session NUMBER.',
  ].filter((note) => note !== false);
}

export function overviewLines(
  summaries: readonly Summary[],
  overview: Overview,
  options: OverviewOptions,
  pricing: Pricing,
): string[] {
  const all = plural(summaries.length, 'session');
  const days = isBounded(options) ? options : extentOf(summaries);
  const sessions = isBounded(options) ? `${count(overview.rows.length)} of ${all}` : all;
  return [
    isBounded(days) ? `${sessions}, ${daysText(days)}` : sessions,
    ...table(summaries, overview, options),
    ...causeLines(overview),
    '',
    ...notes(overview, options.by, pricing),
  ];
}
