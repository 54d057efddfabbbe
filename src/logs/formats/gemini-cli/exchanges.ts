import type { Part } from '#session/types.ts';
import { firstText } from '../common/content.ts';
import { verdictOf } from '../common/gemini.ts';
import type { Body, Line, ToolResult } from '../common/lines/types.ts';
import { isClientText, replyParts, resultName, type Message, type ToolCall } from './messages.ts';

const MADE_AT = /[-_](\d{13})[-_]/;
const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;

/**
 * Older versions add a reply that has only calls to the message before, and lose its usage. A call's id holds the time
 * at which the model wrote it, so one that was written after an earlier call had ended is from another request.
 */
function roundsOf(calls: readonly ToolCall[]): (readonly ToolCall[])[] {
  if (calls.length < 2) return [calls];
  const rounds: ToolCall[][] = [];
  calls.forEach((call, index) => {
    const before = calls[index - 1];
    const isLater = before?.result && Number(MADE_AT.exec(call.part.id)?.[1]) > (before.endMs ?? Infinity);
    if (!before || isLater) rounds.push([call]);
    else rounds.at(-1)?.push(call);
  });
  return rounds;
}

/** Turns the messages that really happened into lines, with each call and each result once. */
export class Exchanges {
  readonly lines: Line[] = [];
  /** Calls whose result has not been added. It may still come as a message of its own. */
  readonly #open = new Map<string, ToolCall>();
  readonly #answered = new Set<string>();
  /** The parts of the latest reply, until anything else is said. */
  #reply: Part[] | undefined;
  /** A slash command, which is a prompt only if the model answers it. */
  #command: Message | undefined;

  add(message: Message): void {
    const { id: name, role, parts, results, timeMs } = message;
    if (role === 'note' || role === 'error') return this.#note(message);
    if (message.isRequest) return this.#request(message);
    this.#reply = this.#command = undefined;
    if (results.length) {
      for (const result of results) if (!this.#answered.has(result.callId)) this.#result(result.callId, result, timeMs);
      return;
    }
    this.settle();
    if (role === 'model' || isClientText(message)) this.push({ type: 'injected', name, parts }, message);
    else if (SLASH_COMMAND.test(firstText(parts))) this.#command = message;
    else this.push({ type: 'prompt', name, parts }, message);
  }

  push(body: Body, { id, timeMs }: { readonly id?: string; readonly timeMs: number | undefined }): void {
    this.lines.push({ id, timeMs, bodies: [body] });
  }

  /** Adds the results that only their calls hold. */
  settle(): void {
    for (const [callId, { result, endMs }] of this.#open) if (result) this.#result(callId, result, endMs);
    this.#open.clear();
  }

  #note(message: Message): void {
    const text = firstText(message.parts);
    if (text.startsWith('[API Error')) this.push({ type: 'failure', exchange: {}, ending: 'error' }, message);
    else if (/^(?:Request cancelled|User cancelled the request)\./.test(text)) {
      this.push({ type: 'end', ending: 'aborted' }, message);
    }
  }

  #request(message: Message): void {
    const { id: name, usage, model } = message;
    const command = this.#command;
    if (command) this.push({ type: 'prompt', name: command.id, parts: command.parts }, command);
    this.#command = undefined;
    if (!usage && this.#joins(message)) return;
    roundsOf(message.calls).forEach((calls, round) => {
      const first = calls[0]?.part.id ?? '';
      const parts = round ? calls.map(({ part }) => part) : replyParts(message, calls).slice();
      const stamp = round ? { id: first, timeMs: Number(MADE_AT.exec(first)?.[1]) } : message;
      this.settle();
      this.#answered.clear();
      this.push({ type: 'reply', name, parts, exchange: { usage: round ? undefined : usage, model } }, stamp);
      for (const call of calls) this.#open.set(call.part.id, call);
      this.#reply = parts;
    });
  }

  /** Calls get a message of their own if a note or a thought came between them and their reply. */
  #joins({ parts, calls }: Message): boolean {
    const isSameReply = !this.#open.size || calls.every(({ part }) => this.#open.has(part.id));
    if (!this.#reply || !calls.length || !isSameReply || firstText(parts)) return false;
    for (const call of calls) {
      if (!this.#open.has(call.part.id)) this.#reply.push(call.part);
      this.#open.set(call.part.id, call);
    }
    return true;
  }

  #result(callId: string, result: ToolResult, timeMs: number | undefined): void {
    const call = this.#open.get(callId);
    this.#open.delete(callId);
    this.#answered.add(callId);
    const { outcome, approval } = verdictOf(result, call?.status);
    const agents = call?.agentId ? [call.agentId] : undefined;
    const endMs = (call?.result && call.endMs) ?? timeMs;
    const body: Body = {
      type: 'result',
      name: resultName(callId),
      callId,
      parts: result.parts,
      outcome,
      approval,
      agents,
    };
    this.push(body, { id: callId, timeMs: endMs });
    // A subagent ends with this call, whose result is never sent.
    if (call?.part.name === 'complete_task') this.push({ type: 'end', ending: 'completed' }, { timeMs: endMs });
  }
}
