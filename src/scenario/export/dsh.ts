import { parsedArguments } from '../../session/arguments.ts';
import { at } from '../../session/lookup.ts';
import type { Exchange, ThreadId } from '../../session/types.ts';
import type { ErrorCode } from '../run.ts';
import { DshRows } from './dsh-rows.ts';
import { blocksOf, packedRows, usageOf } from './dsh-stream.ts';
import { callPartsOf } from '../../session/parts.ts';
import { eventsOf, loggedThreads, messageText } from './events.ts';
import type { Event, EventOf, Exportable, ExportedFile, Head } from './events.ts';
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

/** One thread as a version 0 log. */
class DshLog {
  readonly rows: DshRows;
  readonly id: string;
  readonly #run: Exportable;
  readonly #ids: Ids;
  readonly #thread: ThreadId;
  #retries = 0;
  #head: Head | undefined;
  readonly #callRows = new Map<string, number>();
  /** Rows that dsh writes after a step's messages and before its request. */
  #beforeRequest: ((exchange: Exchange) => void) | undefined;

  constructor(run: Exportable, ids: Ids, thread: ThreadId, cwd: string) {
    [this.#run, this.#ids, this.#thread] = [run, ids, thread];
    const { permission, threads } = run.session;
    const events = eventsOf(run, thread);
    const mainId = `session-${ids.uuid('session 0')}`;
    this.id = thread ? ids.uuid(`session ${thread}`) : mainId;
    const createdAt = events[0]?.timeMs ?? 0;
    const origin = thread ? { parentSession: mainId, origin: 'subagent' } : {};
    const depth = { delegationDepth: thread ? 1 : 0 };
    this.rows = new DshRows(
      { type: 'session', version: 0, id: this.id, createdAt, cwd, ...origin, ...depth },
      createdAt,
    );
    if (!thread) this.rows.add('permission/preset', { preset: permission.preset });
    this.rows.add('sandbox/mode', { mode: permission.sandbox });
    this.rows.add('approval/policy', { policy: thread ? 'never' : permission.approvalPolicy });
    const { startedBy } = at(threads, thread);
    if (startedBy !== undefined) this.#describeSubagent(startedBy);
    for (const event of events) this.#write(event);
  }

  #write(event: Event): void {
    if (event.type === 'prompt') this.#prompt(event);
    else if (event.type === 'injected') this.#message(event, { kind: 'plugin', plugin: 'agent-loop-lab' });
    else if (event.type === 'failure') this.#failure(event);
    else if (event.type === 'reply') this.#reply(event);
    else if (event.type === 'result') this.#result(event);
    else if (event.type === 'summary') this.#compaction(event);
    else {
      this.rows.endStep();
      this.rows.add('turn/end', { turn: this.rows.at.turn, reason: { kind: event.end, ...ENDS[event.end] } });
      this.rows.flush();
    }
  }

  #describeSubagent(startedBy: number): void {
    const result = eventsOf(this.#run, 0).find((event) => event.type === 'result' && event.id === startedBy);
    const label: unknown = result?.type === 'result' && Object(parsedArguments(result.part)).description;
    this.rows.add('subagent/descriptor', { version: 2, mode: 'one-shot', provider: 'spawn', label });
  }

  #prompt(event: EventOf<'prompt'>): void {
    this.rows.timeMs = event.timeMs;
    this.rows.at = { turn: this.rows.at.turn + 1, step: 0 };
    this.#retries = 0;
    const message = this.#userMessage(event.text, { kind: 'user' });
    this.rows.add('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [message] });
    this.rows.add('turn/start', { turn: this.rows.at.turn });
    this.rows.add('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] });
    this.rows.flush();
    this.rows.ensureStep(event.timeMs);
    const seq = this.rows.append('user/message', message);
    this.#beforeRequest = ({ model, contextWindow }) => {
      if (event.head === this.#head) return;
      const isFirst = !this.#head;
      this.#head = event.head;
      const header = { config: { provider: PROVIDER, model }, ...event.head };
      this.rows.add('request/header', { header, reason: isFirst ? 'initial' : 'change' });
      if (isFirst) this.rows.add('request/context', { provider: PROVIDER, model, contextWindow });
      if (isFirst && !this.#thread) this.#title(seq, message, model);
    };
  }

  #title(promptSeq: number, prompt: object, model: string | undefined): void {
    const { session, content } = this.#run;
    const system = session.threads.find(({ purpose }) => purpose === 'title')?.spans[0];
    if (!system) return;
    const [route, titleProvider, messageSeqs] = [{ provider: PROVIDER, model }, 'agent-loop-lab', [promptSeq]];
    this.rows.flush();
    const request = { system: messageText(this.#run, system.message), messages: [prompt], maxTokens: 64 };
    this.rows.add('session/title-llm-request', { titleProvider, messageSeqs, route, ...request });
    this.rows.flush();
    const source = { kind: 'provider', provider: titleProvider, model: route };
    this.rows.add('session/title', { title: content.title, messageSeqs, source });
  }

  #message({ text, timeMs }: EventOf<'injected'>, source: object): void {
    this.rows.ensureStep(timeMs);
    this.rows.append('user/message', this.#userMessage(text, source));
  }

  #send(exchange: Exchange): void {
    this.rows.ensureStep(exchange.startMs ?? this.rows.timeMs);
    this.#beforeRequest?.(exchange);
    this.#beforeRequest = undefined;
    if (this.#retries) {
      const retry = { retryId: this.#ids.uuid(`retry ${this.rows.seq}`), ...this.rows.at, retry: this.#retries };
      this.rows.add('llm/retry', { ...retry, delayMs: (exchange.startMs ?? 0) - this.rows.timeMs, failure: FAILURE });
      this.rows.timeMs = exchange.startMs ?? this.rows.timeMs;
      this.rows.add('llm/retry-started', retry);
    }
    this.rows.flush();
  }

  #failure({ attempt, timeMs }: EventOf<'failure'>): void {
    this.#send(attempt);
    this.#retries++;
    this.rows.timeMs = timeMs;
    this.rows.chunk({ type: 'finish', reason: { kind: 'error', failure: FAILURE } });
  }

  #reply({ request, parts, timeMs }: EventOf<'reply'>): void {
    this.#send(request);
    const [content, usage, firstSeq] = [blocksOf(parts), usageOf(request.usage), this.rows.seq];
    for (const { block, index, data, count, startMs, endMs } of packedRows(
      content,
      request.firstTokenMs ?? timeMs,
      timeMs,
    )) {
      this.rows.timeMs = startMs;
      this.rows.chunk({ type: 'block-start', index, blockType: block.type });
      this.rows.pack(`${block.type}-chunks`, data, count);
      this.rows.timeMs = endMs;
      this.rows.chunk({ type: 'block-end', index, block });
    }
    this.rows.timeMs = timeMs;
    this.rows.chunk({ type: 'usage', usage });
    this.rows.chunk({ type: 'finish', reason: { kind: callPartsOf(parts).length ? 'tool-calls' : 'stop' } });
    const source = { kind: 'model', provider: PROVIDER, model: request.model };
    const message = { role: 'assistant', content, source, id: this.#ids.uuid(this.#rowName) };
    const chunks = Array.from({ length: this.rows.seq - firstSeq }, (_, index) => firstSeq + index);
    this.rows.append('assistant/message', { ...this.rows.at, message, usage }, chunks);
    for (const block of content) {
      if (block.type !== 'tool-call') continue;
      const data = { ...this.rows.at, callId: block.id, name: block.name, arguments: block.arguments };
      this.#callRows.set(block.id, this.rows.add('tool/call', data));
    }
    if (callPartsOf(parts).length) this.rows.flush();
    [this.rows.step, this.#retries] = ['replied', 0];
  }

  #result({ id, call, part, text, timeMs }: EventOf<'result'>): void {
    const callId = part.id;
    const question = this.#ids.uuid(`approval ${id}`);
    if (call.approval) this.rows.add('approval/asked', { id: question, toolName: call.name, callId });
    this.rows.timeMs = timeMs;
    const outcome = call.approval === 'allowed' ? 'allowed-once' : call.approval;
    if (outcome) this.rows.add('approval/decided', { id: question, outcome });
    const content = [
      { type: 'tool-result', toolCallId: callId, content: textBlocks(text), isError: call.outcome !== 'ok' },
    ];
    const message = { source: { kind: 'tool', callId }, content, role: 'user', id: this.#ids.uuid(this.#rowName) };
    const code = this.#run.errorCodes?.[id];
    const error = code && { name: ERROR_NAMES[code] ?? (code.startsWith('FS_') ? 'FsError' : 'Error'), code };
    this.rows.append('tool/result', { ...this.rows.at, message, error }, [this.#callRows.get(callId) ?? 0]);
  }

  #compaction({ text, written, request, timeMs }: EventOf<'summary'>): void {
    const commandId = `cmd-${this.#ids.hex(this.#rowName, 8)}-1`;
    const ids = { compactionId: this.#ids.uuid(this.#rowName), sourceCommandId: commandId };
    const shadowedSeqs = this.rows.surface;
    const range = { start: shadowedSeqs[0], end: shadowedSeqs.at(-1) };
    this.rows.timeMs = request.startMs ?? timeMs;
    this.rows.add('command/run', { commandId, name: 'compact', args: '', source: { kind: 'user' } });
    const start = this.rows.add('compaction/start', { ...ids, turn: null });
    this.rows.flush();
    this.rows.timeMs = timeMs;
    const billing = { provider: PROVIDER, model: request.model, usage: usageOf(request.usage) };
    const data = { ...ids, summary: textBlocks(written), shadowedRange: range, shadowedSeqs, ...billing };
    const summary = this.rows.add('compaction/summary', data);
    const message = this.#userMessage(text, { kind: 'plugin', plugin: 'compact', ...ids });
    const surface = { sourceEventSeqs: [start, summary, ...shadowedSeqs], surfaceOp: { op: 'replace', ...range } };
    this.rows.surface = [this.rows.add('user/message', message, surface)];
    this.rows.add('compaction/end', { ...ids, turn: null });
    this.rows.add('command/done', { commandId, kind: 'success', sourceEventSeq: summary });
    this.rows.flush();
  }

  get #rowName(): string {
    return `row ${this.#thread} ${this.rows.seq}`;
  }

  #userMessage(text: string, source: object): object {
    return { content: textBlocks(text), source, role: 'user', id: this.#ids.uuid(`message ${this.#rowName}`) };
  }
}

/** dsh's version 0 log, and one more for each subagent. */
export function exportDsh(run: Exportable, cwd: string): ExportedFile[] {
  const ids = new Ids(run);
  return loggedThreads(run).map((thread) => {
    const { id, rows } = new DshLog(run, ids, thread, cwd);
    const { batches } = rows;
    return { path: thread ? `subagents/${id}/session.jsonl` : 'session.jsonl', text: batches.join(''), batches };
  });
}
