/** What `inspect` prints. Neither form holds text, a title or a path from a log. */
import { eachCharge, type CauseKind } from '#analysis/cost/causes/charges.ts';
import { rounded } from '#analysis/cost/cost.ts';
import { priceList } from '#analysis/cost/price-list.ts';
import type { Pricing } from '#analysis/cost/prices.ts';
import { limitUseOf } from '#analysis/cost/rate-limits.ts';
import { costOf } from '#analysis/cost/session-cost.ts';
import { figuresOf, type Figure } from '#analysis/figures.ts';
import { peaksOf } from '#analysis/findings/peaks.ts';
import { count, dollars, factor, percent } from '#i18n/format.ts';
import { noticeText } from '#i18n/logs/sentences.ts';
import logWords from '#i18n/logs/words/en.ts';
import { whyDearest, whyLargest } from '#i18n/peaks/sentences.ts';
import peakWords from '#i18n/peaks/words/en.ts';
import { groupBy } from '#session/lookup.ts';
import type { Exchange, Session, Thread } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';

function requestsOf({ role, requests, failedAttempts }: Thread) {
  const reported = ({ usage, messagesSent }: Exchange) => ({
    role,
    uncachedInput: usage?.uncachedInput ?? null,
    cacheRead: usage?.cacheRead ?? null,
    cacheWrite: usage?.cacheWrite ?? null,
    output: usage?.output ?? null,
    messagesSent: messagesSent ?? null,
  });
  const failures = groupBy(failedAttempts, (attempt) => attempt.before);
  const failedBefore = (index: number) =>
    (failures.get(index) ?? []).map((attempt) => ({ ...reported(attempt), failed: true }));
  return [
    ...requests.flatMap((request, index) => [
      ...failedBefore(index),
      { ...reported(request), estimatedInput: inputOf(request.usage) === undefined ? request.inputTokens : undefined },
    ]),
    ...failedBefore(requests.length),
  ];
}

export function sessionJson(session: Session, pricing: Pricing) {
  const { total, caveats } = costOf(session, pricing);
  const figures = figuresOf(session);
  const byCause = new Map<CauseKind, number>();
  eachCharge(session, pricing, (_, kind, usd) => byCause.set(kind, (byCause.get(kind) ?? 0) + usd));
  const { turns, toolCalls, toolErrors = null, compactions } = figures;
  return {
    format: session.format,
    startMs: session.startMs ?? null,
    usageBasis: session.usageBasis,
    turns,
    toolCalls,
    toolErrors,
    compactions,
    cost: { usd: total.value === undefined ? null : rounded(total.value), unpricedRequests: caveats.unpriced },
    costByCause: Object.fromEntries([...byCause].map(([kind, usd]) => [kind, rounded(usd)])),
    rateLimits: limitUseOf(session),
    figures: { ...figures, toolErrors },
    requests: session.threads.flatMap(requestsOf),
    notices: session.notices,
  };
}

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

/** Tells one session from another with none of its text. */
export function sessionName({ format, startMs }: Session): string {
  const started = new Date(startMs ?? NaN).toJSON()?.replace(/T(\d\d:\d\d).*/, ' $1 UTC');
  return started ? `${format}, started ${started}` : format;
}
