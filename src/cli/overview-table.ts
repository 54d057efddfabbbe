/** The table that `inspect` prints of many sessions. Titles and projects are in it only with `names`. */
import type { CauseKind } from '#analysis/cost/causes/charges.ts';
import { priceList } from '#analysis/cost/price-list.ts';
import type { Pricing } from '#analysis/cost/prices.ts';
import { isBounded } from '#analysis/overview/days.ts';
import { extentOf, isPartial, type Overview } from '#analysis/overview/overview.ts';
import type { Summary } from '#analysis/overview/summary.ts';
import {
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
import { at } from '#session/lookup.ts';
import { daysText, linesOf, type Line, type OverviewOptions } from './overview.ts';
import { startText } from './report.ts';

/** The first `left` columns are aligned to the left, and the others to the right. */
function aligned(rows: readonly (readonly string[])[], left: number): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  const padded = (cell: string, column: number) => cell[column < left ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(padded).join('  ')}`);
}

const HEADINGS = { session: 'Session', day: 'Day', model: 'Model', agent: 'Agent', project: 'Project' };
const UNKNOWN = { session: '', day: 'No date', model: '', agent: '', project: 'No project' };

const USUAL_SESSIONS = 20;
/** A terminal that is too narrow loses these columns, in this order. */
const MINOR_COLUMNS = ['Output', 'Agent', 'Tokens sent', 'Requests', 'Started'];
const ROOM_FOR_NAMES = 30;

/** Its first `left` columns are aligned to the left. */
function fitted(cells: readonly string[][], left: number, columns: number): string[] {
  const lines = aligned(cells, left);
  const minor = MINOR_COLUMNS.map((heading) => at(cells, 0).indexOf(heading)).find((column) => column > 0);
  if (at(lines, 0).length <= columns || !minor) return lines;
  const fewer = cells.map((row) => row.toSpliced(minor, 1));
  return fitted(fewer, minor < left ? left - 1 : left, columns);
}

function table(summaries: readonly Summary[], overview: Overview, options: OverviewOptions, columns: number): string[] {
  const { by = 'session', top = by === 'session' ? USUAL_SESSIONS : undefined, names } = options;
  const { total, rows } = overview;
  const { shown, cut } = linesOf(summaries, overview, { by, top });
  const figures = (tally: Tally) => [
    count(tally.requests),
    ...[inputFigure(tally), outputFigure(tally)].map(({ value }) => (value === undefined ? '-' : count(value))),
    tally.priced ? dollars(tally.dollars) : tally.unpriced ? 'no price' : '-',
    ...(total.unpriced ? [count(tally.unpriced)] : []),
  ];
  function labels({ key, sessions, row }: Line): string[] {
    if (!row) return [String(key ?? UNKNOWN[by]), count(sessions)];
    const { startMs, format, notices } = row.summary;
    return [`${key}${isPartial(row) ? '*' : ''}${notices.length ? '!' : ''}`, startText(startMs) ?? '-', format];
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
  // A name can hold wide characters, so it comes last, where it cannot push a column out of line.
  const named = names ? shown.map(({ name }) => name) : [];
  return fitted(cells, isBySession ? 3 : 1, columns - (named.some(Boolean) ? ROOM_FOR_NAMES : 0)).map((line, index) =>
    `${line}  ${named[index - 1] ?? ''}`.trimEnd(),
  );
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
  columns: number,
): string[] {
  const all = plural(summaries.length, 'session');
  const days = isBounded(options) ? options : extentOf(summaries);
  const sessions = isBounded(options) ? `${count(overview.rows.length)} of ${all}` : all;
  return [
    isBounded(days) ? `${sessions}, ${daysText(days)}` : sessions,
    ...table(summaries, overview, options, columns),
    ...causeLines(overview),
    '',
    ...notes(overview, options.by, pricing),
  ];
}
