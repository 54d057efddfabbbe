import { parsedArguments } from '#session/arguments.ts';
import { at } from '#session/lookup.ts';
import { callPartsOf } from '#session/parts.ts';
import type { Exchange, ThreadId } from '#session/types.ts';
import type { ErrorCode } from '../run.ts';
import { DshRows, type WrittenRow } from './dsh-rows.ts';
import { blocksOf, packedRows, usageOf } from './dsh-stream.ts';
import {
  eventsOf,
  loggedThreads,
  messageText,
  type Event,
  type EventOf,
  type Exportable,
  type ExportedFile,
  type Head,
} from './events.ts';
import { Ids } from './ids.ts';

const PROVIDER = 'deepseek-official';
const FAILURE = { message: 'The provider gave no reply.', code: 'SERVER' };
const ENDS: Readonly<Record<string, object>> = { aborted: { reason: { kind: 'user' } }, error: { error: FAILURE } };
const ERROR_NAMES: Partial<Record<ErrorCode, string>> = {
  INVALID_ARGS: 'ToolArgsError',
  UNKNOWN_TOOL: 'ToolNotFoundError',
  SEARCH_INVALID_PATTERN: 'SearchError',
};

const textBlocks = (text: string) => [{ type: 'text', text }];

function logOf(run: Exportable, ids: Ids, thread: ThreadId, cwd: string): { file: ExportedFile; rows: DshRows } {
  const { permission, threads } = run.session;
  const events = eventsOf(run, thread);
  const mainId = `session-${ids.uuid('session 0')}`;
  const sessionId = thread ? ids.uuid(`session ${thread}`) : mainId;
  const createdAt = events[0]?.timeMs ?? 0;
  const origin = thread ? { parentSession: mainId, origin: 'subagent', delegationDepth: 1 } : { delegationDepth: 0 };
  const rows = new DshRows({ type: 'session', version: 0, id: sessionId, createdAt, cwd, ...origin }, createdAt);
  const callRows = new Map<string, number>();
  let retries = 0;
  let lastHead: Head | undefined;
  /** Rows that dsh writes after a step's messages and before its request. */
  let beforeRequest: ((exchange: Exchange) => void) | undefined;

  function write(event: Event): void {
    if (event.type === 'prompt') writePrompt(event);
    else if (event.type === 'injected') writeMessage(event, { kind: 'plugin', plugin: 'agent-loop-lab' });
    else if (event.type === 'failure') writeFailure(event);
    else if (event.type === 'reply') writeReply(event);
    else if (event.type === 'result') writeResult(event);
    else if (event.type === 'summary') writeCompaction(event);
    else {
      rows.endStep();
      rows.add('turn/end', { turn: rows.at.turn, reason: { kind: event.end, ...ENDS[event.end] } });
      rows.flush();
    }
  }

  function describeSubagent(startedBy: number): void {
    const result = eventsOf(run, 0).find((event) => event.type === 'result' && event.id === startedBy);
    const label: unknown = result?.type === 'result' && Object(parsedArguments(result.part)).description;
    rows.add('subagent/descriptor', { version: 2, mode: 'one-shot', provider: 'spawn', label });
  }

  function writePrompt(event: EventOf<'prompt'>): void {
    rows.timeMs = event.timeMs;
    rows.at = { turn: rows.at.turn + 1, step: 0 };
    retries = 0;
    const message = userMessage(event.text, { kind: 'user' });
    rows.add('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [message] });
    rows.add('turn/start', { turn: rows.at.turn });
    rows.add('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] });
    rows.flush();
    rows.ensureStep(event.timeMs);
    const seq = rows.append('user/message', message, event.id);
    beforeRequest = ({ model, contextWindow }) => {
      if (event.head === lastHead) return;
      const isFirst = !lastHead;
      lastHead = event.head;
      const header = { config: { provider: PROVIDER, model }, ...event.head };
      rows.add('request/header', { header, reason: isFirst ? 'initial' : 'change' });
      if (isFirst) rows.add('request/context', { provider: PROVIDER, model, contextWindow });
      if (isFirst && !thread) writeTitle(seq, message, model);
    };
  }

  function writeTitle(promptSeq: number, prompt: object, model: string | undefined): void {
    const { session, content } = run;
    const system = session.threads.find(({ purpose }) => purpose === 'title')?.spans[0];
    if (!system) return;
    const [route, titleProvider, messageSeqs] = [{ provider: PROVIDER, model }, 'agent-loop-lab', [promptSeq]];
    rows.flush();
    const request = { system: messageText(run, system.message), messages: [prompt], maxTokens: 64 };
    rows.add('session/title-llm-request', { titleProvider, messageSeqs, route, ...request });
    rows.flush();
    const source = { kind: 'provider', provider: titleProvider, model: route };
    rows.add('session/title', { title: content.title, messageSeqs, source });
  }

  function writeMessage({ id, text, timeMs }: EventOf<'injected'>, source: object): void {
    rows.ensureStep(timeMs);
    rows.append('user/message', userMessage(text, source), id);
  }

  function send(exchange: Exchange): void {
    rows.ensureStep(exchange.startMs ?? rows.timeMs);
    beforeRequest?.(exchange);
    beforeRequest = undefined;
    if (retries) {
      const retry = { retryId: ids.uuid(`retry ${rows.seq}`), ...rows.at, retry: retries };
      rows.add('llm/retry', { ...retry, delayMs: (exchange.startMs ?? 0) - rows.timeMs, failure: FAILURE });
      rows.timeMs = exchange.startMs ?? rows.timeMs;
      rows.add('llm/retry-started', retry);
    }
    rows.flush();
  }

  function writeFailure({ attempt, timeMs }: EventOf<'failure'>): void {
    send(attempt);
    retries++;
    rows.timeMs = timeMs;
    rows.chunk({ type: 'finish', reason: { kind: 'error', failure: FAILURE } });
  }

  function writeReply({ request, parts, calls, timeMs }: EventOf<'reply'>): void {
    send(request);
    const [content, usage, firstSeq] = [blocksOf(parts), usageOf(request.usage), rows.seq];
    for (const { block, index, data, count, startMs, endMs } of packedRows(
      content,
      request.firstTokenMs ?? timeMs,
      timeMs,
    )) {
      rows.timeMs = startMs;
      rows.chunk({ type: 'block-start', index, blockType: block.type });
      rows.pack(`${block.type}-chunks`, data, count);
      rows.timeMs = endMs;
      rows.chunk({ type: 'block-end', index, block });
    }
    rows.timeMs = timeMs;
    rows.chunk({ type: 'usage', usage });
    rows.chunk({ type: 'finish', reason: { kind: callPartsOf(parts).length ? 'tool-calls' : 'stop' } });
    const source = { kind: 'model', provider: PROVIDER, model: request.model };
    const message = { role: 'assistant', content, source, id: ids.uuid(rowName()) };
    const chunks = Array.from({ length: rows.seq - firstSeq }, (_, index) => firstSeq + index);
    rows.append('assistant/message', { ...rows.at, message, usage }, request.reply, chunks);
    for (const [position, block] of content.filter((each) => each.type === 'tool-call').entries()) {
      const data = { ...rows.at, callId: block.id, name: block.name, arguments: block.arguments };
      callRows.set(block.id, rows.add('tool/call', data, { call: at(calls, position) }));
    }
    if (callPartsOf(parts).length) rows.flush();
    [rows.step, retries] = ['replied', 0];
  }

  function writeResult({ id, result, call, part, text, timeMs }: EventOf<'result'>): void {
    const callId = part.id;
    const question = ids.uuid(`approval ${id}`);
    if (call.approval) rows.add('approval/asked', { id: question, toolName: call.name, callId }, { call: id });
    rows.timeMs = timeMs;
    const outcome = call.approval === 'allowed' ? 'allowed-once' : call.approval;
    if (outcome) rows.add('approval/decided', { id: question, outcome }, { call: id });
    const content = [
      { type: 'tool-result', toolCallId: callId, content: textBlocks(text), isError: call.outcome !== 'ok' },
    ];
    const message = { source: { kind: 'tool', callId }, content, role: 'user', id: ids.uuid(rowName()) };
    const code = run.errorCodes?.[id];
    const error = code && { name: ERROR_NAMES[code] ?? (code.startsWith('FS_') ? 'FsError' : 'Error'), code };
    rows.append('tool/result', { ...rows.at, message, error }, result, [callRows.get(callId) ?? 0]);
  }

  function writeCompaction({ id, text, written, request, timeMs }: EventOf<'summary'>): void {
    const commandId = `cmd-${ids.hex(rowName(), 8)}-1`;
    const links = { compactionId: ids.uuid(rowName()), sourceCommandId: commandId };
    const shadowedSeqs = rows.surface;
    const range = { start: shadowedSeqs[0], end: shadowedSeqs.at(-1) };
    rows.timeMs = request.startMs ?? timeMs;
    rows.add('command/run', { commandId, name: 'compact', args: '', source: { kind: 'user' } });
    const start = rows.add('compaction/start', { ...links, turn: null });
    rows.flush();
    rows.timeMs = timeMs;
    const billing = { provider: PROVIDER, model: request.model, usage: usageOf(request.usage) };
    const data = { ...links, summary: textBlocks(written), shadowedRange: range, shadowedSeqs, ...billing };
    const summary = rows.add('compaction/summary', data);
    const message = userMessage(text, { kind: 'plugin', plugin: 'compact', ...links });
    const surface = { sourceEventSeqs: [start, summary, ...shadowedSeqs], surfaceOp: { op: 'replace', ...range } };
    rows.surface = [rows.add('user/message', message, { message: id }, surface)];
    rows.add('compaction/end', { ...links, turn: null });
    rows.add('command/done', { commandId, kind: 'success', sourceEventSeq: summary });
    rows.flush();
  }

  function rowName(): string {
    return `row ${thread} ${rows.seq}`;
  }

  function userMessage(text: string, source: object): object {
    return { content: textBlocks(text), source, role: 'user', id: ids.uuid(`message ${rowName()}`) };
  }

  if (!thread) rows.add('permission/preset', { preset: permission.preset });
  rows.add('sandbox/mode', { mode: permission.sandbox });
  rows.add('approval/policy', { policy: thread ? 'never' : permission.approvalPolicy });
  const { startedBy } = at(threads, thread);
  if (startedBy !== undefined) describeSubagent(startedBy);
  events.forEach(write);
  const { batches } = rows;
  const path = thread ? `subagents/${sessionId}/session.jsonl` : 'session.jsonl';
  return { file: { path, text: batches.join(''), batches }, rows };
}

/** The main conversation's log, row by row. */
export const dshRowsOf = (run: Exportable, cwd: string): readonly WrittenRow[] =>
  logOf(run, new Ids(run), 0, cwd).rows.written;

/** dsh's version 0 log, and one more for each subagent. */
export function exportDsh(run: Exportable, cwd: string): ExportedFile[] {
  const ids = new Ids(run);
  return loggedThreads(run).map((thread) => logOf(run, ids, thread, cwd).file);
}
