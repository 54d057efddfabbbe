import { callPartsOf } from '#session/parts.ts';
import type { CallPart, Part, Usage } from '#session/types.ts';
import { firstText } from '../common/content.ts';
import { geminiParts, geminiUsage, isSnapshot, resultsOf, type CountNames } from '../common/gemini.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import type { Said, Text, ToolResult } from '../common/lines/types.ts';
import type { Losses } from '../common/losses.ts';
import { callPart } from '../common/tool-kinds.ts';

const COUNTS: CountNames = {
  input: 'input',
  cached: 'cached',
  output: 'output',
  thoughts: 'thoughts',
  tool: 'tool',
  total: 'total',
};

export interface ToolCall {
  readonly part: CallPart;
  readonly status: unknown;
  readonly result: ToolResult | undefined;
  readonly endMs: number | undefined;
  readonly agentId: string | undefined;
}

export interface Message {
  readonly id: string;
  /** A `note` was shown to the person, and is not sent. */
  readonly role: 'user' | 'model' | 'note' | 'error';
  readonly timeMs: number | undefined;
  /** Without the calls and results. */
  readonly parts: readonly Part[];
  readonly calls: readonly ToolCall[];
  readonly results: readonly ToolResult[];
  /** A model wrote it. The client also makes up replies, and copies old ones under new ids. */
  readonly isRequest: boolean;
  readonly usage: Usage | undefined;
  readonly model: string | undefined;
}

const NONE: readonly never[] = [];
const ROLES = new Map<unknown, Message['role']>([
  ['user', 'user'],
  ['gemini', 'model'],
  ['qwen', 'model'],
  ['error', 'error'],
]);

/** Once the history has been rewritten, a call's `result` holds those of its siblings too. */
function toolCallOf(value: unknown): ToolCall {
  const { id, name, args, status, result: content, timestamp, agentId } = row(value);
  const part = callPart(id, name, args);
  const results = resultsOf(content);
  const found = results.length > 1 ? results.find(({ callId }) => callId === part.id) : results[0];
  const isOver = status === 'success' || status === 'error' || status === 'cancelled';
  const bare = (): ToolResult => ({ type: 'result', callId: part.id, parts: geminiParts(content), outcome: 'ok' });
  const result = found ?? (isOver ? bare() : undefined);
  return { part, status, result, endMs: time(timestamp), agentId: string(agentId) };
}

const thoughtOf = (value: unknown): Part => {
  const { subject, description } = row(value);
  return { type: 'thinking', text: [subject, description].filter(string).join('\n') };
};

export function messageOf(id: string, record: Row, losses: Losses): Message {
  const role = ROLES.get(record.type) ?? 'note';
  // A note costs nothing, so this is a reply under a name that we do not know.
  if (role === 'note' && record.tokens) losses.count('rows-malformed');
  const results = role === 'user' ? resultsOf(record.content) : NONE;
  let parts = results.length ? NONE : geminiParts(record.content);
  let calls = list(record.toolCalls).map(toolCallOf);
  if (role === 'model') {
    const inContent = callPartsOf(parts);
    if (inContent.length) parts = parts.filter(({ type }) => type !== 'call');
    if (!calls.length) calls = inContent.map((part) => ({ ...toolCallOf({}), part }));
    const thoughts = parts.some(({ type }) => type === 'thinking') ? NONE : list(record.thoughts);
    if (thoughts.length) parts = [...thoughts.map(thoughtOf), ...parts];
  }
  const model = string(record.model);
  const isRequest = role === 'model' && Boolean(record.tokens ?? model ?? list(record.toolCalls).length);
  const usage = isRequest ? geminiUsage(record.tokens, COUNTS, losses) : undefined;
  return { id, role, timeMs: time(record.timestamp), parts, calls, results, isRequest, usage, model };
}

/** A reply is written again as its tools progress. What it once had, it keeps. */
export const updated = (old: Message, fresh: Message): Message =>
  fresh.isRequest
    ? {
        ...fresh,
        timeMs: old.timeMs,
        usage: fresh.usage ?? old.usage,
        calls: finished(fresh) < finished(old) || !fresh.calls.length ? old.calls : fresh.calls,
      }
    : old;

const finished = ({ calls }: Message): number => calls.filter(({ result }) => result).length;

/** The client sends its own text under the user's role, and marks it only by how it starts. */
const CLIENT_TEXT = new RegExp(
  `^\\s*(?:${[
    '<(?:session|hook)_context>',
    'Please continue\\.$',
    'System: (?:Please continue\\.|Potential loop)',
    '\\[System: ',
    '### \\[System Note: ',
    "Here is (?:a summary of changes in )?the user's editor context",
    'I ran the following shell command:',
    'This is the Gemini CLI\\. We are setting up the context',
  ].join('|')})`,
);

/** A person can paste a summary into a prompt, so one needs the client's made-up answer as proof. */
export const isSummary = ({ role, parts }: Message, next: Message | undefined): boolean =>
  role === 'user' &&
  next?.role === 'model' &&
  !next.isRequest &&
  (isSnapshot(parts) || firstText(next.parts).startsWith('Got it. Thanks for the additional context!'));

export const isClientText = ({ parts }: Message): boolean =>
  parts.every((part) => part.type === 'text' && CLIENT_TEXT.test(part.text));

export const resultName = (callId: string): string => `result ${callId}`;

export const replyParts = ({ parts }: Message, calls: readonly ToolCall[]): readonly Part[] =>
  calls.length ? parts.concat(calls.map(({ part }) => part)) : parts;

/** What a list of messages sends. A result can be in it twice: with its call, and as a message of its own. */
export function entriesOf(messages: readonly Message[]): Said[] {
  const waiting = new Map(messages.flatMap(({ results }) => results.map((result) => [result.callId, result])));
  const apart = new Set(waiting.keys());
  const named = (result: ToolResult, callId = result.callId) => ({ ...result, callId, name: resultName(callId) });
  return messages.flatMap((message, index): Said[] => {
    const { id: name, role, parts, calls, results } = message;
    if (role === 'model') {
      const own = calls.flatMap(({ part, result }) => (result && !apart.has(part.id) ? named(result, part.id) : []));
      return [{ type: 'reply', name, parts: replyParts(message, calls) }, ...own];
    }
    if (results.length) return results.filter(({ callId }) => waiting.delete(callId)).map((result) => named(result));
    const type: Text['type'] = isSummary(message, messages[index + 1]) ? 'summary' : 'injected';
    return role === 'user' && parts.length ? [{ type, name, parts }] : [];
  });
}
