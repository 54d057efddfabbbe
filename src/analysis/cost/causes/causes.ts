/** Where a session's money went: its causes, ranked, which add up to its cost. docs/causes.md defines them. */
import { at, sum } from '#session/lookup.ts';
import type { MessageId, Recording, Session } from '#session/types.ts';
import { circlesOf } from '../../findings/circles/circles.ts';
import type { MapArea } from '../../requests/map-area.ts';
import { openingOf } from '../opening.ts';
import type { Price, Pricing } from '../prices.ts';
import { costOf } from '../session-cost.ts';
import { settingsOf } from './agent-settings.ts';
import { bestRestart, type RestartPoint } from './best-restart.ts';
import { isEstimatedCause, type CauseName } from './charges.ts';
import { causeOfSpan, hiddenRange, tokensInZone, type BlockCause } from './layout.ts';
import { ledgerOf, type Ledger } from './ledger.ts';
import { dearestFirst, missesIn, resultsBy, unusedDefinitions, unusedTools } from './parts.ts';
import type { MissPart, NamedPart } from './parts.ts';
import * as remedies from './remedies.ts';
import type { Remedy } from './remedies.ts';
import type { MainKind, Split } from './splits.ts';

interface Facts {
  readonly amount: number;
  /** What it is measured by: tokens at their most in one request, or a number of requests, misses or tools. */
  readonly size: number;
  /** A what-if bills every request again, so it is run only for a cause that cost something. */
  readonly remedy: () => Remedy;
  readonly area: MapArea;
  readonly misses?: readonly MissPart[];
  readonly tools?: readonly NamedPart[];
  readonly files?: readonly NamedPart[];
}

export interface Cause extends Omit<Facts, 'remedy'> {
  readonly kind: CauseName;
  readonly remedy: Remedy;
  readonly isEstimate: boolean;
}

export interface Causes {
  /** Of every amount and saving. It is tokens where the session has no price, or costs nothing. */
  readonly unit: 'dollars' | 'tokens';
  readonly total: number;
  /** The dearest first. */
  readonly causes: readonly Cause[];
  /** Undefined where there is no break between turns, or a request has no price. */
  readonly restart: RestartPoint | undefined;
  readonly compacting: Remedy;
  /** Whether the inherited history also holds a system prompt and tools that the log does not tell from it. */
  readonly hidesHead: boolean;
}

/** At a dollar each, a cost is a number of tokens. */
const EACH = 1e6;
const BY_TOKEN: Price = { model: '', input: EACH, cacheRead: EACH, cacheWrite: EACH, cacheWrite1h: EACH, output: EACH };
const byToken: Pricing = () => BY_TOKEN;

/** From the request after a call was first repeated to the one that repeated it last. */
function circlingRequests(recording: Recording, pricing: Pricing): Set<number> {
  const circling = new Set<number>();
  for (const { requests } of circlesOf(recording, pricing).circles.flatMap(({ repeats }) => repeats)) {
    for (let request = at(requests, 1) + 1; request <= at(requests, requests.length - 1); request++) {
      circling.add(request);
    }
  }
  return circling;
}

const largest = (sizes: ArrayLike<number>): number => Math.round(Array.from(sizes).reduce((a, b) => Math.max(a, b), 0));

/** The calls that started subagents, and their reports. */
const delegations = ({ threads, calls }: Session): MessageId[] =>
  threads.flatMap(({ role, startedBy = -1 }) => {
    const call = role === 'subagent' ? calls[startedBy] : undefined;
    return call ? [call.message, call.result ?? []].flat() : [];
  });

function factsOf(recording: Recording, ledger: Ledger, restart: RestartPoint | undefined): Record<CauseName, Facts> {
  const { session, pricing, splits, circling, layouts, tallies } = ledger;
  const [main] = session.threads;
  const over = (amountOf: (dollars: Split['dollars']) => number, inCircles = false) =>
    sum([...splits], ([request, { dollars }]) => (circling.has(request) === inCircles ? amountOf(dollars) : 0));
  const blocks = (cause: BlockCause) => ({
    amount: over((dollars) => dollars[cause]),
    size: largest(tallies[cause].carried),
    area: { messages: main.spans.filter((span) => causeOfSpan(session, span) === cause).map(({ message }) => message) },
  });
  const opening = (zone: 'head' | 'inherited') => {
    const { amount, area } = blocks(zone);
    const size = largest(layouts.map((layout) => tokensInZone(layout, zone)));
    return { amount, size, area: { ...area, unlogged: layouts.map((layout) => hiddenRange(layout, zone, zone)) } };
  };
  const compacting = remedies.compactingFor(ledger, restart);
  function compactingOr(kind: MainKind, code: 'unavoidable' | 'short-results'): Remedy {
    const remedy = compacting(kind);
    return remedy.saving ? remedy : { code };
  }
  const { bySpender } = costOf(session, pricing);
  const spender = (who: keyof typeof bySpender) => ({ amount: bySpender[who].dollars, size: bySpender[who].requests });

  const [head, inherited] = [opening('head'), opening('inherited')];
  const retries = main.failedAttempts.flatMap(({ usage, before }) => (usage && main.requests[before] ? [before] : []));
  const misses = missesIn(ledger);
  const definitions = unusedDefinitions(recording);
  const unused = unusedTools(ledger, definitions);
  const unusedAmount = sum(unused, ({ amount }) => amount);
  const unusedTokens = sum(unused, ({ tokens }) => tokens);
  return {
    head: { ...head, amount: head.amount - unusedAmount, remedy: () => remedies.forHead(ledger, unusedTokens) },
    'unused-tools': {
      amount: unusedAmount,
      size: unused.length,
      tools: unused,
      area: { messages: [...new Set(unused.flatMap(({ messages }) => messages))] },
      remedy: () => remedies.forUnusedTools(ledger, definitions),
    },
    inherited: { ...inherited, remedy: () => remedies.forInherited(ledger) ?? compacting('inherited') },
    'cache-miss': {
      amount: sum(misses, ({ amount }) => amount),
      size: misses.length,
      misses,
      area: { requests: misses.map(({ request }) => request) },
      remedy: () => remedies.forMisses(ledger, misses) ?? compactingOr('cache-miss', 'unavoidable'),
    },
    results: {
      ...blocks('results'),
      tools: resultsBy('tool', recording, ledger),
      files: resultsBy('file', recording, ledger),
      remedy: () => remedies.forResults(ledger) ?? compactingOr('results', 'short-results'),
    },
    injected: { ...blocks('injected'), remedy: () => remedies.forInjected(ledger) },
    conversation: { ...blocks('conversation'), remedy: () => compacting('conversation') },
    unlogged: {
      amount: over((dollars) => dollars.unlogged),
      size: largest(layouts.map(({ hidden }) => hidden.again + hidden.fresh)),
      area: { unlogged: layouts.map((layout) => hiddenRange(layout, 'again', 'fresh')) },
      remedy: () => compacting('unlogged'),
    },
    circles: {
      amount: over((dollars) => sum(Object.values(dollars), (part) => part) - dollars['cache-miss'], true),
      size: circling.size,
      area: { requests: [...circling].sort((a, b) => a - b) },
      remedy: () => remedies.forCircles(ledger),
    },
    output: {
      amount: over((dollars) => dollars.output),
      size: main.requests.length - circling.size,
      // Only the map in money draws the output.
      area: { isOutput: pricing !== byToken },
      remedy: () => ({ code: 'less-effort', setting: settingsOf(session).effort }),
    },
    subagents: {
      ...spender('subagent'),
      area: { messages: delegations(session) },
      remedy: () => remedies.forSubagents(ledger),
    },
    auxiliary: { ...spender('auxiliary'), area: {}, remedy: () => ({ code: 'none' }) },
    failed: { ...spender('failed'), area: { requests: retries }, remedy: () => ({ code: 'none' }) },
  };
}

export function causesOf(recording: Recording, listed: Pricing): Causes {
  const { session } = recording;
  const unit = costOf(session, listed).total.value ? 'dollars' : 'tokens';
  const pricing = unit === 'dollars' ? listed : byToken;
  const cost = costOf(session, pricing).total;
  const total = cost.value ?? 0;
  const ledger = ledgerOf(session, pricing, circlingRequests(recording, pricing));
  const restart = bestRestart(ledger);
  const compacting = remedies.compacting(ledger, restart);
  const all = Object.entries(factsOf(recording, ledger, restart)) as [CauseName, Facts][];
  // Taking one sum from another can leave a speck where nothing is.
  const speck = total * 1e-12;
  const causes = all
    .filter(([, { amount }]) => amount > speck)
    .map(([kind, facts]): Cause => {
      const remedy = facts.remedy();
      // Sending less also makes each miss smaller, and can avoid a long request's surcharge.
      const isOverall = (remedy.saving ?? 0) > facts.amount + speck;
      return {
        ...facts,
        kind,
        remedy: isOverall ? { ...remedy, isOverall } : remedy,
        isEstimate: isEstimatedCause(kind, cost),
      };
    });
  return { unit, total, causes: dearestFirst(causes), restart, compacting, hidesHead: openingOf(session).hidesHead };
}
