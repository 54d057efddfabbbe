import type { ThreadBuilder } from '../../../session/thread-builder.ts';
import type { Exchange, MessageKind, Part, TurnEnd } from '../../../session/types.ts';
import { addAuxiliary, addExtras } from '../common/auxiliary.ts';
import type { Assembly } from '../common/families.ts';
import { addPrompt } from '../common/injected.ts';
import { row, string } from '../common/json.ts';
import { Branches } from './branches.ts';
import { copiedLines, type IsCopy } from './copies.ts';
import { outcomeOf, type Attempt, type Block, type Line, type Results } from './lines.ts';
import { reachesModel } from './look-ahead.ts';
import { responsesOf, type Response } from './responses.ts';
import { withoutResumeTimes } from './times.ts';

const SPAWNING_TOOLS = new Set(['Task', 'Agent']);
/** The `querySource` of a conversation's own requests. Any other is the harness asking for itself. */
const OWN_SOURCE = /^(?:sdk|repl_main_thread|agent:)/;

/** Feeds one transcript to a thread. */
export class Player {
  readonly #lines: readonly Line[];
  readonly #thread: ThreadBuilder;
  readonly #assembly: Assembly;
  readonly #branches: Branches;
  readonly #responses: (Response | undefined)[];
  readonly #answered = new Set<string | undefined>();
  readonly #attempts = new Map<string | undefined, Exchange>();
  /** An attempt with no answer. It failed if the conversation goes on, and is pending if it does not. */
  #unanswered: Exchange | undefined;
  /** How the turn ends if nothing more comes. Claude Code writes no line for that. */
  #ending: TurnEnd | undefined = 'completed';
  #endMs: number | undefined;
  #isModelNext = false;
  #hasFailed = false;
  #lastInputMs: number | undefined;

  constructor(lines: readonly Line[], thread: ThreadBuilder, assembly: Assembly) {
    this.#lines = withoutResumeTimes(lines);
    this.#thread = thread;
    this.#assembly = assembly;
    this.#branches = new Branches(thread);
    this.#responses = responsesOf(this.#lines);
    for (const response of this.#responses) if (response?.attemptId) this.#answered.add(response.attemptId);
  }

  /** `missing` counts the lines that the chain of parents lacks, and `inherits` says whether any line was a copy. */
  play(isCopy: IsCopy | undefined): { missing: number; inherits: boolean } {
    const copied = isCopy ? copiedLines(this.#lines, this.#responses, isCopy) : [];
    const thread = this.#thread;
    const branches = this.#branches;
    this.#lines.forEach((line, index) => {
      const response = this.#responses[index];
      const isFirst = !response || response.first === line;
      thread.inheriting = copied[index] ?? false;
      // A subagent's first line can hang from the conversation that started it.
      if (index > 0 && isFirst && branches.enter(line)) thread.mark('rewind');
      if (response && isFirst) this.#response(response);
      this.#line(line, index);
      branches.leave(line);
    });
    if (this.#ending) thread.endTurn(this.#ending, this.#endMs);
    thread.pending = this.#isModelNext && !this.#ending;
    return { missing: branches.missing, inherits: copied.includes(true) };
  }

  #line(line: Line, index: number): void {
    const { body, timeMs } = line;
    const thread = this.#thread;
    switch (body.type) {
      case 'link':
        return;
      case 'block':
        return this.#block(body, timeMs);
      case 'results':
        return this.#results(body, timeMs);
      case 'attempt':
        return this.#attempt(body, line);
      case 'boundary':
        thread.mark('compaction');
        return this.#branches.compact(body.kept);
      case 'summary':
        this.#branches.added(thread.append('summary', body.parts, { timeMs }), true);
        return this.#branches.restoreKept();
      case 'prompt':
        return this.#prompt(body.parts, timeMs);
      case 'command':
        if (reachesModel(this.#lines, index)) return this.#prompt(body.parts, timeMs);
        break;
      case 'notification':
        if (this.#ending && reachesModel(this.#lines, index)) this.#startTurn(timeMs);
        break;
      case 'queued':
        return this.#append('user', body.parts, timeMs);
      case 'interruption':
        this.#end('aborted', timeMs);
        break;
      case 'retry':
        return this.#fail(timeMs);
      case 'api-error':
        // It does not prove that a request left: a missing login gives one too.

        thread.record('injected', body.parts, { timeMs });
        return this.#end('error', timeMs);
    }
    this.#append('injected', body.parts, timeMs);
  }

  #append(kind: MessageKind, parts: readonly Part[], timeMs: number | undefined): void {
    if (!parts.length) return;
    this.#branches.added(this.#thread.append(kind, parts, { timeMs }));
    this.#lastInputMs = timeMs;
  }

  #startTurn(timeMs: number | undefined): void {
    this.#settleAttempt();
    this.#thread.endTurn(this.#ending ?? 'interrupted', this.#endMs);
    this.#thread.startTurn(timeMs);
    this.#ending = undefined;
    this.#endMs = timeMs;
    this.#isModelNext = true;
    this.#hasFailed = false;
  }

  #end(ending: TurnEnd, timeMs: number | undefined): void {
    this.#settleAttempt();
    this.#ending = ending;
    this.#endMs = timeMs;
  }

  #prompt(parts: readonly Part[], timeMs: number | undefined): void {
    this.#startTurn(timeMs);
    for (const message of addPrompt(this.#thread, parts, timeMs)) this.#branches.added(message, true);
    this.#lastInputMs = timeMs;
  }

  #attempt({ shape, model, source, messagesSent }: Attempt, { uuid, timeMs }: Line): void {
    const thread = this.#thread;
    const exchange = { model, messagesSent, startMs: timeMs };
    const isAnswered = this.#answered.has(uuid);
    if (!isAnswered && source && !OWN_SOURCE.test(source)) {
      if (!thread.inheriting) addAuxiliary(this.#assembly.builder, { purpose: 'other', exchange });
      return;
    }
    this.#settleAttempt();
    if (shape) for (const kind of ['system', 'tools'] as const) thread.setHead(kind, shape[kind], { timeMs });
    if (isAnswered) this.#attempts.set(uuid, exchange);
    else if (!thread.inheriting) this.#unanswered = exchange;
  }

  #settleAttempt(endMs?: number): void {
    if (!this.#unanswered) return;
    this.#thread.failedAttempt({ ...this.#unanswered, endMs });
    this.#unanswered = undefined;
    this.#hasFailed = true;
  }

  /** A retry line is an attempt of its own only in versions that do not log each attempt. */
  #fail(endMs: number | undefined): void {
    const logsAttempts = this.#hasFailed || this.#unanswered !== undefined;
    if (logsAttempts) this.#settleAttempt(endMs);
    else this.#thread.failedAttempt({ endMs });
  }

  #response(response: Response): void {
    const { parts, usage, model, endMs, stopReason, attemptId } = response;
    const thread = this.#thread;
    const { builder, spawns } = this.#assembly;
    // An answer that names no attempt answers the latest.
    const attempt = attemptId === undefined ? this.#unanswered : this.#attempts.get(attemptId);
    if (attemptId === undefined) this.#unanswered = undefined;
    this.#settleAttempt();
    this.#branches.restoreKept();
    const startMs = attempt?.startMs ?? this.#lastInputMs;
    this.#branches.added(thread.reply(parts, { usage, model, messagesSent: attempt?.messagesSent, startMs, endMs }));

    let hasCalls = false;
    for (const part of parts) {
      if (part.type !== 'call') continue;
      hasCalls = true;
      if (!SPAWNING_TOOLS.has(part.name)) continue;
      spawns.expect(thread, part.id, string(row(part.arguments).prompt));
      spawns.name(thread, part.id, part.id);
    }
    const isOver = stopReason === 'end_turn' || (!hasCalls && stopReason !== 'tool_use');
    this.#ending = isOver ? (stopReason === 'max_tokens' ? 'max-tokens' : 'completed') : undefined;
    this.#endMs = endMs;
    this.#lastInputMs = endMs;
    this.#isModelNext = false;
    this.#hasFailed = false;
    if (!thread.inheriting) addExtras(builder, response.extras, { model, endMs });
  }

  /** A call can start as soon as its own line is written, before the response ends. */
  #block({ parts, results }: Block, timeMs: number | undefined): void {
    const thread = this.#thread;
    for (const part of parts) if (part.type === 'call') thread.updateCall(part.id, { startMs: timeMs });
    for (const result of results ?? []) {
      this.#branches.added(thread.result(result.id, result.parts, outcomeOf(result), { timeMs }));
    }
  }

  #results({ results, parts, decision, agentId }: Results, timeMs: number | undefined): void {
    const thread = this.#thread;
    for (const result of results) {
      if (decision.approval) thread.updateCall(result.id, { approval: decision.approval });
      if (agentId) this.#assembly.spawns.name(thread, result.id, agentId);
      this.#branches.added(thread.result(result.id, result.parts, outcomeOf(result, decision), { timeMs }));
    }
    this.#append('injected', parts, timeMs);
    this.#lastInputMs = timeMs;
    this.#isModelNext = true;
    if (!this.#ending) this.#endMs = timeMs;
  }
}
