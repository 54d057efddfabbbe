import { at } from '../../session/lookup.ts';
import type { Exchange, ThreadId } from '../../session/types.ts';
import type { ErrorCode } from '../run.ts';
import { parsedArguments } from '../tools/json.ts';
import { blocksOf, packedRows, usageOf } from './dsh-stream.ts';
import { callPartsOf, eventsOf, jsonLines, textOf } from './events.ts';
import type { Event, EventOf, Exportable, ExportedFile, Head } from './events.ts';
import { Ids } from './ids.ts';

export interface DshFile extends ExportedFile {
  /** The text in the pieces that dsh would append at once. On disk each is one zstd frame. */
  readonly batches: readonly string[];
}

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
  readonly batches: string[] = [];
  readonly id: string;
  readonly #run: Exportable;
  readonly #ids: Ids;
  readonly #thread: ThreadId;
  #rows: object[] = [];
  #seq = 0;
  #timeMs = 0;
  #at = { turn: 0, step: 0 };
  #isInStep = false;
  /** A step is over once its reply and results are in, but dsh writes its end only then. */
  #hasReplied = false;
  #retries = 0;
  #head: Head | undefined;
  /** The rows that make up the history. */
  #surface: number[] = [];
  readonly #callRows = new Map<string, number>();
  /** Rows that dsh writes after a step's messages and before its request. */
  #beforeRequest: ((exchange: Exchange) => void) | undefined;

  constructor(run: Exportable, ids: Ids, thread: ThreadId, cwd: string) {
    [this.#run, this.#ids, this.#thread] = [run, ids, thread];
    const { permission, threads } = run.session;
    const events = eventsOf(run, thread);
    const mainId = `session-${ids.uuid('session 0')}`;
    this.id = thread ? ids.uuid(`session ${thread}`) : mainId;
    this.#timeMs = events[0]?.timeMs ?? 0;
    const origin = thread ? { parentSession: mainId, origin: 'subagent' } : {};
    const depth = { delegationDepth: thread ? 1 : 0 };
    this.#rows.push({ type: 'session', version: 0, id: this.id, createdAt: this.#timeMs, cwd, ...origin, ...depth });
    this.#flush();
    if (!thread) this.#row('permission/preset', { preset: permission.preset });
    this.#row('sandbox/mode', { mode: permission.sandbox });
    this.#row('approval/policy', { policy: thread ? 'never' : permission.approvalPolicy });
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
      this.#endStep();
      this.#row('turn/end', { turn: this.#at.turn, reason: { kind: event.end, ...ENDS[event.end] } });
      this.#flush();
    }
  }

  #describeSubagent(startedBy: number): void {
    const result = eventsOf(this.#run, 0).find((event) => event.type === 'result' && event.id === startedBy);
    const label: unknown = result?.type === 'result' && Object(parsedArguments(result.part.arguments)).description;
    this.#row('subagent/descriptor', { version: 2, mode: 'one-shot', provider: 'spawn', label });
  }

  #prompt(event: EventOf<'prompt'>): void {
    this.#timeMs = event.timeMs;
    this.#at = { turn: this.#at.turn + 1, step: 0 };
    const message = this.#userMessage(event.text, { kind: 'user' });
    this.#row('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [message] });
    this.#row('turn/start', { turn: this.#at.turn });
    this.#row('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] });
    this.#flush();
    this.#beginStep(event.timeMs);
    const seq = this.#append('user/message', message);
    this.#beforeRequest = ({ model, contextWindow }) => {
      if (event.head === this.#head) return;
      const isFirst = !this.#head;
      this.#head = event.head;
      const header = { config: { provider: PROVIDER, model }, ...event.head };
      this.#row('request/header', { header, reason: isFirst ? 'initial' : 'change' });
      if (isFirst) this.#row('request/context', { provider: PROVIDER, model, contextWindow });
      if (isFirst && !this.#thread) this.#title(seq, message, model);
    };
  }

  #title(promptSeq: number, prompt: object, model: string | undefined): void {
    const { session, content } = this.#run;
    const system = session.threads.find(({ purpose }) => purpose === 'title')?.spans[0];
    if (!system) return;
    const [route, titleProvider, messageSeqs] = [{ provider: PROVIDER, model }, 'agent-loop-lab', [promptSeq]];
    this.#flush();
    const request = { system: textOf(this.#run, system.message), messages: [prompt], maxTokens: 64 };
    this.#row('session/title-llm-request', { titleProvider, messageSeqs, route, ...request });
    this.#flush();
    const source = { kind: 'provider', provider: titleProvider, model: route };
    this.#row('session/title', { title: content.title, messageSeqs, source });
  }

  #message({ text, timeMs }: EventOf<'injected'>, source: object): void {
    this.#beginStep(timeMs);
    this.#append('user/message', this.#userMessage(text, source));
  }

  #send(exchange: Exchange): void {
    this.#beginStep(exchange.startMs ?? this.#timeMs);
    this.#beforeRequest?.(exchange);
    this.#beforeRequest = undefined;
    if (this.#retries) {
      const retry = { retryId: this.#ids.uuid(`retry ${this.#seq}`), ...this.#at, retry: this.#retries };
      this.#row('llm/retry', { ...retry, delayMs: (exchange.startMs ?? 0) - this.#timeMs, failure: FAILURE });
      this.#timeMs = exchange.startMs ?? this.#timeMs;
      this.#row('llm/retry-started', retry);
    }
    this.#flush();
  }

  #failure({ attempt, timeMs }: EventOf<'failure'>): void {
    this.#send(attempt);
    this.#retries++;
    this.#timeMs = timeMs;
    this.#chunk({ type: 'finish', reason: { kind: 'error', failure: FAILURE } });
  }

  #reply({ request, parts, timeMs }: EventOf<'reply'>): void {
    this.#send(request);
    const [content, usage, firstSeq] = [blocksOf(parts), usageOf(request.usage), this.#seq];
    for (const { block, index, data, count, startMs, endMs } of packedRows(
      content,
      request.firstTokenMs ?? timeMs,
      timeMs,
    )) {
      this.#timeMs = startMs;
      this.#chunk({ type: 'block-start', index, blockType: block.type });
      this.#rows.push({
        type: `${block.type}-chunks`,
        seq0: this.#seq,
        time0: startMs,
        data: { ...this.#at, ...data },
      });
      this.#seq += count;
      this.#timeMs = endMs;
      this.#chunk({ type: 'block-end', index, block });
    }
    this.#timeMs = timeMs;
    this.#chunk({ type: 'usage', usage });
    this.#chunk({ type: 'finish', reason: { kind: callPartsOf(parts).length ? 'tool-calls' : 'stop' } });
    const source = { kind: 'model', provider: PROVIDER, model: request.model };
    const message = { role: 'assistant', content, source, id: this.#ids.uuid(this.#rowName) };
    const chunks = Array.from({ length: this.#seq - firstSeq }, (_, index) => firstSeq + index);
    this.#append('assistant/message', { ...this.#at, message, usage }, chunks);
    for (const block of content) {
      if (block.type !== 'tool-call') continue;
      const data = { ...this.#at, callId: block.id, name: block.name, arguments: block.arguments };
      this.#callRows.set(block.id, this.#row('tool/call', data));
    }
    if (callPartsOf(parts).length) this.#flush();
    this.#hasReplied = true;
  }

  #result({ id, call, part, text, timeMs }: EventOf<'result'>): void {
    const callId = part.id;
    const question = this.#ids.uuid(`approval ${id}`);
    if (call.approval) this.#row('approval/asked', { id: question, toolName: call.name, callId });
    this.#timeMs = timeMs;
    const outcome = call.approval === 'allowed' ? 'allowed-once' : call.approval;
    if (outcome) this.#row('approval/decided', { id: question, outcome });
    const content = [
      { type: 'tool-result', toolCallId: callId, content: textBlocks(text), isError: call.outcome !== 'ok' },
    ];
    const message = { source: { kind: 'tool', callId }, content, role: 'user', id: this.#ids.uuid(this.#rowName) };
    const code = this.#run.errorCodes?.[id];
    const error = code && { name: ERROR_NAMES[code] ?? (code.startsWith('FS_') ? 'FsError' : 'Error'), code };
    this.#append('tool/result', { ...this.#at, message, error }, [this.#callRows.get(callId) ?? 0]);
  }

  #compaction({ text, written, request, timeMs }: EventOf<'summary'>): void {
    const commandId = `cmd-${this.#ids.hex(this.#rowName, 8)}-1`;
    const ids = { compactionId: this.#ids.uuid(this.#rowName), sourceCommandId: commandId };
    const shadowedSeqs = this.#surface;
    const range = { start: shadowedSeqs[0], end: shadowedSeqs.at(-1) };
    this.#timeMs = request.startMs ?? timeMs;
    this.#row('command/run', { commandId, name: 'compact', args: '', source: { kind: 'user' } });
    const start = this.#row('compaction/start', { ...ids, turn: null });
    this.#flush();
    this.#timeMs = timeMs;
    const billing = { provider: PROVIDER, model: request.model, usage: usageOf(request.usage) };
    const data = { ...ids, summary: textBlocks(written), shadowedRange: range, shadowedSeqs, ...billing };
    const summary = this.#row('compaction/summary', data);
    const message = this.#userMessage(text, { kind: 'plugin', plugin: 'compact', ...ids });
    const surface = { sourceEventSeqs: [start, summary, ...shadowedSeqs], surfaceOp: { op: 'replace', ...range } };
    this.#surface = [this.#row('user/message', message, surface)];
    this.#row('compaction/end', { ...ids, turn: null });
    this.#row('command/done', { commandId, kind: 'success', sourceEventSeq: summary });
    this.#flush();
  }

  #beginStep(timeMs: number): void {
    if (this.#isInStep && !this.#hasReplied) return;
    this.#endStep();
    this.#flush();
    [this.#isInStep, this.#timeMs, this.#at] = [true, timeMs, { ...this.#at, step: this.#at.step + 1 }];
    this.#row('step/start', this.#at);
  }

  #endStep(): void {
    if (this.#isInStep) this.#row('step/end', this.#at);
    [this.#isInStep, this.#hasReplied, this.#retries] = [false, false, 0];
  }

  get #rowName(): string {
    return `row ${this.#thread} ${this.#seq}`;
  }

  #userMessage(text: string, source: object): object {
    return { content: textBlocks(text), source, role: 'user', id: this.#ids.uuid(`message ${this.#rowName}`) };
  }

  #chunk(chunk: object): void {
    this.#row('assistant/chunk', { ...this.#at, chunk });
  }

  #append(type: string, data: object, sourceEventSeqs?: number[]): number {
    this.#surface.push(this.#seq);
    return this.#row(type, data, { sourceEventSeqs, surfaceOp: 'append' });
  }

  #row(type: string, data: object, more: object = {}): number {
    this.#rows.push({ type, seq: this.#seq, time: this.#timeMs, data, ...more });
    return this.#seq++;
  }

  #flush(): void {
    if (this.#rows.length) this.batches.push(jsonLines(this.#rows));
    this.#rows = [];
  }
}

/** dsh's version 0 log, and one more for each subagent. */
export function exportDsh(run: Exportable, cwd: string): DshFile[] {
  const ids = new Ids(run);
  return run.session.threads.flatMap(({ role }, thread) => {
    if (role === 'auxiliary') return [];
    const { id, batches } = new DshLog(run, ids, thread, cwd);
    return [{ path: thread ? `subagents/${id}/session.jsonl` : 'session.jsonl', text: batches.join(''), batches }];
  });
}
