/** Where the tokens of each main request lie. It knows no prices, and is linear in requests and spans. */
import { at, sum } from '#session/lookup.ts';
import { firstSent } from '#session/spans.ts';
import type { Session, Span } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { openingOf } from '../opening.ts';

/** In the order in which they are sent: `again` is history that an earlier request carried, and `fresh` is new. */
export const ZONES = ['head', 'inherited', 'again', 'fresh'] as const;
export type Zone = (typeof ZONES)[number];
export type ByZone = Readonly<Record<Zone, number>>;

export const BLOCK_CAUSES = ['head', 'inherited', 'results', 'injected', 'conversation'] as const;
export type BlockCause = (typeof BLOCK_CAUSES)[number];

export function causeOfSpan({ messages }: Session, { message, slot }: Span): BlockCause {
  const { kind, inherited } = at(messages, message);
  if (slot < 0 || kind === 'system' || kind === 'tools') return 'head';
  if (inherited) return 'inherited';
  return kind === 'result' ? 'results' : kind === 'injected' ? 'injected' : 'conversation';
}

/** For each cause, by request: the tokens of the messages that it carried, and of those that were new in it. */
export type Tallies = Readonly<Record<BlockCause, { readonly carried: Float64Array; readonly fresh: Float64Array }>>;

export function talliesOf(session: Session, tokensOf: (span: Span) => number): Tallies {
  const [main] = session.threads;
  const first = firstSent(main, session.messages.length);
  const length = main.requests.length + 1;
  const tally = () => ({ carried: new Float64Array(length), fresh: new Float64Array(length) });
  const tallies = { head: tally(), inherited: tally(), results: tally(), injected: tally(), conversation: tally() };
  for (const span of main.spans) {
    const { carried, fresh } = tallies[causeOfSpan(session, span)];
    const tokens = tokensOf(span);
    carried[span.from] = at(carried, span.from) + tokens;
    carried[span.until] = at(carried, span.until) - tokens;
    if (first[span.message] === span.from) fresh[span.from] = at(fresh, span.from) + tokens;
  }
  for (const { carried } of Object.values(tallies)) {
    for (let index = 1; index < length; index++) carried[index] = at(carried, index) + at(carried, index - 1);
  }
  return tallies;
}

export function zonesAt({ head, inherited, results, injected, conversation }: Tallies, index: number): ByZone {
  const history = at(results.carried, index) + at(injected.carried, index) + at(conversation.carried, index);
  const fresh = at(results.fresh, index) + at(injected.fresh, index) + at(conversation.fresh, index);
  return { head: at(head.carried, index), inherited: at(inherited.carried, index), again: history - fresh, fresh };
}

export interface Layout {
  /** The tokens of its messages, and those that the log does not hold. */
  readonly logged: ByZone;
  readonly hidden: ByZone;
  /** Below 1 where the provider no longer counts all that the log holds. */
  readonly squeeze: number;
  /** The counts of a request with several passes hold the history once for each. */
  readonly passes: number;
}

export const tokensInZone = ({ logged, hidden, squeeze }: Layout, zone: Zone): number =>
  hidden[zone] + logged[zone] * squeeze;

/** Where some zones start and end within the input that the log does not hold. */
export function hiddenRange({ hidden }: Layout, first: Zone, last: Zone): [start: number, end: number] {
  const upTo = (zones: number) => sum(ZONES.slice(0, zones), (zone) => hidden[zone]);
  return [upTo(ZONES.indexOf(first)), upTo(ZONES.indexOf(last) + 1)];
}

export interface Layouts {
  readonly tallies: Tallies;
  /** By request. */
  readonly layouts: readonly Layout[];
}

/** A what-if passes the opening of the real session, so that both divide it alike. */
export function layoutsOf(session: Session, opening = openingOf(session)): Layouts {
  const tallies = talliesOf(session, ({ message }) => at(session.messages, message).tokens);
  let [inherited, laterBefore] = [opening.inheritedTokens, 0];
  const layouts = session.threads[0].requests.map(({ inputTokens, unloggedTokens, usage }, index): Layout => {
    const logged = zonesAt(tallies, index);
    const allLogged = logged.head + logged.inherited + logged.again + logged.fresh;
    const unlogged = allLogged ? Math.min(unloggedTokens, inputTokens) : inputTokens;
    const head = Math.min(unlogged, opening.headTokens);
    inherited = index < opening.inheritedUntil ? Math.min(inherited, unlogged - head) : 0;
    const later = unlogged - head - inherited;
    const again = Math.min(later, laterBefore);
    laterBefore = later;
    return {
      logged,
      hidden: { head, inherited, again, fresh: later - again },
      squeeze: allLogged && (inputTokens - unlogged) / allLogged,
      passes: (inputOf(usage) ?? inputTokens) / (inputTokens || 1),
    };
  });
  return { tallies, layouts };
}
