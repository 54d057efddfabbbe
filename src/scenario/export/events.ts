import { at } from '#session/lookup.ts';
import { partOfCall } from '#session/parts.ts';
import { sentText } from '#session/tokens.ts';
import type {
  Call,
  CallId,
  CallPart,
  FailedAttempt,
  MessageId,
  Part,
  Recording,
  Request,
  ThreadId,
  ToolDefinition,
  TurnEnd,
} from '#session/types.ts';
import type { Run } from '../run.ts';

/** A run, or any recording that the harness made. */
export type Exportable = Recording & Partial<Pick<Run, 'errorCodes'>>;

export interface ExportedFile {
  /** Relative to the folder in which the tool keeps the session. The first file is the main conversation's. */
  readonly path: string;
  readonly text: string;
  /** The text in the pieces that the tool would append at once. Compressed, each is one zstd frame. */
  readonly batches?: readonly string[];
}

export interface Head {
  readonly system: string;
  readonly tools: readonly ToolDefinition[];
}

export type Event = { readonly timeMs: number } & (
  | { readonly type: 'prompt'; readonly id: MessageId; readonly text: string; readonly head: Head }
  | { readonly type: 'injected'; readonly id: MessageId; readonly text: string }
  | { readonly type: 'failure'; readonly attempt: FailedAttempt }
  | {
      readonly type: 'reply';
      readonly request: Request;
      readonly parts: readonly Part[];
      readonly calls: readonly CallId[];
    }
  | {
      readonly type: 'result';
      readonly id: CallId;
      readonly result: MessageId;
      readonly call: Call;
      readonly part: CallPart;
      readonly text: string;
    }
  /** `request` is the auxiliary one that wrote the summary. */
  | {
      readonly type: 'summary';
      readonly id: MessageId;
      readonly text: string;
      readonly request: Request;
      readonly written: string;
    }
  | { readonly type: 'end'; readonly end: TurnEnd }
);
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

export const messageText = ({ content }: Recording, message: MessageId): string => sentText(at(content.parts, message));

export const jsonLines = (rows: readonly unknown[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Where a format cannot flag the harness's own text, this tag keeps it from passing for the person's. */
export const asReminder = (text: string): string => `<system-reminder>\n${text}\n</system-reminder>`;

export const isoTime = (timeMs: number): string => new Date(timeMs).toISOString();

/** The thread of the subagent that a call started, or -1. */
export const subagentOf = ({ session }: Recording, call: CallId): ThreadId =>
  session.threads.findIndex((thread) => thread.startedBy === call);

/** The threads that get a file of their own. No tool writes one for an auxiliary request. */
export const loggedThreads = ({ session }: Recording): ThreadId[] =>
  session.threads.flatMap(({ role }, thread) => (role === 'auxiliary' ? [] : [thread]));

/** One conversation as the things that a log writes down, in order. */
export function eventsOf(recording: Recording, threadId: ThreadId): Event[] {
  const { session, content } = recording;
  const thread = at(session.threads, threadId);
  const summaries = session.threads.flatMap(({ purpose, requests }) => (purpose === 'summary' ? requests : []));
  const requests = new Map(thread.requests.map((request) => [request.reply, request]));
  const events: Event[] = [];
  let head: Head = { system: '', tools: [] };

  session.messages.forEach(({ kind, thread: owner, calls = [], answers, timeMs = 0 }, id) => {
    if (owner !== threadId) return;
    const parts = at(content.parts, id);
    const text = messageText(recording, id);
    const request = kind === 'summary' ? summaries.shift() : requests.get(id);
    if (kind === 'system') head = { ...head, system: text };
    else if (kind === 'tools')
      head = { ...head, tools: parts.flatMap((part) => (part.type === 'tool' ? part.definition : [])) };
    else if (kind === 'user') events.push({ type: 'prompt', id, text, head, timeMs });
    else if (kind === 'injected') events.push({ type: 'injected', id, text, timeMs });
    else if (request && kind === 'assistant') events.push({ type: 'reply', request, parts, calls, timeMs });
    else if (request)
      events.push({ type: 'summary', id, text, request, written: messageText(recording, request.reply), timeMs });
    else if (answers !== undefined) {
      const call = at(session.calls, answers);
      events.push({
        type: 'result',
        id: answers,
        result: id,
        call,
        part: partOfCall(recording, answers),
        text,
        timeMs,
      });
    }
  });
  for (const attempt of thread.failedAttempts) events.push({ type: 'failure', attempt, timeMs: attempt.endMs ?? 0 });
  // The harness's clock never goes back, and the sort keeps the order of things that share a moment.
  events.sort((a, b) => a.timeMs - b.timeMs);

  let turn = 0;
  return events.flatMap((event, index): Event[] => {
    const next = events[index + 1];
    if (event.type === 'summary' || (next && next.type !== 'prompt' && next.type !== 'summary')) return [event];
    const ownEnd = event.type === 'failure' ? 'error' : 'completed';
    return [event, { type: 'end', end: threadId === 0 ? at(session.turns, turn++).end : ownEnd, timeMs: event.timeMs }];
  });
}
