/**
 * The one model behind every view, whether a scenario or a log produced it.
 * A `Session` is structure and sizes only. What was said lives in `Content`, which for a log stays in the Worker.
 */
import type { LogFormat } from './formats.ts';
import type { Notice } from './notices.ts';

/** Ids are positions in the session's arrays. */
export type MessageId = number;
export type CallId = number;
export type ThreadId = number;

/** `system` and `tools` head a request; the other kinds are its history. */
export type MessageKind = 'system' | 'tools' | 'injected' | 'user' | 'assistant' | 'result' | 'summary';

export interface Message {
  readonly kind: MessageKind;
  readonly thread: ThreadId;
  /** Index into `Session.turns`. Main thread only, and not for history inherited from another session. */
  readonly turn?: number;
  /** Always an estimate: providers count whole requests, not messages. */
  readonly tokens: number;
  readonly hasText: boolean;
  readonly hasThinking?: boolean;
  readonly images?: number;
  /** The calls that a reply makes, in the order of its call parts. */
  readonly calls?: readonly CallId[];
  /** The call that a result answers. */
  readonly answers?: CallId;
  /** Set on a pruned result: the full one whose place it took. The call still points at the full one. */
  readonly shortens?: MessageId;
  /** History copied from the session that this one was forked from, and counted there. */
  readonly inherited?: boolean;
  readonly timeMs?: number;
}

/** Requests `from` to `until - 1` of a thread carried this message. Within a request, blocks are in `slot` order. */
export interface Span {
  readonly message: MessageId;
  readonly from: number;
  readonly until: number;
  readonly slot: number;
}

/** The three input counts never overlap. A missing count is unknown, not zero. */
export interface Usage {
  readonly uncachedInput?: number;
  readonly cacheRead?: number;
  readonly cacheWrite?: number;
  /** The part of `cacheWrite` that is kept for an hour, at a higher price. */
  readonly cacheWrite1h?: number;
  readonly output?: number;
  /** The log holds only a count from before the reply ended. */
  readonly outputIsLowerBound?: boolean;
  /** Where the counts add up several passes on the provider's side, the input of the last: the size of the context. */
  readonly lastPassInput?: number;
  /** No provider counted these: the log was written from a scenario. */
  readonly isEstimate?: boolean;
}

/** How much of a subscription's allowance the account had used. */
export interface LimitReading {
  /** Tells one allowance from another. It is text from the log, and is never shown. */
  readonly allowance: string;
  readonly windowMinutes: number;
  readonly usedPercent: number;
}

/** What a source can say about one exchange with the provider. */
export interface Exchange {
  readonly usage?: Usage;
  readonly model?: string;
  readonly contextWindow?: number;
  readonly limits?: readonly LimitReading[];
  /** Entries on the wire, where the source tells. */
  readonly messagesSent?: number;
  readonly startMs?: number;
  readonly firstTokenMs?: number;
  readonly endMs?: number;
}

export interface Request extends Exchange {
  readonly turn?: number;
  readonly reply: MessageId;
  /** The input in `usage` (of its last pass, if there were several), or else an estimate from the text. */
  readonly inputTokens: number;
  /**
   * The part of the input that the provider counted but the log does not hold. The blocks fill the rest, and exceed
   * it where the provider has stopped counting something, such as thinking from earlier turns.
   */
  readonly unloggedTokens: number;
  /** Where the log counts only a whole run: this request's estimated part of that total. */
  readonly share?: Usage;
}

/** A request that got no reply. */
export interface FailedAttempt extends Exchange {
  /** The index of the next request that was answered, or the number of requests if none was. */
  readonly before: number;
  readonly turn?: number;
}

/** The history was rewritten before request `before`. */
export interface Mark {
  readonly kind: 'compaction' | 'prune' | 'rewind';
  readonly before: number;
}

export type ThreadRole = 'main' | 'subagent' | 'auxiliary';
export type AuxiliaryPurpose = 'title' | 'summary' | 'warm-up' | 'other';

export interface Thread {
  readonly role: ThreadRole;
  readonly purpose?: AuxiliaryPurpose;
  /** The call that started a subagent. */
  readonly startedBy?: CallId;
  readonly requests: readonly Request[];
  readonly failedAttempts: readonly FailedAttempt[];
  /** In order of `from`. */
  readonly spans: readonly Span[];
  readonly marks: readonly Mark[];
  /** The source ends with a request that is ready to go or still unanswered. */
  readonly pending: boolean;
}

export type ToolKind = 'read' | 'search' | 'edit' | 'command' | 'code' | 'other';
/** `returned` is a result in a format with no error flag. A failing test run is `ok`: the tool worked. */
export type CallOutcome = 'ok' | 'error' | 'denied' | 'returned' | 'unanswered';
/** The answer when the person was asked. `unavailable` means that nobody could be. */
export type Approval = 'allowed' | 'rejected' | 'unavailable' | 'cancelled' | 'pending';

/** Where a scenario's result comes from when the harness did not compute it: its author, or a real session's log. */
export type ResultBasis = 'written' | 'recorded';

export interface Call {
  readonly name: string;
  readonly kind: ToolKind;
  /** The message whose parts hold the arguments. */
  readonly message: MessageId;
  readonly result?: MessageId;
  readonly outcome: CallOutcome;
  readonly approval?: Approval;
  readonly basis?: ResultBasis;
  /** Set for a call made by code that another call ran. The model is sent neither it nor its result. */
  readonly parent?: CallId;
  readonly startMs?: number;
  readonly endMs?: number;
}

/** `continued`: the next prompt came while the agent was working, and the work went on in that turn. */
export type TurnEnd = 'completed' | 'continued' | 'aborted' | 'error' | 'max-tokens' | 'interrupted' | 'open';

export interface Turn {
  /** What the person typed. A turn that a timer or background task started has none. */
  readonly prompt?: MessageId;
  /** It has no prompt because the log begins in the middle of it. */
  readonly beganEarlier?: boolean;
  /** The main thread's requests `from` to `until - 1`. A turn can have none. */
  readonly from: number;
  readonly until: number;
  readonly end: TurnEnd;
  readonly startMs?: number;
  readonly endMs?: number;
}

export interface PermissionState {
  readonly preset?: string;
  readonly sandbox?: string;
  readonly approvalPolicy?: string;
}

export interface Session {
  readonly format: LogFormat | 'scenario';
  /** Whether `usage` is a provider's count or our own, as in a scenario or a log exported from one. */
  readonly usageBasis: 'reported' | 'estimated';
  /** Each thread's messages are in the order in which they happened. */
  readonly messages: readonly Message[];
  readonly calls: readonly Call[];
  readonly turns: readonly Turn[];
  /** The first is the main conversation. */
  readonly threads: readonly [Thread, ...Thread[]];
  readonly permission: PermissionState;
  readonly provider?: string;
  readonly startMs?: number;
  readonly notices: readonly Notice[];
}

export interface CallPart {
  readonly type: 'call';
  /** The id on the wire, which its result repeats. */
  readonly id: string;
  readonly name: string;
  readonly kind: ToolKind;
  /** As the source holds them: parsed, or a string that need not be valid JSON. */
  readonly arguments: unknown;
}

export interface ToolDefinition {
  readonly name: string;
  readonly description?: string;
  readonly parameters?: unknown;
}

/** Also stands for an attachment that is not text, such as a PDF, which has only its `mediaType`. */
export interface ImagePart {
  readonly type: 'image';
  readonly mediaType?: string;
  /** Base64. An image with only a `url` is never loaded. */
  readonly data?: string;
  readonly url?: string;
  readonly width?: number;
  readonly height?: number;
}

export type Part =
  | { readonly type: 'text' | 'thinking'; readonly text: string }
  | ImagePart
  /** A deferred definition goes to the provider, which neither shows nor bills it until the model looks it up. */
  | { readonly type: 'tool'; readonly definition: ToolDefinition; readonly isDeferred?: true }
  | CallPart;

/** Everything private. */
export interface Content {
  readonly title?: string;
  /** The folder that the agent worked in. */
  readonly project?: string;
  /** The files that a log was read from. */
  readonly paths?: readonly string[];
  /** By message id. */
  readonly parts: readonly (readonly Part[])[];
}

export interface Recording {
  readonly session: Session;
  readonly content: Content;
}

export type Draft<T> = { -readonly [Key in keyof T]: T[Key] };
