import { at, sum } from './lookup.ts';
import { tokensByRequest } from './spans.ts';
import { roughTokens, type Estimator } from './tokens.ts';
import type { Draft, Message, MessageId, Part, Request, Span } from './types.ts';
import { inputOf } from './usage.ts';

/** The `tokens` of a message that has not been sized yet. */
export const UNSIZED = -1;

/** A message's size may differ from its estimate by this factor. A larger difference is input that the log lacks. */
const STRETCH = 2;
const SLACK_TOKENS = 40;

export interface Sizeable {
  readonly messages: Draft<Message>[];
  readonly parts: (readonly Part[])[];
  readonly estimator: Estimator;
}

const contextOf = ({ usage }: Request): number | undefined => usage?.lastPassInput ?? inputOf(usage);

/** Whole numbers, in proportion to `weights`, that add up to `total`. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights, (weight) => weight) || 1;
  let before = 0;
  let given = 0;
  return weights.map((weight) => {
    before += weight;
    const part = Math.round((total * before) / whole) - given;
    given += part;
    return part;
  });
}

/** Walks a thread's counted requests, and explains each input as its messages plus what the log does not hold. */
class Ledger {
  /** Input that no message accounts for. */
  unlogged = 0;
  /** Tokens of messages that the provider no longer counts. */
  #uncounted = 0;
  /** The unlogged part of the first counted request: a system prompt and tools that every later request has too. */
  #fixed: number | undefined;
  #logged = 0;
  readonly #store: Sizeable;
  /** A reply's hidden reasoning is sent again too, and only its output count shows how long that was. */
  readonly #outputs = new Map<MessageId, number>();

  constructor(store: Sizeable, requests: readonly Request[]) {
    this.#store = store;
    for (const { reply, usage } of requests) if (usage?.output) this.#outputs.set(reply, usage.output);
  }

  /** `kept` is the size of the messages that have one already, and `fresh` are those that need one. */
  explain(input: number, kept: number, fresh: readonly MessageId[], hasTools: boolean): void {
    const { messages, parts } = this.#store;
    const isCut = kept < this.#logged;
    if (isCut) this.#uncounted = Math.round((this.#uncounted * kept) / this.#logged);
    // If the log has no tool definitions, a first request's extra tokens are put down to them and not to its messages.
    const isBounded = hasTools || this.#fixed !== undefined;
    const guesses = fresh.map((id) => Math.max(roughTokens(at(parts, id)), this.#outputs.get(id) ?? 0));
    const guess = sum(guesses, (tokens) => tokens);
    const room = input - this.unlogged - kept + this.#uncounted;
    const most = isBounded ? guess * STRETCH + SLACK_TOKENS * fresh.length : guess;
    // Far too little room means that something else was dropped, so it says nothing about these messages.
    const given = Math.min(input, room * STRETCH < guess ? guess : Math.min(room, most));
    apportion(given, guesses).forEach((tokens, index) => (at(messages, at(fresh, index)).tokens = tokens));

    this.#logged = kept + given;
    // A log that starts mid-conversation has history in its unlogged part, and a compaction drops that too.
    const surplus = Math.max(0, input - this.#logged + (isCut ? this.#uncounted : 0));
    this.#fixed = Math.min(this.#fixed ?? surplus, isCut ? surplus : input - given);
    this.unlogged = Math.max(input - this.#logged, this.#fixed);
    this.#uncounted = this.#logged + this.unlogged - input;
  }
}

/** Shares each counted request's growth among the messages that are new since the counted one before. */
function sizeCounted(store: Sizeable, requests: readonly Draft<Request>[], spans: readonly Span[]): void {
  const ledger = new Ledger(store, requests);
  const leaving = new Float64Array(requests.length + 1);
  let next = 0;
  let kept = 0;
  let arrived: Span[] = [];
  requests.forEach((request, index) => {
    while (spans[next]?.from === index) arrived.push(at(spans, next++));
    kept -= at(leaving, index);
    const input = contextOf(request);
    if (input === undefined) return;

    const carried = arrived.filter((span) => span.until > index);
    const messageOf = (span: Span) => at(store.messages, span.message);
    const fresh = carried.filter((span) => messageOf(span).tokens === UNSIZED).map((span) => span.message);
    const returning = sum(carried, (span) => Math.max(0, messageOf(span).tokens));
    const hasTools = carried.some((span) => span.slot < 0 && messageOf(span).kind === 'tools');
    ledger.explain(input, kept + returning, fresh, hasTools);
    for (const span of carried) {
      const { tokens } = messageOf(span);
      kept += tokens;
      leaving[span.until] = at(leaving, span.until) + tokens;
    }
    arrived = [];
    request.unloggedTokens = ledger.unlogged;
  });
}

/** Gives each message of a thread one fixed size, so that it lines up in every request that carries it. */
export function sizeThread(store: Sizeable, requests: readonly Draft<Request>[], spans: readonly Span[]): void {
  let neighbour = requests.find((request) => contextOf(request) !== undefined);
  if (neighbour) sizeCounted(store, requests, spans);

  for (const { message: id } of spans) {
    const message = at(store.messages, id);
    if (message.tokens === UNSIZED) message.tokens = store.estimator.estimate(at(store.parts, id));
  }
  const logged = tokensByRequest(store.messages, spans, requests.length);
  requests.forEach((request, index) => {
    const input = contextOf(request);
    if (input === undefined) request.unloggedTokens = neighbour?.unloggedTokens ?? 0;
    else neighbour = request;
    request.inputTokens = input ?? at(logged, index) + request.unloggedTokens;
  });
}

/** Sizes the messages that no request carried, such as the last reply. */
export function sizeUnsent({ messages, parts }: Sizeable): void {
  messages.forEach((message, id) => {
    if (message.tokens === UNSIZED) message.tokens = roughTokens(at(parts, id));
  });
}
