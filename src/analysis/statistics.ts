import { at, groupBy, sum } from '#session/lookup.ts';
import type { Exchange, Session, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { figuresOf, type Figure } from './figures.ts';
import { bandOf, type Band, type BlockKind } from './requests/blocks.ts';
import { blocksOfRequest } from './requests/placing.ts';

export type TokenUsage = Readonly<Record<'uncached' | 'cached' | 'written' | 'input' | 'output' | 'total', Figure>>;

/** The main conversation's last request. */
export interface ContextUse {
  readonly tokens: Figure;
  readonly window: number | undefined;
  /** Of the window, at most 1. */
  readonly share: number | undefined;
  /** Estimates that add up to the request's input, in the order in which each kind first comes. */
  readonly bands: readonly { readonly band: Band; readonly kind: BlockKind; readonly tokens: number }[];
}

/** All of the main conversation only, as in dsh. Times are in milliseconds. */
export interface Statistics {
  readonly turns: number;
  readonly automaticTurns: number;
  readonly steps: number;
  readonly modelMs: Figure;
  readonly toolMs: Figure;
  readonly cacheHitRate: Figure;
  readonly usage: TokenUsage;
  readonly context: ContextUse | undefined;
}

export interface TurnStatistics {
  readonly durationMs: number | undefined;
  readonly failedAttempts: number;
  readonly models: readonly string[];
  readonly usage: TokenUsage;
}

export const durationOf = ({ startMs, endMs }: Pick<Exchange, 'startMs' | 'endMs'>): number | undefined =>
  startMs === undefined || endMs === undefined ? undefined : Math.max(0, endMs - startMs);

/** A sum that says whether any of its terms is unknown. */
function total({ usageBasis }: Session, values: readonly (number | undefined)[], isLowerBound = false): Figure {
  if (values.every((value) => value === undefined)) return { basis: 'not-reported' };
  const basis = isLowerBound || values.includes(undefined) ? 'at-least' : usageBasis;
  return { basis, value: sum(values, (value) => value ?? 0) };
}

function usageOf(session: Session, requests: readonly Exchange[], failed: readonly Exchange[]): TokenUsage {
  // Most failed attempts are never counted, so one without usage leaves nothing out.
  const usages = [...requests, ...failed.filter(({ usage }) => usage)].map(({ usage }): Usage => usage ?? {});
  const of = (count: (usage: Usage) => number | undefined) => usages.map(count);
  const [inputs, outputs] = [of(inputOf), of(({ output }) => output)];
  const isCutShort = usages.some((usage) => usage.outputIsLowerBound);
  /** Providers leave out a part of the input that is zero, so only a request with no input at all is a gap. */
  const part = (name: 'uncachedInput' | 'cacheRead' | 'cacheWrite') =>
    total(
      session,
      of((usage) => usage[name]).filter((value) => value !== undefined),
      inputs.includes(undefined),
    );
  return {
    uncached: part('uncachedInput'),
    cached: part('cacheRead'),
    written: part('cacheWrite'),
    input: total(session, inputs),
    output: total(session, outputs, isCutShort),
    total: total(session, [...inputs, ...outputs], isCutShort),
  };
}

function contextOf(session: Session): ContextUse | undefined {
  const { requests } = session.threads[0];
  const last = requests.at(-1);
  if (!last) return undefined;
  const carried = blocksOfRequest(session, requests.length - 1);
  let reached = 0;
  const bands = [...groupBy(carried, ({ kind }) => bandOf(kind))].map(([band, blocks]) => {
    const before = Math.round(reached);
    reached += sum(blocks, ({ start, end }) => end - start);
    return { band, kind: at(blocks, 0).kind, tokens: Math.round(reached) - before };
  });
  const window = last.contextWindow || undefined;
  return {
    tokens: { basis: inputOf(last.usage) === undefined ? 'estimated' : session.usageBasis, value: last.inputTokens },
    window,
    share: window && Math.min(1, last.inputTokens / window),
    bands,
  };
}

export function statisticsOf(session: Session): Statistics {
  const { messages, calls, threads } = session;
  const [{ requests, failedAttempts }] = threads;
  const { turns, automaticTurns, cacheHitRate } = figuresOf(session);
  // A retry belongs to the step that it rescues. A step that never got a reply ends its turn, and counts once.
  const givenUp = failedAttempts.filter(({ before, turn }) => !requests[before] || requests[before].turn !== turn);
  // The time of a call holds that of the code and subagents that it ran.
  const answered = calls.filter(
    ({ parent, message, result }) => parent === undefined && result !== undefined && at(messages, message).thread === 0,
  );
  return {
    turns,
    automaticTurns,
    steps: requests.length + new Set(givenUp.map(({ turn }) => turn)).size,
    modelMs: total(session, requests.map(durationOf)),
    toolMs: total(session, answered.length ? answered.map(durationOf) : [0]),
    cacheHitRate,
    usage: usageOf(session, requests, failedAttempts),
    context: contextOf(session),
  };
}

export function turnStatistics(session: Session, index: number): TurnStatistics {
  const turn = at(session.turns, index);
  const [main] = session.threads;
  const requests = main.requests.slice(turn.from, turn.until);
  const failed = main.failedAttempts.filter((attempt) => attempt.turn === index);
  return {
    durationMs: durationOf(turn),
    failedAttempts: failed.length,
    models: [...new Set([...requests, ...failed].map(({ model }) => model))].filter((model) => model !== undefined),
    usage: usageOf(session, requests, failed),
  };
}
