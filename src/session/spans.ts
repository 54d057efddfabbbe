import { at, sum } from './lookup.ts';
import type { Message, MessageId, Span, Thread } from './types.ts';

/** The blocks of one request, in the order in which they were sent. */
export const carriedBy = (thread: Thread, request: number): Span[] =>
  thread.spans.filter((span) => span.from <= request && request < span.until).sort((a, b) => a.slot - b.slot);

/** Among the first `sent` requests. A message that a compaction kept, or a rewind came back to, has several spans. */
export const timesSent = (thread: Thread, message: MessageId, sent = Infinity): number =>
  sum(thread.spans, (span) => (span.message === message ? Math.max(0, Math.min(span.until, sent) - span.from) : 0));

/** The request that first carried each message, by message id; -1 if none did. */
export function firstSent(thread: Thread, messageCount: number): Int32Array {
  const first = new Int32Array(messageCount).fill(-1);
  for (const { message, from } of thread.spans) if (first[message] === -1) first[message] = from;
  return first;
}

/** By request, the size of those of `spans` that it carried. */
export function tokensByRequest(messages: readonly Message[], spans: readonly Span[], requests: number): Float64Array {
  const tokens = new Float64Array(requests + 1);
  for (const { message, from, until } of spans) {
    tokens[from] = at(tokens, from) + at(messages, message).tokens;
    tokens[until] = at(tokens, until) - at(messages, message).tokens;
  }
  for (let index = 1; index < tokens.length; index++) tokens[index] = at(tokens, index) + at(tokens, index - 1);
  return tokens;
}
