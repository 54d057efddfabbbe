import type { Approval, CallOutcome, Part, Usage } from '#session/types.ts';
import type { Auxiliary } from '../common/auxiliary.ts';
import { firstText, isContent, partsOf, resultsIn, type Result } from '../common/content.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { passesOf } from '../common/passes.ts';
import { isCommand, typeOfText, type TextType } from './text-types.ts';

export interface RequestHead {
  readonly system: readonly Part[];
  readonly tools: readonly Part[];
}

/** One content block of a response, with its own copy of the usage. */
export interface ReplyLine {
  readonly type: 'block';
  readonly id: string | undefined;
  readonly parts: readonly Part[];
  readonly model: string | undefined;
  readonly usage: Usage | undefined;
  readonly stopReason: string | undefined;
  /** The `api-request` line that it answers. */
  readonly attemptId: string | undefined;
  readonly extras?: readonly Auxiliary[];
  /** From tools that ran on the provider's side. */
  readonly results?: readonly Result[];
}

export interface Results {
  readonly type: 'results';
  readonly results: readonly Result[];
  /** What else the line holds. */
  readonly parts: readonly Part[];
  readonly decision: Decision;
  readonly agentId: string | undefined;
  /** A workflow's run, which is also the folder of its agents' logs. */
  readonly runId: string | undefined;
}

interface Decision {
  readonly isDenied: boolean;
  readonly approval?: Approval;
}

export interface Attempt {
  readonly type: 'attempt';
  readonly shape: RequestHead | undefined;
  readonly model: string | undefined;
  readonly source: string | undefined;
  readonly messagesSent: number | undefined;
}

export type Body =
  | ReplyLine
  | Results
  | Attempt
  | { readonly type: TextType; readonly parts: readonly Part[] }
  | { readonly type: 'boundary'; readonly kept: Row }
  /** A `link` is never sent, but other lines name it as their parent. */
  | { readonly type: 'link'; readonly marks?: 'turn-end' | 'timer' }
  | { readonly type: 'retry' };

/** Whether an attempt is the conversation's own. Any other is an auxiliary request. */
export const isOwnAttempt = ({ source }: Attempt): boolean =>
  !source || /^(?:sdk|repl_main_thread|agent:)/.test(source);

export interface Line {
  readonly uuid: string | undefined;
  /** Null where the line says that it starts a conversation. */
  readonly parent: string | null | undefined;
  readonly timeMs: number | undefined;
  readonly body: Body;
  /** The line's uuid in the parent session, where a fork gave it a new one. */
  readonly original?: string;
}

const LINK: Body = { type: 'link' };
const UNASKED: Decision = { isDenied: false };
const NO_PARTS: readonly Part[] = [];

/** Before 2.1.358, only the result's wording tells a refusal from a failure. */
const REFUSALS: readonly (readonly [RegExp, Approval | undefined])[] = [
  [/^The user doesn't want to (?:proceed|take this action)/, 'rejected'],
  [/^Claude requested permissions to /, 'unavailable'],
  [/^Permission (?:to use |for this ).{0,2000}(?:has been|was) (?:auto-)?denied/s, undefined],
];

function decisionOf(line: Row, results: readonly Result[]): Decision {
  const { decision, source } = row(line.permissionDecision);
  const wasAsked = string(source)?.startsWith('user');
  const failure = results.find((result) => result.isError);
  if (wasAsked && decision === 'accept') return { isDenied: false, approval: 'allowed' };
  if (!failure) return UNASKED;
  if (wasAsked) return { isDenied: true, approval: source === 'user_abort' ? 'cancelled' : 'rejected' };
  const refusal = REFUSALS.find(([start]) => start.test(firstText(failure.parts)));
  return { isDenied: Boolean(refusal ?? line.toolDenialKind) || decision === 'reject', approval: refusal?.[1] };
}

export const outcomeOf = ({ isError }: Result, { isDenied }: Decision = UNASKED): CallOutcome =>
  isError ? (isDenied ? 'denied' : 'error') : 'ok';

function userBody(line: Row, losses: Losses): Body {
  const { content } = row(line.message);
  if (!isContent(content)) {
    losses.count('rows-malformed');
    return LINK;
  }
  const results = resultsIn(content);
  const parts = results.length && results.length === list(content).length ? NO_PARTS : partsOf(content);
  if (results.length) {
    const { agentId, runId } = row(line.toolUseResult);
    return {
      type: 'results',
      results,
      parts,
      decision: decisionOf(line, results),
      agentId: string(agentId),
      runId: string(runId),
    };
  }
  if (parts.length || !('toolUseResult' in line)) return { type: typeOfText(line, parts), parts };
  losses.count('rows-malformed');
  return LINK;
}

export function replyLineOf(message: Row, line: Row, losses: Losses): ReplyLine {
  const results = resultsIn(message.content);
  const { usage, extras } = passesOf(message.usage, losses);
  return {
    type: 'block',
    id: string(message.id) ?? string(line.requestId),
    parts: partsOf(message.content),
    model: string(message.model),
    usage,
    stopReason: string(message.stop_reason),
    attemptId: string(line.requestRef),
    extras,
    results: results.length ? results : undefined,
  };
}

function assistantBody(line: Row, losses: Losses): Body {
  const message = row(line.message);
  // The filler after a resume is not flagged as an error, so the model is the test. It is sent like any message.
  if (message.model === '<synthetic>') {
    return { type: line.isApiErrorMessage === true ? 'api-error' : 'injected', parts: partsOf(message.content) };
  }
  if (!isContent(message.content)) losses.count('rows-malformed');
  return isContent(message.content) || message.usage ? replyLineOf(message, line, losses) : LINK;
}

function attachmentBody(line: Row): Body {
  const attachment = row(line.attachment);
  if (attachment.type === 'queued_command') {
    const parts = partsOf(attachment.prompt);
    const type = typeOfText(attachment, parts);
    return { type: type === 'prompt' || type === 'command' ? 'queued' : type, parts };
  }
  const parts = list(line.rendered).flatMap((piece) => partsOf(row(piece).content));
  return parts.length ? { type: 'injected', parts } : LINK;
}

function systemBody(line: Row): Body {
  if (line.subtype === 'compact_boundary') return { type: 'boundary', kept: row(line.compactMetadata) };
  if (line.subtype === 'api_error') return { type: 'retry' };
  if (line.subtype === 'turn_duration') return { type: 'link', marks: 'turn-end' };
  if (line.subtype === 'scheduled_task_fire') return { type: 'link', marks: 'timer' };
  if (line.subtype !== 'local_command') return LINK;
  const parts = partsOf(line.content);
  return { type: isCommand(parts) ? 'command' : 'command-output', parts };
}

function bodyOf(line: Row, losses: Losses): Body {
  if (line.type === 'assistant') return assistantBody(line, losses);
  if (line.type === 'user') return userBody(line, losses);
  if (line.type === 'attachment') return attachmentBody(line);
  if (typeof line.type !== 'string') losses.count('rows-malformed');
  return line.type === 'system' ? systemBody(line) : LINK;
}

export const lineOf = (line: Row, losses: Losses, body = bodyOf(line, losses)): Line => ({
  uuid: string(line.uuid),
  parent: line.parentUuid === null && line.type === 'user' ? null : string(line.parentUuid),
  timeMs: time(line.timestamp),
  body,
});
