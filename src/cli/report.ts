/** The figures of one session, as `inspect` prints them. They hold no text, title or path from the log. */
import { priceList } from '#analysis/cost/price-list.ts';
import type { Pricing } from '#analysis/cost/prices.ts';
import { costOf } from '#analysis/cost/session-cost.ts';
import { figuresOf, type Figure } from '#analysis/figures.ts';
import { peaksOf } from '#analysis/findings/peaks.ts';
import { clockOf, dayOf } from '#analysis/overview/days.ts';
import { count, dollars, factor, percent } from '#i18n/format.ts';
import { noticeText } from '#i18n/logs/sentences.ts';
import logWords from '#i18n/logs/words/en.ts';
import { whyDearest, whyLargest } from '#i18n/peaks/sentences.ts';
import peakWords from '#i18n/peaks/words/en.ts';
import type { Session } from '#session/types.ts';

type Row = readonly [label: string, value: string, basis?: string];

const BASES = { reported: 'reported', 'at-least': 'reported, a lower bound', estimated: 'estimated' };
const unknown = (label: string): Row => [label, '-', 'not reported'];
const measured = (label: string, figure: Figure, format: (value: number) => string): Row =>
  figure.basis === 'not-reported' ? unknown(label) : [label, format(figure.value), BASES[figure.basis]];
const ifAny = (label: string, value: number): Row[] => (value ? [[label, count(value)]] : []);

function costRows(session: Session, pricing: Pricing): Row[] {
  const { total, byRate, prices, caveats } = costOf(session, pricing);
  const unpriced: Row[] = caveats.unpriced
    ? [['Unpriced requests', count(caveats.unpriced), 'left out of the cost']]
    : [];
  if (total.value === undefined)
    return [['Cost', '-', caveats.unpriced ? 'no price for its model' : 'no request to price'], ...unpriced];
  const whose = prices.some(({ isOwn }) => isOwn) ? 'your own prices' : `API prices of ${priceList.date}`;
  const parts = {
    'uncached input': byRate.input.dollars,
    'cache reads': byRate.cacheRead.dollars,
    'cache writes': byRate.cacheWrite.dollars + byRate.cacheWrite1h.dollars,
    output: byRate.output.dollars,
  };
  return [
    ['Cost', dollars(total.value), `${total.basis === 'at-least' ? 'a lower bound' : 'estimated'}, at ${whose}`],
    ...Object.entries(parts).flatMap(([name, cost]): Row[] => (cost ? [[`  ${name}`, dollars(cost)]] : [])),
    ...unpriced,
  ];
}

function peakLines(session: Session, pricing: Pricing): string[] {
  const { largest, dearest } = peaksOf(session, pricing) ?? {};
  if (!largest) return [];
  const line = (name: string, request: number, figure: string, why: string[]) =>
    `  ${name}: request ${count(request + 1)}, ${figure}. ${why.join(' ')}`;
  const first = line('Largest', largest.request, `${count(largest.tokens)} tokens`, whyLargest(peakWords, largest));
  if (!dearest) return [first];
  return [
    first,
    line('Most expensive', dearest.request, dollars(dearest.dollars), whyDearest(peakWords, dearest, largest)),
  ];
}

export function sessionTable(session: Session, heading: string, pricing: Pricing): string[] {
  const figures = figuresOf(session);
  const rows: Row[] = [
    ['Turns', count(figures.turns)],
    ...ifAny('Automatic turns', figures.automaticTurns),
    ['Model requests', count(figures.requests)],
    ...ifAny('Failed attempts', figures.failedAttempts),
    ...ifAny('Subagent requests', figures.subagentRequests),
    ...ifAny('Auxiliary requests', figures.auxiliaryRequests),
    ['Tool calls', count(figures.toolCalls)],
    figures.toolErrors === undefined ? unknown('Tool errors') : ['Tool errors', count(figures.toolErrors)],
    ...ifAny('Compactions', figures.compactions),
    measured('Total sent (tokens)', figures.totalSent, count),
    measured('Resend factor', figures.resendFactor, factor),
    measured('Cache hit rate', figures.cacheHitRate, percent),
    ...costRows(session, pricing),
  ];
  const width = Math.max(...rows.map(([, value]) => value.length));
  return [
    `${heading}: ${sessionName(session)}`,
    ...rows.map(([label, value, basis = '']) => `  ${label.padEnd(21)}${value.padStart(width)}  ${basis}`.trimEnd()),
    ...peakLines(session, pricing),
    ...session.notices.map((notice) => `  Notice: ${noticeText(logWords, notice)}`),
  ];
}

/** In local time, as the days of a table are. */
export const startText = (startMs = NaN): string | undefined => dayOf(startMs)?.concat(' ', clockOf(startMs));

/** Such as UTC+08:00, or UTC. */
function zoneAt(timeMs = NaN): string {
  const [, hours, minutes] = /GMT([+-]\d\d)(\d\d)/.exec(new Date(timeMs).toTimeString()) ?? [];
  return `UTC${hours}:${minutes}`.replace('+00:00', '');
}

/** Tells one session from another with none of its text. */
export function sessionName({ format, startMs }: Session): string {
  const started = startText(startMs);
  return started ? `${format}, started ${started} ${zoneAt(startMs)}` : format;
}
