/**
 * Where each block of a request lies. A provider's count seldom equals what the log holds, and the difference is put
 * where it arose, so that history which is sent again stays in the same place from row to row.
 */
import { at, sum } from '#session/lookup.ts';
import { carriedBy, firstSent } from '#session/spans.ts';
import type { Message, MessageId, Request, Session, Span } from '#session/types.ts';
import type { MapBlock } from './map-blocks.ts';

interface Placing {
  /** From `firstSent`. */
  readonly first: Int32Array;
  /** A block is new if this request, or a later one, first sent it. */
  readonly newFrom: number;
  /** Where a request's first so many tokens end. */
  readonly place: (tokens: number) => number;
}

/** A reply keeps at least this share of its size for its words and calls. */
const BESIDES_THINKING = 0.05;

/** The messages' sizes within `room`. What a provider stops counting is thinking, the oldest first; any more is shared. */
function fitted(messages: readonly Message[], room: number): number[] {
  let excess = Math.max(0, sum(messages, ({ tokens }) => tokens) - room);
  const sizes = messages.map(({ tokens, hasThinking }) => {
    const dropped = hasThinking ? Math.min(excess, tokens * (1 - BESIDES_THINKING)) : 0;
    excess -= dropped;
    return tokens - dropped;
  });
  const squeeze = room / (sum(sizes, (size) => size) || 1);
  return sizes.map((size) => size * squeeze);
}

/** By request up to `last`, how much of that one's unlogged input was there already. */
function unloggedSince(requests: readonly Request[], last: number): Float64Array {
  const since = new Float64Array(last + 1);
  for (let index = last, least = Infinity; index >= 0; index--)
    since[index] = least = Math.min(least, at(requests, index).unloggedTokens);
  return since;
}

/** `spans` are those that the main conversation's request `index` carried, in order. */
export function placeBlocks(
  session: Session,
  index: number,
  spans: readonly Span[],
  { first, newFrom, place }: Placing,
): MapBlock[] {
  const { requests } = session.threads[0];
  const { inputTokens, unloggedTokens } = at(requests, index);
  const messages = spans.map(({ message }) => at(session.messages, message));
  const sizes = fitted(messages, inputTokens - unloggedTokens);
  const since = unloggedSince(requests, index);
  const blocks: MapBlock[] = [];
  let [tokensSoFar, end, unlogged] = [0, 0, 0];

  function add(kind: MapBlock['kind'], tokens: number, isNew: boolean, message?: MessageId) {
    const start = end;
    end = place((tokensSoFar += tokens));
    blocks.push({ kind, tokens, state: isNew ? 'new' : 'again', message, start, end });
  }
  function addUnloggedBy(request: number) {
    const more = at(since, request) - unlogged;
    if (more <= 0) return;
    add('unlogged', more, newFrom === 0 || at(since, newFrom - 1) <= unlogged);
    unlogged += more;
  }

  spans.forEach(({ message, from }, position) => {
    addUnloggedBy(from);
    add(at(messages, position).kind, at(sizes, position), at(first, message) >= newFrom, message);
  });
  addUnloggedBy(index);
  return blocks;
}

/** One request of the main conversation, in tokens. */
export function blocksOfRequest(session: Session, index: number): MapBlock[] {
  const [main] = session.threads;
  const placing = {
    first: firstSent(main, session.messages.length),
    newFrom: index,
    place: (tokens: number) => tokens,
  };
  return placeBlocks(session, index, carriedBy(main, index), placing);
}
