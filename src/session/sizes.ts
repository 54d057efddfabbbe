import { at, sum } from './lookup.ts';
import { estimateTokens, roughTokens } from './tokens.ts';
import type { Draft, Message, MessageId, Part, Request, Span } from './types.ts';
import { inputOf } from './usage.ts';

/** The `tokens` of a message that has not been sized yet. */
export const UNSIZED = -1;

/** How far a message may be stretched or squeezed to explain a reported count. Beyond that, the log lacks something. */
const STRETCH = 2;
const SLACK_TOKENS = 40;

export interface Sizeable {
  readonly messages: Draft<Message>[];
  readonly parts: (readonly Part[])[];
}

/** Whole numbers in proportion to `weights` that add up to `total`. */
function share(total: number, weights: number[]): number[] {
  const whole = sum(weights, (weight) => weight);
  let before = 0;
  return weights.map((weight) => {
    const start = Math.round((total * before) / whole);
    before += weight;
    return Math.round((total * before) / whole) - start;
  });
}

/**
 * Gives each message of a thread one size for good, so that it lines up in every request that carries it.
 * A request's growth is shared among its new messages; what they cannot account for is input that the log does not hold.
 */
export function sizeThread(store: Sizeable, requests: Draft<Request>[], spans: readonly Span[]): void {
  const { messages, parts } = store;
  const opened = Map.groupBy(spans, (span) => span.from);
  const closed = Map.groupBy(spans, (span) => span.until);
  const tokensOf = (span: Span) => Math.max(0, at(messages, span.message).tokens);
  // A reply's hidden reasoning is sent again too, and only its output count shows how long that was.
  const outputs = new Map<MessageId, number>(requests.map(({ reply, usage }) => [reply, usage?.output ?? 0]));

  let logged = 0;
  let unlogged = 0;
  /** The unlogged part of the first counted request: a system prompt and tools that every later request has too. */
  let fixedUnlogged: number | undefined;
  /** Logged tokens that the provider no longer counts, such as thinking from earlier turns. */
  let excess = 0;

  requests.forEach((request, index) => {
    const arrivals = opened.get(index) ?? [];
    const kept = logged + sum(arrivals, tokensOf) - sum(closed.get(index) ?? [], tokensOf);
    if (kept < logged) excess = Math.round((excess * kept) / logged);

    const input = inputOf(request.usage);
    const isCalibrated = input !== undefined && fixedUnlogged !== undefined;
    const fresh = arrivals.map((span) => span.message).filter((id) => at(messages, id).tokens === UNSIZED);
    const guesses = fresh.map((id) =>
      isCalibrated ? Math.max(roughTokens(at(parts, id)), outputs.get(id) ?? 0) : estimateTokens(at(parts, id)),
    );
    const guess = sum(guesses, (tokens) => tokens);

    let given = guess;
    if (input !== undefined) {
      const room = input - unlogged - kept + excess;
      const holdsHead =
        isCalibrated || arrivals.some((span) => span.slot < 0 && at(messages, span.message).kind === 'tools');
      const most = holdsHead ? guess * STRETCH + SLACK_TOKENS * fresh.length : guess;
      given = Math.min(input, most, Math.max(room, Math.ceil(guess / STRETCH)));
    }
    share(given, guesses).forEach((tokens, position) => (at(messages, at(fresh, position)).tokens = tokens));
    logged = kept + given;

    if (input !== undefined) {
      fixedUnlogged ??= Math.max(0, input - logged);
      unlogged = Math.max(input - logged, Math.min(fixedUnlogged, input - given));
      excess = logged + unlogged - input;
    }
    request.unloggedTokens = unlogged;
    request.inputTokens = input ?? logged + unlogged - excess;
  });
}

/** Sizes the messages that no request carried, such as the last reply. */
export function sizeUnsent({ messages, parts }: Sizeable): void {
  messages.forEach((message, id) => {
    if (message.tokens === UNSIZED) message.tokens = roughTokens(at(parts, id));
  });
}
