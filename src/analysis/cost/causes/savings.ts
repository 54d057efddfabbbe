/** What-ifs that change the usage of the main conversation's requests, and bill them again. */
import { at, sum } from '#session/lookup.ts';
import type { Request, Span, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { estimatedUsage, requestDollars } from '../cost.ts';
import { usageLike, withHit } from '../usage-changes.ts';
import { talliesOf, tokensInZone, ZONES, zonesAt } from './layout.ts';
import type { Ledger } from './ledger.ts';

/** `change` gives a request's new usage, or undefined if it would not have been made. */
function savingIf({ session, pricing }: Ledger, change: (usage: Usage, index: number) => Usage | undefined): number {
  const dollars = (request: Request) => requestDollars(session, request, pricing) ?? 0;
  return sum([...session.threads[0].requests.entries()], ([index, request]) => {
    const usage = change(estimatedUsage(session, request), index);
    return dollars(request) - (usage ? dollars({ ...request, usage }) : 0);
  });
}

interface Cut {
  /** The tokens to take out of each message. */
  readonly of?: (span: Span) => number;
  /** The tokens to take out of the head, whether or not the log holds it. */
  readonly headTokens?: number;
  readonly requests?: ReadonlySet<number>;
}

/** Had less been sent. What is cut comes out of the cached input as far as its zone was read from the cache. */
export function savingWithout(ledger: Ledger, { of = () => 0, headTokens = 0, requests }: Cut): number {
  const tallies = talliesOf(ledger.session, of);
  return savingIf(ledger, (usage, index) => {
    if (requests?.has(index)) return undefined;
    const [layout, cuts] = [at(ledger.layouts, index), zonesAt(tallies, index)];
    const { cacheRead = 0, output, lastPassInput } = usage;
    let [start, cut, cachedCut] = [0, 0, 0];
    for (const zone of ZONES) {
      const size = tokensInZone(layout, zone) * layout.passes;
      const tokens = Math.min(size, (cuts[zone] * layout.squeeze + (zone === 'head' ? headTokens : 0)) * layout.passes);
      if (tokens > 0) cachedCut += tokens * Math.max(0, Math.min(1, (cacheRead - start) / size));
      cut += tokens;
      start += size;
    }
    if (cut === 0) return usage;
    const lighter = usageLike(usage, (inputOf(usage) ?? 0) - cut, cacheRead - cachedCut, output);
    return { ...lighter, lastPassInput: lastPassInput && lastPassInput - cut / layout.passes };
  });
}

/** Had these requests hit the cache. With `keepsAnHour`, every write pays the one-hour price for that. */
export const savingWithHits = (ledger: Ledger, hits: ReadonlySet<number>, keepsAnHour = false): number =>
  savingIf(ledger, (usage, index) => {
    const hit = hits.has(index) ? withHit(usage, ledger.splits.get(index)?.missedTokens ?? 0) : usage;
    return keepsAnHour ? { ...hit, cacheWrite1h: hit.cacheWrite } : hit;
  });
