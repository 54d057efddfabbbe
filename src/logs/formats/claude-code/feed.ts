import { callPartsOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { Exchange, MessageKind, Part, TurnEnd } from '#session/types.ts';
import { addAuxiliary, addExtras } from '../common/auxiliary.ts';
import type { Assembly } from '../common/families.ts';
import { addPrompt, hasInterruption } from '../common/injected.ts';
import { Branches } from './branches.ts';
import { copiedLines, type IsCopy } from './copies.ts';
import { isOwnAttempt, outcomeOf, type Attempt, type ReplyLine, type Line, type Results } from './lines.ts';
import { sequelOf } from './look-ahead.ts';
import { responsesOf, type Response } from './responses.ts';
import type { TextType } from './text-types.ts';
import { withoutResumeTimes } from './times.ts';

/** These run a slash command for the model, which is then logged as if a person had typed it. */
const COMMAND_TOOLS = new Set(['Skill', 'SlashCommand']);
/** Timers are never shorter than this, so a message that comes sooner after a reply is the harness's own follow-up. */
const SHORTEST_TIMER_MS = 60_000;

/** Feeds one transcript to a thread. */
export class Feeder {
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
  /** When a timer fired whose prompt is still to come. */
  #timerMs: number | undefined;
  #hasCalledCommand = false;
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
  feed(isCopy: IsCopy | undefined): { missing: number; inherits: boolean } {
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
        // Timers fire only while the agent is idle.
        if (body.marks) this.#ending ??= 'completed';
        if (body.marks === 'timer') this.#timerMs = timeMs;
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
      case 'command':
      case 'shell':
      case 'queued':
      case 'notification':
      case 'meta': {
        const starter = this.#starter(body.type, index, timeMs);
        if (starter === 'person') return this.#prompt(body.parts, timeMs);
        if (starter) this.#startTurn(timeMs);
        else if (body.type === 'queued') return this.#append('user', body.parts, timeMs);
        break;
      }
      case 'interruption':
        this.#end('aborted', timeMs);
        break;
      case 'retry':
        return this.#fail(timeMs);
      case 'api-error':
        // It does not prove that a request was sent: a missing login gives one too.
        thread.record('injected', body.parts, { timeMs });
        return this.#end('error', timeMs);
    }
    this.#append('injected', body.parts, timeMs);
  }

  /** Who started the turn, if this user-role line starts one. */
  #starter(type: TextType, index: number, timeMs = NaN): 'person' | 'harness' | undefined {
    if (timeMs - (this.#timerMs ?? NaN) < SHORTEST_TIMER_MS) return 'harness';
    if (type === 'prompt') return 'person';
    const isIdle = this.#ending !== undefined;
    if (!isIdle && (type !== 'command' || this.#hasCalledCommand)) return undefined;
    const isLate = timeMs - (this.#endMs ?? NaN) >= SHORTEST_TIMER_MS;
    if (type === 'meta' && !isLate) return undefined;
    const { reachesModel, wasExpanded } = sequelOf(this.#lines, index);
    if (type === 'command') return wasExpanded || (isIdle && reachesModel) ? 'person' : undefined;
    if (type === 'queued') return 'person';
    if (!reachesModel) return undefined;
    return type === 'shell' ? 'person' : 'harness';
  }

  #append(kind: MessageKind, parts: readonly Part[], timeMs: number | undefined): void {
    if (!parts.length) return;
    this.#branches.added(this.#thread.append(kind, parts, { timeMs }));
    this.#lastInputMs = timeMs;
  }

  #startTurn(timeMs: number | undefined): void {
    this.#settleAttempt();
    this.#thread.endTurn(this.#ending ?? 'continued', this.#endMs);
    this.#thread.startTurn(timeMs);
    this.#ending = undefined;
    this.#endMs = timeMs;
    this.#isModelNext = true;
    this.#hasFailed = this.#hasCalledCommand = false;
    this.#timerMs = undefined;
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

  #attempt(attempt: Attempt, { uuid, timeMs }: Line): void {
    const { shape, model, messagesSent } = attempt;
    const thread = this.#thread;
    const exchange = { model, messagesSent, startMs: timeMs };
    const isAnswered = this.#answered.has(uuid);
    if (!isAnswered && !isOwnAttempt(attempt)) {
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

    const calls = callPartsOf(parts);
    for (const call of calls) spawns.expect(thread, call);
    this.#hasCalledCommand = calls.some(({ name }) => COMMAND_TOOLS.has(name));
    const isOver = stopReason === 'end_turn' || (!calls.length && stopReason !== 'tool_use');
    this.#ending = isOver ? (stopReason === 'max_tokens' ? 'max-tokens' : 'completed') : undefined;
    this.#endMs = endMs;
    this.#lastInputMs = endMs;
    this.#isModelNext = this.#hasFailed = false;
    this.#timerMs = undefined;
    if (!thread.inheriting) addExtras(builder, response.extras, { model, endMs });
  }

  /** A call can start as soon as its own line is written, before the response ends. */
  #block({ parts, results }: ReplyLine, timeMs: number | undefined): void {
    const thread = this.#thread;
    for (const part of parts) if (part.type === 'call') thread.updateCall(part.id, { startMs: timeMs });
    for (const result of results ?? []) {
      this.#branches.added(thread.result(result.id, result.parts, outcomeOf(result), { timeMs }));
    }
  }

  #results({ results, parts, decision, agentId, runId }: Results, timeMs: number | undefined): void {
    const thread = this.#thread;
    const { spawns } = this.#assembly;
    for (const result of results) {
      if (decision.approval) thread.updateCall(result.id, { approval: decision.approval });
      if (agentId) spawns.started(thread, result.id, agentId);
      if (runId) spawns.alias(thread, result.id, runId);
      // A subagent that the person stopped had been working until then.
      if (result.isError && hasInterruption(result.parts)) spawns.settle(thread, result.id, true);
      this.#branches.added(thread.result(result.id, result.parts, outcomeOf(result, decision), { timeMs }));
    }
    this.#append('injected', parts, timeMs);
    this.#lastInputMs = timeMs;
    this.#isModelNext = true;
    if (!this.#ending) this.#endMs = timeMs;
  }
}
