import { at, sum } from '#session/lookup.ts';
import { firstSent } from '#session/spans.ts';
import { turnNumbers } from '#session/turns.ts';
import type { Exchange, Session, ThreadRole } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';

/** `at-least` is a reported sum that leaves out requests whose usage the log lacks. */
export type Figure =
  | { readonly basis: 'reported' | 'at-least' | 'estimated'; readonly value: number }
  | { readonly basis: 'not-reported'; readonly value?: undefined };

export interface Figures {
  readonly turns: number;
  readonly automaticTurns: number;
  readonly requests: number;
  readonly failedAttempts: number;
  readonly subagentRequests: number;
  readonly auxiliaryRequests: number;
  readonly toolCalls: number;
  readonly subagentToolCalls: number;
  /** Failed or denied. Undefined where the format has no error flag. */
  readonly toolErrors: number | undefined;
  readonly compactions: number;
  readonly totalSent: Figure;
  readonly resendFactor: Figure;
  readonly cacheHitRate: Figure;
}

export const NOT_REPORTED: Figure = { basis: 'not-reported' };
/** An input below this share of the one before means that history was cut, even if the log does not say so. */
export const UNLOGGED_CUT = 0.7;

const isCounted = ({ usage }: Exchange): boolean => inputOf(usage) !== undefined;

/** Everything that the main conversation sent, failed attempts included. */
function mainExchanges({ threads: [main] }: Session): Exchange[] {
  return [...main.requests, ...main.failedAttempts];
}

function totalSent(session: Session): Figure {
  const { requests } = session.threads[0];
  const counted = mainExchanges(session).filter(isCounted);
  if (!counted.length) {
    return requests.length
      ? { basis: 'estimated', value: sum(requests, (request) => request.inputTokens) }
      : NOT_REPORTED;
  }
  const value = sum(counted, ({ usage }) => inputOf(usage) ?? 0);
  return { basis: requests.every(isCounted) ? session.usageBasis : 'at-least', value };
}

/**
 * The tokens sent for the first time. While history only grows they add up to the last input, exactly.
 * Where some was dropped, the new messages' estimated sizes are used as that request's growth.
 */
function sentOnce({ messages, threads: [main] }: Session): { tokens: number; isExact: boolean } {
  const first = firstSent(main, messages.length);
  const arriving = new Float64Array(main.requests.length);
  const cuts = new Set<number>();
  for (const { message, from, until, slot } of main.spans) {
    if (first[message] === from) arriving[from] = at(arriving, from) + at(messages, message).tokens;
    if (slot >= 0) cuts.add(until);
  }

  const skipsUncounted = main.requests.some(isCounted);
  let tokens = 0;
  let previous = 0;
  let arrived = 0;
  let isExact = true;
  let wasCut = false;
  main.requests.forEach((request, index) => {
    arrived += at(arriving, index);
    wasCut ||= cuts.has(index);
    if (skipsUncounted && !isCounted(request)) return;
    const growth = request.inputTokens - previous;
    const isCut = previous > 0 && (wasCut || request.inputTokens < previous * UNLOGGED_CUT);
    tokens += isCut ? Math.max(arrived, growth) : growth;
    isExact &&= !isCut;
    previous = request.inputTokens;
    arrived = 0;
    wasCut = false;
  });
  const inputs = (skipsUncounted ? main.requests.filter(isCounted) : main.requests).map((each) => each.inputTokens);
  if (tokens * inputs.length >= sum(inputs, (input) => input)) return { tokens, isExact };
  // Nothing is sent more often than there are requests. The input shrank little by little, so the largest is used.
  return { tokens: inputs.reduce((largest, input) => Math.max(largest, input)), isExact: false };
}

function resendFactor(session: Session, total: Figure): Figure {
  const { tokens, isExact } = sentOnce(session);
  // The total is below that only where failed attempts alone report usage.
  if (total.value === undefined || tokens === 0 || total.value < tokens) return NOT_REPORTED;
  return { basis: isExact && total.basis === 'reported' ? 'reported' : 'estimated', value: total.value / tokens };
}

function cacheHitRate(session: Session): Figure {
  const counted = mainExchanges(session).flatMap(({ usage }) => (usage?.cacheRead === undefined ? [] : [usage]));
  const shares = session.threads[0].requests.flatMap(({ share }) => share ?? []);
  const usages = [...counted, ...shares];
  const input = sum(usages, (usage) => inputOf(usage) ?? 0);
  if (input === 0) return NOT_REPORTED;
  return {
    basis: shares.length ? 'estimated' : session.usageBasis,
    value: sum(usages, (usage) => usage.cacheRead ?? 0) / input,
  };
}

/** The headline figures. Each is defined here and nowhere else; docs/figures.md gives them in words. */
export function figuresOf(session: Session): Figures {
  const [main] = session.threads;
  const requestsIn = (role: ThreadRole) =>
    sum(session.threads, (thread) => (thread.role === role ? thread.requests.length : 0));
  const turns = session.turns.filter((turn) => turn.prompt !== undefined).length;
  const callsIn = (role: ThreadRole) =>
    session.calls.filter(
      ({ parent, message }) =>
        parent === undefined && at(session.threads, at(session.messages, message).thread).role === role,
    );
  const calls = callsIn('main');
  const errors = calls.filter(({ outcome }) => outcome === 'error' || outcome === 'denied').length;
  const total = totalSent(session);
  return {
    turns,
    automaticTurns: turnNumbers(session).filter((number) => number === undefined).length,
    requests: main.requests.length,
    failedAttempts: main.failedAttempts.length,
    subagentRequests: requestsIn('subagent'),
    auxiliaryRequests: requestsIn('auxiliary'),
    toolCalls: calls.length,
    subagentToolCalls: callsIn('subagent').length,
    toolErrors: errors === 0 && calls.some(({ outcome }) => outcome === 'returned') ? undefined : errors,
    compactions: main.marks.filter((mark) => mark.kind === 'compaction').length,
    totalSent: total,
    resendFactor: resendFactor(session, total),
    cacheHitRate: cacheHitRate(session),
  };
}
