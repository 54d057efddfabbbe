import { at, sum } from '#session/lookup.ts';
import { carriedBy, firstSent } from '#session/spans.ts';
import type { CallId, CallOutcome, MessageId, Session } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { outermostCall } from '../calls/call-origins.ts';
import { blockOf, type Block, type BlockKind } from '../requests/blocks.ts';
import type { Beat } from './beats.ts';

export type ChatLine =
  | { readonly message: MessageId; readonly call?: undefined }
  | { readonly message: MessageId; readonly call: CallId; readonly status: CallOutcome | 'waiting' };

/** What the stage shows at one beat. */
export interface Scene {
  readonly beat: Beat;
  readonly stack: readonly Block[];
  /** The stack is a request on its way out, and not the history between two requests. */
  readonly isRequest: boolean;
  readonly chat: readonly ChatLine[];
  /** Calls that have run or been refused. */
  readonly settled: ReadonlySet<CallId>;
  readonly requestsSent: number;
  /** Undefined before the first request. */
  readonly requestTokens: number | undefined;
  readonly totalSent: number;
  readonly isEstimate: boolean;
}

export const requestsSentBy = ({ phase, request }: Beat): number => request + (phase === 'assemble' ? 0 : 1);

export const isNeverInChat = (kind: BlockKind): boolean => kind !== 'user' && kind !== 'assistant' && kind !== 'result';

/** A subagent's calls are not played one by one, and count with the call that started it. */
export const hasRun = (session: Session, { settled }: Scene, call: CallId | undefined): boolean =>
  call !== undefined && settled.has(outermostCall(session, call) ?? call);

/** The main conversation's messages `from` to `last`, without the calls that code made. */
function spoken({ messages, calls }: Session, from: MessageId, last: MessageId): MessageId[] {
  const ids: MessageId[] = [];
  for (let id = from; id <= last; id++) {
    const message = at(messages, id);
    const call = message.answers ?? message.calls?.[0];
    if (message.thread === 0 && (call === undefined || at(calls, call).parent === undefined)) ids.push(id);
  }
  return ids;
}

function stackAt(
  session: Session,
  { request, latest }: Beat,
  isRequest: boolean,
  appended: ReadonlySet<CallId>,
): Block[] {
  const [main] = session.threads;
  const carried = carriedBy(main, request).map((span) => span.message);
  if (isRequest) {
    const first = firstSent(main, session.messages.length);
    return carried.map((message) => blockOf(session, message, first[message] === request ? 'new' : 'again'));
  }
  // What the harness adds by itself appears when the next request is assembled.
  const waiting = spoken(session, main.requests[request]?.reply ?? 0, latest).filter((id) => {
    const { kind, answers } = at(session.messages, id);
    return kind === 'user' || kind === 'assistant' || (answers !== undefined && appended.has(answers));
  });
  return [
    ...carried.map((message) => blockOf(session, message, 'kept')),
    ...waiting.map((message) => blockOf(session, message, 'waiting')),
  ];
}

function chatAt(session: Session, from: MessageId, last: MessageId, settled: ReadonlySet<CallId>): ChatLine[] {
  return spoken(session, from, last).flatMap((message) => {
    const { kind, hasText, calls = [] } = at(session.messages, message);
    const said = kind === 'user' || (kind === 'assistant' && hasText) ? [{ message }] : [];
    const made = calls.map((call) => ({
      message,
      call,
      status: settled.has(call) ? at(session.calls, call).outcome : ('waiting' as const),
    }));
    return [...said, ...made];
  });
}

export function sceneAt(session: Session, beats: readonly Beat[], step: number): Scene {
  const beat = at(beats, step);
  const past = beats.slice(0, step + 1);
  const callsPast = (...phases: Beat['phase'][]) =>
    new Set(past.flatMap(({ phase, call }) => (call !== undefined && phases.includes(phase) ? [call] : [])));
  const settled = callsPast('execute', 'append');
  const isRequest = beat.phase === 'assemble' || beat.phase === 'send';
  const { requests, failedAttempts } = session.threads[0];
  const sent = requests.slice(0, requestsSentBy(beat));
  const failed = failedAttempts.filter(({ before }) => before < sent.length);

  return {
    beat,
    stack: stackAt(session, beat, isRequest, callsPast('append')),
    isRequest,
    chat: chatAt(session, Math.max(0, at(beats, 0).latest), beat.latest, settled),
    settled,
    requestsSent: sent.length,
    requestTokens: requests[beat.request]?.inputTokens,
    totalSent: sum(sent, (request) => request.inputTokens) + sum(failed, ({ usage }) => inputOf(usage) ?? 0),
    isEstimate: session.usageBasis === 'estimated' || sent.some(({ usage }) => inputOf(usage) === undefined),
  };
}
