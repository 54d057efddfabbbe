import { parsedArguments } from '../../session/arguments.ts';
import type { CallId, Part, Recording, ThreadId, Usage } from '../../session/types.ts';
import { ESTIMATE_MARK, inputOf } from '../../session/usage.ts';
import {
  asReminder,
  eventsOf,
  isoTime,
  jsonLines,
  loggedThreads,
  subagentOf,
  type Event,
  type EventOf,
  type ExportedFile,
} from './events.ts';
import { Ids } from './ids.ts';

/** The release whose lines these follow. Like most, it logs neither the system prompt nor the tool definitions. */
const VERSION = '2.1.100';

const toolName = (name: string): string =>
  name === 'subagent' ? 'Agent' : name.replace(/^./, (letter) => letter.toUpperCase());

const usageOf = ({ uncachedInput = 0, cacheRead = 0, cacheWrite = 0, output = 0 }: Usage = {}) => ({
  input_tokens: uncachedInput,
  cache_creation_input_tokens: cacheWrite,
  cache_read_input_tokens: cacheRead,
  output_tokens: output,
  service_tier: 'standard',
  cache_creation: { ephemeral_1h_input_tokens: 0, ephemeral_5m_input_tokens: cacheWrite },
  ...ESTIMATE_MARK,
});

/** One thread as a transcript. */
class Transcript {
  readonly lines: object[] = [];
  readonly #recording: Recording;
  readonly #ids: Ids;
  readonly #thread: ThreadId;
  readonly #common: object;
  #parentUuid: string | null = null;

  constructor(recording: Recording, ids: Ids, thread: ThreadId, cwd: string) {
    [this.#recording, this.#ids, this.#thread] = [recording, ids, thread];
    const agent = thread ? { agentId: agentId(ids, thread) } : {};
    this.#common = {
      ...agent,
      userType: 'external',
      entrypoint: 'cli',
      cwd,
      sessionId: ids.uuid('session'),
      version: VERSION,
    };
    for (const event of eventsOf(recording, thread)) this.#write(event);
  }

  #write(event: Event): void {
    const { timeMs } = event;
    if (event.type === 'prompt') this.#user(timeMs, event.text, { permissionMode: 'acceptEdits' });
    else if (event.type === 'injected') {
      this.#user(timeMs, asReminder(event.text), { isMeta: true });
    } else if (event.type === 'reply') this.#reply(event);
    else if (event.type === 'result') this.#result(event);
    else if (event.type === 'summary') this.#compaction(event);
    else if (event.type === 'failure') this.#line(timeMs, { type: 'system', subtype: 'api_error', level: 'error' });
    else if (event.end === 'aborted') this.#user(timeMs, [{ type: 'text', text: '[Request interrupted by user]' }]);
  }

  /** One line for each block, and every line repeats the usage. */
  #reply({ request, parts, calls, timeMs }: EventOf<'reply'>): void {
    const unwritten = [...calls];
    const suffix = this.#ids.hex(`reply ${request.reply}`, 22);
    const firstMs = request.firstTokenMs ?? timeMs;
    parts.forEach((part, index) => {
      const message = {
        id: `msg_01${suffix}`,
        type: 'message',
        role: 'assistant',
        model: request.model,
        content: [this.#block(part, unwritten)],
        stop_reason: calls.length ? 'tool_use' : 'end_turn',
        stop_sequence: null,
        usage: usageOf(request.usage),
      };
      const doneMs = firstMs + Math.round(((timeMs - firstMs) * (index + 1)) / parts.length);
      this.#line(doneMs, { message, requestId: `req_01${suffix}`, type: 'assistant' });
    });
  }

  #block(part: Part, unwritten: CallId[]): object {
    if (part.type === 'thinking') return { type: 'thinking', thinking: part.text, signature: '' };
    if (part.type !== 'call') return part;
    const given = parsedArguments(part);
    const input = (typeof given === 'object' && given) || {};
    return { type: 'tool_use', id: this.#toolUseId(unwritten.shift()), name: toolName(part.name), input };
  }

  #result({ id, call, text, timeMs }: EventOf<'result'>): void {
    const isError = call.outcome !== 'ok';
    const block = { tool_use_id: this.#toolUseId(id), type: 'tool_result', content: text, is_error: isError };
    const subagent = subagentOf(this.#recording, id);
    const link = subagent < 0 ? undefined : { status: 'completed', agentId: agentId(this.#ids, subagent) };
    const denial = call.approval === 'rejected' ? { toolDenialKind: 'user-rejected' } : {};
    this.#user(timeMs, [block], { toolUseResult: link ?? (isError ? text : undefined), ...denial });
  }

  /** The request that wrote the summary is not logged. */
  #compaction({ text, request, timeMs }: EventOf<'summary'>): void {
    const compactMetadata = { trigger: 'manual', preTokens: inputOf(request.usage) };
    const parents = { parentUuid: null, logicalParentUuid: this.#parentUuid };
    this.#line(timeMs, { ...parents, type: 'system', subtype: 'compact_boundary', level: 'info', compactMetadata });
    this.#user(timeMs, text, { isVisibleInTranscriptOnly: true, isCompactSummary: true });
  }

  #toolUseId(call: CallId | undefined): string {
    return `toolu_01${this.#ids.hex(`call ${call}`, 22)}`;
  }

  #user(timeMs: number, content: unknown, more: object = {}): void {
    this.#line(timeMs, { type: 'user', message: { role: 'user', content }, ...more });
  }

  #line(timeMs: number, fields: object): void {
    const uuid = this.#ids.uuid(`line ${this.#thread} ${this.lines.length}`);
    const chain = { parentUuid: this.#parentUuid, isSidechain: this.#thread !== 0 };
    this.lines.push({ ...chain, ...fields, uuid, timestamp: isoTime(timeMs), ...this.#common });
    this.#parentUuid = uuid;
  }
}

const agentId = (ids: Ids, thread: ThreadId): string => `a${ids.hex(`agent ${thread}`, 16)}`;

/** A Claude Code transcript, and one more for each subagent. */
export function exportClaudeCode(recording: Recording, cwd: string): ExportedFile[] {
  const ids = new Ids(recording);
  const name = ids.uuid('session');
  return loggedThreads(recording).map((thread) => {
    const path = thread ? `${name}/subagents/agent-${agentId(ids, thread)}.jsonl` : `${name}.jsonl`;
    return { path, text: jsonLines(new Transcript(recording, ids, thread, cwd).lines) };
  });
}
