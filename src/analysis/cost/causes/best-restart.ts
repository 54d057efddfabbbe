/** Finds the turn before which a summary would have saved most. */
import { at, sum } from '#session/lookup.ts';
import { turnNumbers } from '#session/turns.ts';
import { UNLOGGED_CUT } from '../../figures.ts';
import { openingOf } from '../opening.ts';
import { asEstimate, keptUnlogged, restartableTurns, restartBefore } from '../restart.ts';
import { SUMMARY_TOKENS } from '../what-if-sizes.ts';
import { whatIf } from '../what-if.ts';
import { layoutsOf, tokensInZone } from './layout.ts';
import type { Ledger } from './ledger.ts';
import { eachSplit, type MainKind, type Split } from './splits.ts';

/** A what-if bills every request again. This many bills take about a quarter of a second. */
const MOST_BILLS = 60_000;
const FEWEST_TRIED = 6;

export interface RestartPoint {
  /** The turn as people number it, and its first request. */
  readonly turn: number;
  readonly request: number;
  /** Negative where it would have cost more. */
  readonly saving: number;
}

/** Undefined if a request has no price. */
export function restartPoint({ session, pricing }: Ledger, turn: number): RestartPoint | undefined {
  const { carriedOn, restarted } = whatIf(session, { turn, summaryTokens: SUMMARY_TOKENS }, pricing);
  if (carriedOn.dollars === undefined || restarted.dollars === undefined) return undefined;
  const saving = carriedOn.dollars - restarted.dollars;
  return { turn: turnNumbers(session)[turn] ?? 0, request: at(session.turns, turn).from, saving };
}

/** Gives what a restart takes off each cause. It is negative for one that grows, as the conversation does by the summary. */
export function savingsByCause({ session, pricing, splits, circling }: Ledger, point: RestartPoint) {
  const { turn = 0 } = at(session.threads[0].requests, point.request);
  const restarted = restartBefore(asEstimate(session), { turn, summaryTokens: SUMMARY_TOKENS });
  const after = new Map<number, Split>();
  eachSplit(restarted, layoutsOf(restarted, openingOf(session)), pricing, (split, _, index) => after.set(index, split));
  return (kind: MainKind): number =>
    sum([...splits], ([index, { dollars }]) =>
      circling.has(index) && kind !== 'cache-miss' ? 0 : dollars[kind] - (after.get(index)?.dollars[kind] ?? 0),
    );
}

/** By request, roughly what a restart before it saves: the history that it drops, at the price of carrying it on. */
function roughSavings({ session, layouts, splits }: Ledger): Float64Array {
  const { requests } = session.threads[0];
  const { assumedTokens } = keptUnlogged(session);
  const savings = new Float64Array(requests.length);
  let [priceFromHere, nextHistory] = [0, 0];
  for (let index = requests.length - 1; index >= 0; index--) {
    const [layout, split] = [at(layouts, index), splits.get(index)];
    const [inherited, again] = [tokensInZone(layout, 'inherited'), tokensInZone(layout, 'again')];
    const history = inherited + again;
    // The saving ends where the history was cut anyway.
    if (nextHistory < history * UNLOGGED_CUT) priceFromHere = 0;
    // The turn's own first request saves nothing, since the summary is written from the same history.
    savings[index] = (history - assumedTokens - SUMMARY_TOKENS) * priceFromHere;
    if (split && history > 0) {
      const { rates, dollars } = split;
      priceFromHere += (inherited * rates.inherited + again * rates.again + dollars['cache-miss']) / history;
    }
    nextHistory = history;
  }
  return savings;
}

/** A short session tries every turn. A long one tries those that the rough saving ranks first. */
export function bestRestart(ledger: Ledger): RestartPoint | undefined {
  const { session } = ledger;
  const rough = roughSavings(ledger);
  const promise = (turn: number) => at(rough, at(session.turns, turn).from);
  return restartableTurns(session)
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, Math.max(FEWEST_TRIED, MOST_BILLS / rough.length))
    .flatMap((turn) => restartPoint(ledger, turn) ?? [])
    .sort((a, b) => b.saving - a.saving)[0];
}
