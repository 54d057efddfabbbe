import { at } from '../../session/lookup.ts';
import { argumentsText } from '../../session/tokens.ts';
import type { CallId, Recording, Request, ThreadId } from '../../session/types.ts';
import { ESTIMATE_MARK, inputOf } from '../../session/usage.ts';
import {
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

/** The release whose lines these follow. */
const VERSION = '0.114.0';

const messageItem = (role: string, text: string) => ({
  type: 'message',
  role,
  content: [{ type: role === 'assistant' ? 'output_text' : 'input_text', text }],
});

/** Codex counts cached input inside the input. */
const usageOf = (input: number, cached: number, output: number) => ({
  input_tokens: input,
  cached_input_tokens: cached,
  output_tokens: output,
  reasoning_output_tokens: 0,
  total_tokens: input + output,
  ...ESTIMATE_MARK,
});

const threadId = (ids: Ids, thread: ThreadId): string => ids.uuid(`thread ${thread}`);

/** One thread as a rollout. */
class Rollout {
  readonly lines: object[] = [];
  readonly path: string;
  readonly #recording: Recording;
  readonly #ids: Ids;
  readonly #turnContext: object;
  #timeMs: number;
  #turnId = '';
  #total = usageOf(0, 0, 0);
  #tokenCount: object | undefined;
  #lastAnswer: string | null = null;

  constructor(recording: Recording, ids: Ids, thread: ThreadId, cwd: string) {
    const { threads, permission } = recording.session;
    const events = eventsOf(recording, thread);
    const id = threadId(ids, thread);
    const [first] = events;
    this.#recording = recording;
    this.#ids = ids;
    this.#timeMs = first?.timeMs ?? 0;
    const timestamp = isoTime(this.#timeMs);
    this.path = `rollout-${timestamp.slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`;
    const model = at(threads, thread).requests[0]?.model;
    const approval_policy = thread ? 'never' : 'on-request';
    this.#turnContext = { cwd, approval_policy, sandbox_policy: { type: permission.sandbox }, model };
    const parent = { parent_thread_id: threadId(ids, 0) };
    this.#line('session_meta', {
      id,
      timestamp,
      cwd,
      originator: 'codex_cli_rs',
      cli_version: VERSION,
      ...(thread ? { ...parent, source: { subagent: { thread_spawn: { ...parent, depth: 1 } } } } : { source: 'cli' }),
      model_provider: 'openai',
      base_instructions: { text: first?.type === 'prompt' ? first.head.system : '' },
    });
    for (const event of events) this.#write(event);
  }

  #write(event: Event): void {
    this.#timeMs = event.timeMs;
    if (event.type === 'prompt') this.#prompt(event);
    else if (event.type === 'injected') this.#line('response_item', messageItem('developer', event.text));
    else if (event.type === 'reply') this.#reply(event);
    else if (event.type === 'result') this.#result(event);
    else if (event.type === 'summary') {
      this.#count(event.request);
      this.#line('compacted', { message: event.text, replacement_history: [messageItem('user', event.text)] });
      this.#line('event_msg', { type: 'context_compacted' });
    } else if (event.type === 'end') {
      const ending =
        event.end === 'aborted'
          ? { type: 'turn_aborted', reason: 'interrupted' }
          : { type: 'task_complete', last_agent_message: this.#lastAnswer };
      this.#line('event_msg', { ...ending, turn_id: this.#turnId });
    }
  }

  #prompt({ text }: EventOf<'prompt'>): void {
    this.#turnId = this.#ids.uuid(`turn ${this.path} ${this.lines.length}`);
    this.#lastAnswer = null;
    this.#line('event_msg', { type: 'task_started', turn_id: this.#turnId });
    this.#line('turn_context', { turn_id: this.#turnId, ...this.#turnContext });
    this.#line('response_item', messageItem('user', text));
    this.#line('event_msg', { type: 'user_message', message: text, images: [] });
  }

  #reply({ request, parts, calls }: EventOf<'reply'>): void {
    // This release writes the count of the request before once more, as the next one leaves.
    this.#line('event_msg', this.#tokenCount ?? { type: 'token_count', info: null });
    const unwritten = [...calls];
    const phase = calls.length ? 'commentary' : 'final_answer';
    for (const part of parts) {
      if (part.type === 'thinking') {
        const summary = [{ type: 'summary_text', text: part.text }];
        this.#line('response_item', { type: 'reasoning', summary, content: null, encrypted_content: null });
      } else if (part.type === 'text') {
        this.#lastAnswer = part.text;
        this.#line('event_msg', { type: 'agent_message', message: part.text, phase });
        this.#line('response_item', { ...messageItem('assistant', part.text), phase });
      } else if (part.type === 'call') {
        const call = {
          name: part.name,
          arguments: argumentsText(part.arguments),
          call_id: this.#callId(unwritten.shift()),
        };
        this.#line('response_item', { type: 'function_call', ...call });
      }
    }
    this.#count(request);
  }

  #result({ id, text }: EventOf<'result'>): void {
    const call_id = this.#callId(id);
    const subagent = subagentOf(this.#recording, id);
    if (subagent >= 0) {
      this.#line('event_msg', {
        type: 'collab_agent_spawn_end',
        call_id,
        new_thread_id: threadId(this.#ids, subagent),
      });
    }
    this.#line('response_item', { type: 'function_call_output', call_id, output: text });
  }

  #count({ usage, contextWindow }: Request): void {
    const last = usageOf(inputOf(usage) ?? 0, usage?.cacheRead ?? 0, usage?.output ?? 0);
    const plus = (key: keyof typeof last & `${string}_tokens`) => this.#total[key] + last[key];
    this.#total = usageOf(plus('input_tokens'), plus('cached_input_tokens'), plus('output_tokens'));
    const info = { total_token_usage: this.#total, last_token_usage: last, model_context_window: contextWindow };
    this.#tokenCount = { type: 'token_count', info };
    this.#line('event_msg', this.#tokenCount);
  }

  #callId(call: CallId | undefined): string {
    return `call_${this.#ids.hex(`call ${call}`, 24)}`;
  }

  #line(type: string, payload: object): void {
    this.lines.push({ timestamp: isoTime(this.#timeMs), type, payload });
  }
}

/** A Codex rollout, and one more for each subagent. The calls are to this harness's tools, not to Codex's own. */
export function exportCodex(recording: Recording, cwd: string): ExportedFile[] {
  const ids = new Ids(recording);
  return loggedThreads(recording).map((thread) => {
    const { path, lines } = new Rollout(recording, ids, thread, cwd);
    return { path, text: jsonLines(lines) };
  });
}
