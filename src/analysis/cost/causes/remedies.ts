/** One thing to do about each cause, with what a what-if says that it would have saved. */
import { at, groupBy, sum } from '#session/lookup.ts';
import type { Span, ToolKind } from '#session/types.ts';
import { LIFETIME_MS, type CacheMiss } from '../cache-misses.ts';
import { requestDollars } from '../cost.ts';
import { restartableTurns } from '../restart.ts';
import { RESULT_CAP_TOKENS, TRIM_TOKENS } from '../what-if-sizes.ts';
import { settingsOf } from './agent-settings.ts';
import { restartPoint, savingsByCause, type RestartPoint } from './best-restart.ts';
import { causeOfSpan, tokensInZone } from './layout.ts';
import type { Ledger } from './ledger.ts';
import { callAnswered, type MissPart, type unusedDefinitions } from './parts.ts';
import { savingWithHits, savingWithout } from './savings.ts';
import type { MainKind } from './splits.ts';

type Plain = 'compact' | 'trim-head' | 'trim-instructions' | 'remove-tools' | 'stop' | 'less-effort';
type AboutMisses = 'longer-cache' | 'no-pause' | 'one-model' | 'keep-head';

export type Remedy = {
  /** The agent's own command or setting. */
  readonly setting?: string;
  /** Undefined where the log cannot give an honest one. */
  readonly saving?: number;
  /** The saving also comes off other causes. */
  readonly isOverall?: true;
} & (
  | { readonly code: Plain | AboutMisses | 'smaller-model' }
  /** There is nothing to do. */
  | { readonly code: 'none' | 'carry-on' | 'short-results' | 'unavoidable' }
  | { readonly code: 'compact-at'; readonly turn: number }
  | { readonly code: 'cap-results'; readonly results: number }
);

/** Less than this is the noise of adding up fractions. */
const gain = (saving: number): number | undefined => (saving > 1e-9 ? saving : undefined);

const mostSaving = (remedies: readonly Remedy[]): Remedy | undefined =>
  remedies.filter(({ saving }) => saving).sort((a, b) => (b.saving ?? 0) - (a.saving ?? 0))[0];

export function compacting({ session }: Ledger, point: RestartPoint | undefined): Remedy {
  const setting = settingsOf(session).compact;
  if (!point) return { code: 'compact', setting };
  return gain(point.saving)
    ? { code: 'compact-at', turn: point.turn, setting, saving: point.saving, isOverall: true }
    : { code: 'carry-on' };
}

/** Compacting as the remedy for one cause. Its saving is what comes off that cause, and at most what is left overall. */
export function compactingFor(ledger: Ledger, point: RestartPoint | undefined): (kind: MainKind) => Remedy {
  const overall = compacting(ledger, point);
  if (!point || !overall.saving) return () => overall;
  const savingOf = savingsByCause(ledger, point);
  return (kind) => {
    const [setting, saving] = [overall.setting, gain(Math.min(savingOf(kind), point.saving))];
    return saving ? { code: 'compact-at', turn: point.turn, setting, saving } : { code: 'compact', setting };
  };
}

/** At the first chance, if that pays. */
export function forInherited(ledger: Ledger): Remedy | undefined {
  const [turn] = restartableTurns(ledger.session);
  return turn === undefined ? undefined : mostSaving([compactingFor(ledger, restartPoint(ledger, turn))('inherited')]);
}

export function forHead(ledger: Ledger, unusedTokens: number): Remedy {
  const isLarge = ledger.layouts.some((layout) => tokensInZone(layout, 'head') - unusedTokens > TRIM_TOKENS);
  const saving = isLarge ? gain(savingWithout(ledger, { headTokens: TRIM_TOKENS })) : undefined;
  return { code: 'trim-head', setting: settingsOf(ledger.session).head, saving };
}

/** Instruction files are among the context that comes with the first request. */
export function forInjected(ledger: Ledger): Remedy {
  const { session, first, tallies } = ledger;
  const share = TRIM_TOKENS / at(tallies.injected.carried, 0);
  const of = (span: Span) =>
    first[span.message] === 0 && causeOfSpan(session, span) === 'injected'
      ? at(session.messages, span.message).tokens * share
      : 0;
  const saving = share < 1 ? gain(savingWithout(ledger, { of })) : undefined;
  return { code: 'trim-instructions', setting: settingsOf(session).instructions, saving };
}

export function forUnusedTools(ledger: Ledger, unused: ReturnType<typeof unusedDefinitions>): Remedy {
  const { session } = ledger;
  const bySpan = groupBy(unused, ({ span }) => span);
  const of = (span: Span) =>
    sum(bySpan.get(span) ?? [], ({ share }) => share) * at(session.messages, span.message).tokens;
  const saving = gain(savingWithout(ledger, { of }));
  return { code: 'remove-tools', setting: settingsOf(session).removeTools, saving };
}

/** Undefined if no result is long enough to cut. */
export function forResults(ledger: Ledger): Remedy | undefined {
  const { session } = ledger;
  function capping({ setting, kind }: { setting?: string; kind?: ToolKind }): Remedy {
    const of = (span: Span) => {
      const call = session.calls[callAnswered(session, span) ?? -1];
      const { tokens, images } = at(session.messages, span.message);
      return call && !images && (kind ?? call.kind) === call.kind ? Math.max(0, tokens - RESULT_CAP_TOKENS) : 0;
    };
    const results = new Set(session.threads[0].spans.filter(of).map(({ message }) => message)).size;
    return { code: 'cap-results', results, setting, saving: results && gain(savingWithout(ledger, { of })) };
  }
  return mostSaving(settingsOf(session).resultCaps?.map(capping) ?? []) ?? mostSaving([capping({})]);
}

/** Undefined if no miss has a likely reason that the person could have avoided. */
export function forMisses(ledger: Ledger, misses: readonly MissPart[]): Remedy | undefined {
  const { session } = ledger;
  const hits = (test: (miss: CacheMiss) => boolean) => new Set(misses.filter(test).map(({ request }) => request));
  const avoiding = (code: AboutMisses, ...causes: CacheMiss['cause'][]): Remedy => {
    const avoided = hits(({ cause }) => causes.includes(cause));
    return { code, saving: avoided.size && gain(savingWithHits(ledger, avoided)) };
  };
  const setting = settingsOf(session).longerCache;
  const withinHour = hits(({ cause, pauseMs = 0 }) => cause === 'pause' && pauseMs <= LIFETIME_MS.long);
  // Only a provider that charges for writes sells the longer lifetime.
  const canKeep = setting && withinHour.size && session.threads[0].requests.some(({ usage }) => usage?.cacheWrite);
  const saving = canKeep ? gain(savingWithHits(ledger, withinHour, true)) : undefined;
  return mostSaving([
    saving ? { code: 'longer-cache', setting, saving } : avoiding('no-pause', 'pause'),
    avoiding('one-model', 'model'),
    avoiding('keep-head', 'system', 'tools'),
  ]);
}

/** The circling requests are not made, and what was new in them is never sent. A miss would have come anyway. */
export function forCircles(ledger: Ledger): Remedy {
  const { session, circling, first, splits } = ledger;
  const of = ({ message, slot }: Span) =>
    slot >= 0 && circling.has(at(first, message)) ? at(session.messages, message).tokens : 0;
  const missed = sum([...circling], (request) => splits.get(request)?.dollars['cache-miss'] ?? 0);
  const saving = gain(savingWithout(ledger, { of, requests: circling }) - missed);
  return { code: 'stop', setting: settingsOf(session).stop, saving };
}

export function forSubagents({ session, pricing }: Ledger): Remedy {
  const { subagentModel: setting, smallModel: small } = settingsOf(session);
  const requests = session.threads.flatMap(({ role, requests }) => (role === 'subagent' ? requests : []));
  const saved = sum(requests, (request) => {
    if (!small?.replaces.test(request.model ?? '')) return 0;
    const dollars = requestDollars(session, request, pricing) ?? 0;
    return dollars && dollars - (requestDollars(session, request, () => pricing(small.name)) ?? dollars);
  });
  const saving = gain(saved);
  return { code: 'smaller-model', setting: saving ? `${setting}=${small?.name}` : setting, saving };
}
