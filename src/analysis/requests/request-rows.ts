/** The main conversation's requests as rows of a list. */
import { addTo, at } from '#session/lookup.ts';
import { firstSent } from '#session/spans.ts';
import { turnNumbers } from '#session/turns.ts';
import type { MessageId, Session } from '#session/types.ts';
import { publicToolName } from '../calls/tool-name.ts';
import { requestDollars } from '../cost/cost.ts';
import type { Pricing } from '../cost/prices.ts';
import { newTokensOf } from './request-map.ts';

export interface RequestRow {
  readonly request: number;
  /** Its number among the turns that a person started. */
  readonly turn: number | undefined;
  /** What it carried for the first time, besides the model's own replies. The largest comes first. */
  readonly added: readonly MessageId[];
  /** More of what was new is missing from the log than is in it. */
  readonly isMostlyUnlogged: boolean;
  readonly input: number;
  readonly fresh: number;
  readonly cached: number | undefined;
  readonly dollars: number | undefined;
}

export function requestRows(session: Session, pricing: Pricing): RequestRow[] {
  const { messages } = session;
  const [main] = session.threads;
  const [numbers, fresh] = [turnNumbers(session), newTokensOf(session)];
  const added = new Map<number, MessageId[]>();
  firstSent(main, messages.length).forEach((request, message) => {
    if (at(messages, message).kind !== 'assistant') addTo(added, request, message);
  });
  return main.requests.map((exchange, request) => ({
    request,
    turn: numbers[exchange.turn ?? -1],
    added: (added.get(request) ?? []).sort((a, b) => at(messages, b).tokens - at(messages, a).tokens),
    isMostlyUnlogged:
      exchange.unloggedTokens - (main.requests[request - 1]?.unloggedTokens ?? 0) > at(fresh, request) / 2,
    input: exchange.inputTokens,
    fresh: at(fresh, request),
    cached: exchange.usage?.cacheRead,
    dollars: requestDollars(session, exchange, pricing),
  }));
}

/** The name of the tool whose result this is, unless that is private and has not been asked for. */
export function toolOf({ messages, calls }: Session, message: MessageId, showsNames: boolean): string | undefined {
  const call = calls[at(messages, message).answers ?? -1];
  return call && (showsNames ? call.name : publicToolName(call));
}
