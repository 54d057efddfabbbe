import { argumentsText } from '#session/arguments.ts';
import { at } from '#session/lookup.ts';
import type { CallId, Recording, Request, ThreadId } from '#session/types.ts';
import { ESTIMATE_MARK, inputOf } from '#session/usage.ts';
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

function rolloutOf(recording: Recording, ids: Ids, thread: ThreadId, cwd: string): ExportedFile {
  const { threads, permission } = recording.session;
  const events = eventsOf(recording, thread);
  const [first] = events;
  const id = threadId(ids, thread);
  let timeMs = first?.timeMs ?? 0;
  const timestamp = isoTime(timeMs);
  const path = `rollout-${timestamp.slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`;
  const model = at(threads, thread).requests[0]?.model;
  const approval_policy = thread ? 'never' : 'on-request';
  const turnContext = { cwd, approval_policy, sandbox_policy: { type: permission.sandbox }, model };
  const lines: object[] = [];
  let turnId = '';
  let total = usageOf(0, 0, 0);
  let tokenCount: object | undefined;
  let lastAnswer: string | null = null;

  function write(event: Event): void {
    timeMs = event.timeMs;
    if (event.type === 'prompt') writePrompt(event);
    else if (event.type === 'injected') line('response_item', messageItem('developer', event.text));
    else if (event.type === 'reply') writeReply(event);
    else if (event.type === 'result') writeResult(event);
    else if (event.type === 'summary') {
      writeCount(event.request);
      line('compacted', { message: event.text, replacement_history: [messageItem('user', event.text)] });
      line('event_msg', { type: 'context_compacted' });
    } else if (event.type === 'end') {
      const ending =
        event.end === 'aborted'
          ? { type: 'turn_aborted', reason: 'interrupted' }
          : { type: 'task_complete', last_agent_message: lastAnswer };
      line('event_msg', { ...ending, turn_id: turnId });
    }
  }

  function writePrompt({ text }: EventOf<'prompt'>): void {
    turnId = ids.uuid(`turn ${path} ${lines.length}`);
    lastAnswer = null;
    line('event_msg', { type: 'task_started', turn_id: turnId });
    line('turn_context', { turn_id: turnId, ...turnContext });
    line('response_item', messageItem('user', text));
    line('event_msg', { type: 'user_message', message: text, images: [] });
  }

  function writeReply({ request, parts, calls }: EventOf<'reply'>): void {
    // This release writes the count of the request before once more, as the next one leaves.
    line('event_msg', tokenCount ?? { type: 'token_count', info: null });
    const unwritten = [...calls];
    const phase = calls.length ? 'commentary' : 'final_answer';
    for (const part of parts) {
      if (part.type === 'thinking') {
        const summary = [{ type: 'summary_text', text: part.text }];
        line('response_item', { type: 'reasoning', summary, content: null, encrypted_content: null });
      } else if (part.type === 'text') {
        lastAnswer = part.text;
        line('event_msg', { type: 'agent_message', message: part.text, phase });
        line('response_item', { ...messageItem('assistant', part.text), phase });
      } else if (part.type === 'call') {
        const call = {
          name: part.name,
          arguments: argumentsText(part.arguments),
          call_id: callId(unwritten.shift()),
        };
        line('response_item', { type: 'function_call', ...call });
      }
    }
    writeCount(request);
  }

  function writeResult({ id, text }: EventOf<'result'>): void {
    const call_id = callId(id);
    const subagent = subagentOf(recording, id);
    if (subagent >= 0) {
      line('event_msg', {
        type: 'collab_agent_spawn_end',
        call_id,
        new_thread_id: threadId(ids, subagent),
      });
    }
    line('response_item', { type: 'function_call_output', call_id, output: text });
  }

  function writeCount({ usage, contextWindow }: Request): void {
    const last = usageOf(inputOf(usage) ?? 0, usage?.cacheRead ?? 0, usage?.output ?? 0);
    const plus = (key: keyof typeof last & `${string}_tokens`) => total[key] + last[key];
    total = usageOf(plus('input_tokens'), plus('cached_input_tokens'), plus('output_tokens'));
    const info = { total_token_usage: total, last_token_usage: last, model_context_window: contextWindow };
    tokenCount = { type: 'token_count', info };
    line('event_msg', tokenCount);
  }

  function callId(call: CallId | undefined): string {
    return `call_${ids.hex(`call ${call}`, 24)}`;
  }

  function line(type: string, payload: object): void {
    lines.push({ timestamp: isoTime(timeMs), type, payload });
  }

  const parent = { parent_thread_id: threadId(ids, 0) };
  line('session_meta', {
    id,
    timestamp,
    cwd,
    originator: 'codex_cli_rs',
    cli_version: VERSION,
    ...(thread ? { ...parent, source: { subagent: { thread_spawn: { ...parent, depth: 1 } } } } : { source: 'cli' }),
    model_provider: 'openai',
    base_instructions: { text: first?.type === 'prompt' ? first.head.system : '' },
  });
  events.forEach(write);
  return { path, text: jsonLines(lines) };
}

/** A Codex rollout, and one more for each subagent. The calls are to this harness's tools, not to Codex's own. */
export function exportCodex(recording: Recording, cwd: string): ExportedFile[] {
  const ids = new Ids(recording);
  return loggedThreads(recording).map((thread) => rolloutOf(recording, ids, thread, cwd));
}
