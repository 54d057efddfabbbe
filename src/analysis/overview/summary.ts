import { inputOf } from '#session/usage.ts';
import type { Exchange, Recording, Session, Usage } from '#session/types.ts';
import { eachCharge } from '../cost/causes/charges.ts';
import { estimatedUsage } from '../cost/cost.ts';
import { withoutRoute } from '../cost/model-names.ts';
import { pricingOf, type Pricing, type Tariff } from '../cost/prices.ts';
import { costOf, modelOfAttempt } from '../cost/session-cost.ts';
import { figuresOf, type Figure, type Figures } from '../figures.ts';
import { dayOf, type Day } from './days.ts';
import { emptyTally, type DollarsByCause, type Tally } from './tally.ts';

/** What one model was used for on one day. */
export interface DaySpend extends Tally {
  /** Undefined where the log holds no time. */
  readonly day: Day | undefined;
  readonly model: string;
  readonly causes: DollarsByCause;
}

/** All that is kept of a session in a folder of them. It does not grow with the session's text. */
export interface Summary extends Pick<Session, 'format' | 'startMs' | 'notices'> {
  readonly figures: Figures;
  readonly cost: Figure;
  /** Private, like the project: show neither until it is asked for. */
  readonly title: string | undefined;
  readonly project: string | undefined;
  readonly spend: readonly Readonly<DaySpend>[];
}

const LONGEST_TITLE = 120;
const LONGEST_PROJECT = 200;

/** A slice of a string keeps the whole string in memory, so the characters are copied. */
const copied = (text: string): string => [...text].join('').toWellFormed();

function spendByDay(session: Session, pricing: Pricing): DaySpend[] {
  const byDay = new Map<Day | undefined, Map<string | undefined, DaySpend>>();
  const entries: DaySpend[] = [];

  /** An exchange with no time of its own counts on the day when the session began. */
  function entryOf({ startMs, endMs }: Exchange, model: string | undefined): DaySpend {
    const day = dayOf(startMs ?? endMs) ?? dayOf(session.startMs);
    const byModel = byDay.get(day) ?? new Map<string | undefined, DaySpend>();
    let entry = byModel.get(model);
    if (!entry) {
      entry = { day, model: copied(withoutRoute(model)), causes: {}, ...emptyTally() };
      byDay.set(day, byModel.set(model, entry));
      entries.push(entry);
    }
    return entry;
  }

  function count(exchange: Exchange, model: string | undefined, usage: Usage): DaySpend {
    const entry = entryOf(exchange, model);
    entry.input += inputOf(usage) ?? 0;
    entry.output += usage.output ?? 0;
    if (usage.outputIsLowerBound) entry.partialOutput++;
    if (usage !== exchange.usage || session.usageBasis === 'estimated') entry.estimated++;
    entry[pricing(model) ? 'priced' : 'unpriced']++;
    return entry;
  }

  for (const thread of session.threads) {
    for (const request of thread.requests) count(request, request.model, estimatedUsage(session, request)).requests++;
    for (const attempt of thread.failedAttempts) {
      if (attempt.usage) count(attempt, modelOfAttempt(thread, attempt), attempt.usage);
    }
  }

  // An exchange's charges come one after another, so its entry is looked up once.
  let last: { exchange: Exchange; entry: DaySpend } | undefined;
  eachCharge(session, pricing, (exchange, kind, dollars) => {
    if (last?.exchange !== exchange) last = { exchange, entry: entryOf(exchange, exchange.model) };
    const { entry } = last;
    entry.dollars += dollars;
    entry.causes[kind] = (entry.causes[kind] ?? 0) + dollars;
  });
  return entries;
}

export function summaryOf({ session, content: { title, project } }: Recording, pricing: Pricing): Summary {
  const { format, startMs, notices } = session;
  return {
    format,
    startMs,
    notices,
    figures: figuresOf(session),
    cost: costOf(session, pricing).total,
    title: title ? copied(title.slice(0, LONGEST_TITLE)) : undefined,
    // The end of a path is what tells it from others.
    project: project ? copied(project.slice(-LONGEST_PROJECT)) : undefined,
    spend: spendByDay(session, pricing),
  };
}

/** Whether two tariffs differ for any model that these sessions used. */
export function isPricedOtherwise(summaries: readonly Summary[], before: Tariff, after: Tariff): boolean {
  const models = new Set<string>();
  for (const { spend } of summaries) for (const { model } of spend) models.add(model);
  const pricesAt = (tariff: Tariff) => JSON.stringify([...models].map(pricingOf(tariff)));
  return pricesAt(before) !== pricesAt(after);
}
