import { at, groupBy, sum } from '#session/lookup.ts';
import type { Draft, Exchange, FailedAttempt, Request, Session, Thread, ThreadRole } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import type { Figure } from '../figures.ts';
import { billOf, isOffPeak, requestBill, requestDollars, type Bill, type Charge } from './cost.ts';
import { spellingOf, withoutRoute } from './model-names.ts';
import type { Price, Pricing, Rate } from './prices.ts';

type Spender = ThreadRole | 'failed';

/** Sums over the requests that have a price. */
export interface SessionCost {
  /** Never `reported`: at best a lower bound, since a harness makes requests that it does not log. */
  readonly total: Figure;
  readonly bySpender: Readonly<Record<Spender, { readonly requests: number; readonly dollars: number }>>;
  readonly byRate: Readonly<Record<Rate, Charge>>;
  /** The prices that were used. */
  readonly prices: readonly Price[];
  /** How many requests each caveat applies to. */
  readonly caveats: {
    readonly unpriced: number;
    readonly estimated: number;
    readonly partialOutput: number;
    readonly uncountedFailures: number;
    readonly offPeak: number;
  };
}

/** In the order of a bill's input. */
const INPUT_RATES = ['cacheRead', 'cacheWrite1h', 'cacheWrite', 'input'] as const;

/** A failed attempt seldom names its model, so the retry's is used. */
export const modelOfAttempt = ({ requests }: Thread, { model, before }: FailedAttempt): string | undefined =>
  model ?? (requests[before] ?? requests.at(-1))?.model;

/** Everything in the log: the main conversation, subagents, auxiliary requests, and failed attempts that report usage. */
export function costOf(session: Session, pricing: Pricing): SessionCost {
  const spender = () => ({ requests: 0, dollars: 0 });
  const rate = () => ({ tokens: 0, dollars: 0 });
  const bySpender = { main: spender(), subagent: spender(), auxiliary: spender(), failed: spender() };
  const byRate = { input: rate(), cacheRead: rate(), cacheWrite: rate(), cacheWrite1h: rate(), output: rate() };
  const caveats = { unpriced: 0, estimated: 0, partialOutput: 0, uncountedFailures: 0, offPeak: 0 };
  const prices = new Set<Price>();

  function addCharge(to: Draft<Charge>, { tokens, dollars }: Charge): void {
    to.tokens += tokens;
    to.dollars += dollars;
  }

  function add(who: Spender, exchange: Exchange, price: Price, bill: Bill): void {
    bySpender[who].requests++;
    bySpender[who].dollars += bill.dollars;
    bill.input.forEach((charge, index) => addCharge(byRate[at(INPUT_RATES, index)], charge));
    addCharge(byRate.output, bill.output);
    prices.add(price);
    if (exchange.usage?.outputIsLowerBound) caveats.partialOutput++;
    if (isOffPeak(exchange, price)) caveats.offPeak++;
  }

  for (const thread of session.threads) {
    const { role, requests, failedAttempts } = thread;
    for (const request of requests) {
      const price = pricing(request.model);
      if (!price) caveats.unpriced++;
      else {
        add(role, request, price, requestBill(session, request, price));
        if (inputOf(request.usage) === undefined || request.usage?.output === undefined) caveats.estimated++;
      }
    }
    for (const attempt of failedAttempts) {
      const price = pricing(modelOfAttempt(thread, attempt));
      if (!attempt.usage) caveats.uncountedFailures++;
      else if (!price) caveats.unpriced++;
      else add('failed', attempt, price, billOf(attempt, price));
    }
  }

  const value = sum(Object.values(bySpender), ({ dollars }) => dollars);
  const basis = caveats.estimated > 0 || session.usageBasis === 'estimated' ? 'estimated' : 'at-least';
  const total: Figure = prices.size ? { basis, value } : { basis: 'not-reported' };
  return { total, bySpender, byRate, prices: [...prices], caveats };
}

export interface ModelUse {
  readonly model: string;
  readonly requests: number;
}

/** Adds up the uses of names that spell one model, and puts the most used first. */
export const bySpelling = (uses: readonly ModelUse[]): ModelUse[] =>
  [...groupBy(uses, ({ model }) => spellingOf(model)).values()]
    .map((same) => ({ model: at(same, 0).model, requests: sum(same, ({ requests }) => requests) }))
    .sort((a, b) => b.requests - a.requests);

/** The models of the requests that `costOf` counts as unpriced, the most used first. A name is text from the log. */
export function unpricedModels(threads: readonly Thread[], pricing: Pricing): ModelUse[] {
  const logged = threads.flatMap((thread) => [
    ...thread.requests.map(({ model }) => model),
    ...thread.failedAttempts.filter(({ usage }) => usage).map((attempt) => modelOfAttempt(thread, attempt)),
  ]);
  const unpriced = [...groupBy(logged, (name) => name)].filter(([model]) => !pricing(model));
  return bySpelling(unpriced.map(([model, uses]) => ({ model: withoutRoute(model), requests: uses.length })));
}

/** What some requests sent and cost. `dollars` is undefined if any of them has no price. */
export interface Spend {
  readonly requests: number;
  readonly tokens: number;
  readonly dollars: number | undefined;
}

export function spendOf(session: Session, requests: readonly Request[], pricing: Pricing): Spend {
  const dollars = sum(requests, (request) => requestDollars(session, request, pricing) ?? NaN);
  const tokens = sum(requests, (request) => inputOf(request.usage) ?? request.inputTokens);
  return { requests: requests.length, tokens, dollars: Number.isNaN(dollars) ? undefined : dollars };
}
