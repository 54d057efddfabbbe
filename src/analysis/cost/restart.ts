/** The what-if of a new conversation that begins with only a summary, as a function from `Session` to `Session`. */
import { at, sum } from '#session/lookup.ts';
import { firstSent, tokensByRequest } from '#session/spans.ts';
import type { Message, MessageId, Request, Session, Span, Thread } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { UNLOGGED_CUT } from '../figures.ts';
import { estimatedUsage } from './cost.ts';
import { openingOf } from './opening.ts';
import { usageLike } from './usage-changes.ts';
import { USUAL_HEAD_TOKENS } from './what-if-sizes.ts';

export interface Restart {
  /** Index into `Session.turns`. It must be one of `restartableTurns`. */
  readonly turn: number;
  readonly summaryTokens: number;
}

/** The sentence that asks for the summary. */
const INSTRUCTION_TOKENS = 50;

/** The input that the log does not hold and a new conversation would have too, and how much of that is assumed. */
export function keptUnlogged(session: Session): { tokens: number; assumedTokens: number } {
  const { headTokens, inheritedTokens, hidesHead } = openingOf(session);
  const assumedTokens = hidesHead ? Math.min(inheritedTokens, USUAL_HEAD_TOKENS) : 0;
  return { tokens: headTokens + assumedTokens, assumedTokens };
}

/** The turns that a person started, that made a request, and that have a request or inherited history before them. */
export function restartableTurns(session: Session): number[] {
  const inherits =
    openingOf(session).inheritedTokens > 0 || session.messages.some(({ inherited, thread }) => inherited && !thread);
  return session.turns.flatMap(({ prompt, from, until }, turn) =>
    prompt !== undefined && (from > 0 || inherits) && until > from ? [turn] : [],
  );
}

/** The same session with our estimate wherever the main conversation lacks a count, so that both sides add up alike. */
export function asEstimate(session: Session): Session {
  const [main, ...others] = session.threads;
  const requests = main.requests.map((request) => ({ ...request, usage: estimatedUsage(session, request) }));
  return { ...session, usageBasis: 'estimated', threads: [{ ...main, requests }, ...others] };
}

/** What a new conversation would not have. Context injected at the start, or after a compaction, would be again. */
function forgottenBy({ messages, turns, threads: [main] }: Session, turn: number): (span: Span) => boolean {
  const first = firstSent(main, messages.length);
  const start = messages.findIndex((message) => message.thread === 0 && message.turn === turn);
  const openings = new Set([0, ...main.marks.flatMap(({ kind, before }) => (kind === 'compaction' ? [before] : []))]);
  return ({ message, slot, until }) => {
    const { kind, shortens = message } = at(messages, message);
    if (slot < 0 || until <= at(turns, turn).from || (kind === 'injected' && openings.has(at(first, message))))
      return false;
    return shortens < start || (kind === 'summary' && at(first, message) <= at(turns, turn).from);
  };
}

/** The first request after `from` that shrank sharply though the log drops nothing from it. The oldest history went. */
function nextUnloggedCut({ requests, spans }: Thread, from: number): number {
  const logged = new Set(spans.map(({ until }) => until));
  const cut = requests.findIndex(
    ({ inputTokens }, index) =>
      index > from && !logged.has(index) && inputTokens < at(requests, index - 1).inputTokens * UNLOGGED_CUT,
  );
  return cut < 0 ? requests.length : cut;
}

/**
 * The requests of the new conversation. Each loses the forgotten history and gains the summary. The first finds the
 * cache cold. A later one misses the cache from the same block on as it really did, so that the comparison is fair.
 */
function laterRequests(session: Session, from: number, forgotten: readonly Span[], summary: Span, size: number) {
  const [{ requests, spans, marks }] = session.threads;
  const all = tokensByRequest(session.messages, spans, requests.length);
  const old = tokensByRequest(session.messages, forgotten, requests.length);
  const uncounted = (index: number) =>
    Math.max(0, at(all, index) + at(requests, index).unloggedTokens - at(requests, index).inputTokens);
  // Unlogged input that was inherited, or has piled up since, belongs to the old history until that is next cut.
  const { unloggedTokens } = at(requests, Math.max(0, from - 1));
  const fixedUnlogged = Math.min(keptUnlogged(session).tokens, unloggedTokens);
  const oldUnlogged = unloggedTokens - fixedUnlogged;
  const nextCut = marks.find(({ kind, before }) => kind === 'compaction' && before >= from)?.before ?? Infinity;
  const opening = spans.filter((span) => span.slot < summary.slot && span.from <= from && from < span.until);
  const headTokens = fixedUnlogged + sum(opening, ({ message }) => at(session.messages, message).tokens);
  const writer = requests.slice(0, from + 1).findLast(({ usage }) => usage?.cacheWrite);

  return requests.slice(from).map((request, offset): Request => {
    const index = from + offset;
    if (offset > 0 && index >= summary.until) return request;
    const piledUp = index < nextCut ? request.unloggedTokens - fixedUnlogged : 0;
    const lostUnlogged = Math.max(0, Math.min(oldUnlogged, piledUp));
    const lostUncounted = Math.min(uncounted(index), uncounted(from), at(old, index));
    const change = size - Math.min(request.inputTokens, at(old, index) - lostUncounted + lostUnlogged);
    const inputTokens = request.inputTokens + change;
    // The counts of a request with several passes hold the history once for each.
    const billed = inputOf(request.usage) ?? request.inputTokens;
    const passes = Math.max(1, Math.floor(billed / (request.inputTokens || 1)));
    const input = billed + change * passes;
    const { cacheRead = 0, output, lastPassInput } = request.usage ?? {};
    const read = cacheRead <= headTokens ? cacheRead : Math.max(headTokens, cacheRead + change * passes);
    const usage =
      offset === 0
        ? usageLike((writer ?? request).usage, input, 0, output)
        : usageLike(request.usage, input, Math.min(read, input), output);
    return {
      ...request,
      usage: { ...usage, lastPassInput: lastPassInput && inputTokens },
      inputTokens,
      unloggedTokens: request.unloggedTokens - lostUnlogged,
    };
  });
}

/** One more request in the old conversation, sent in place of the turn's first and with the same cache hits. */
function summaryThread(session: Session, { turn, summaryTokens }: Restart, reply: MessageId): Thread {
  const { messages, threads } = session;
  const { from } = at(session.turns, turn);
  const { usage, inputTokens, model, startMs, endMs } = at(threads[0].requests, from);
  const typed = sum(threads[0].spans, (span) => {
    const message = at(messages, span.message);
    return span.from === from && span.slot >= 0 && message.turn === turn && message.kind !== 'summary'
      ? message.tokens
      : 0;
  });
  const history = Math.max(0, inputTokens - typed);
  const input = history + INSTRUCTION_TOKENS;
  const request: Request = {
    usage: usageLike(usage, input, Math.min(usage?.cacheRead ?? 0, history), summaryTokens),
    ...{ model, startMs, endMs, reply, inputTokens: input, unloggedTokens: input },
  };
  return {
    role: 'auxiliary',
    purpose: 'summary',
    requests: [request],
    failedAttempts: [],
    spans: [],
    marks: [],
    pending: false,
  };
}

/** Takes a session from `asEstimate`. The summary request is the last thread of the result. */
export function restartBefore(session: Session, restart: Restart): Session {
  const { turn, summaryTokens: tokens } = restart;
  const [main, ...others] = session.threads;
  const { from } = at(session.turns, turn);
  const isForgotten = forgottenBy(session, turn);
  const forgotten = main.spans.filter(isForgotten);
  const { inheritedTokens, inheritedUntil } = openingOf(session);
  const inheritedEnd = inheritedTokens ? inheritedUntil : 0;
  // The summary stands where the old history did, until a later compaction would have swallowed the last of that.
  const summary: Span = {
    message: session.messages.length,
    from,
    until: Math.min(
      forgotten.reduce((last, { until }) => Math.max(last, until), Math.max(from + 1, inheritedEnd)),
      nextUnloggedCut(main, from),
    ),
    slot: forgotten.reduce((least, { slot }) => Math.min(least, slot), forgotten[0]?.slot ?? 0),
  };
  const kept = main.spans.flatMap((span) =>
    !isForgotten(span) ? [span] : span.from < from ? [{ ...span, until: from }] : [],
  );
  const added: Message[] = [
    { kind: 'summary', thread: 0, turn, tokens, hasText: true },
    { kind: 'assistant', thread: session.threads.length, tokens, hasText: true },
  ];
  const restarted: Thread = {
    ...main,
    requests: [...main.requests.slice(0, from), ...laterRequests(session, from, forgotten, summary, tokens)],
    spans: [...kept, summary].sort((a, b) => a.from - b.from),
    marks: [...main.marks, { kind: 'compaction' as const, before: from }].sort((a, b) => a.before - b.before),
  };
  return {
    ...session,
    messages: [...session.messages, ...added],
    threads: [restarted, ...others, summaryThread(session, restart, summary.message + 1)],
  };
}
