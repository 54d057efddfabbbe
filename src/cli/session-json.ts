/** A session as `inspect --json` prints it. It holds no text, title or path from the log. */
import { eachCharge, type CauseKind } from '#analysis/cost/causes/charges.ts';
import { rounded } from '#analysis/cost/cost.ts';
import type { Pricing } from '#analysis/cost/prices.ts';
import { limitUseOf } from '#analysis/cost/rate-limits.ts';
import { costOf } from '#analysis/cost/session-cost.ts';
import { figuresOf } from '#analysis/figures.ts';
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
