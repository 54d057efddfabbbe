import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { MessageKind, TurnEnd } from '#session/types.ts';
import { addAuxiliary } from '../auxiliary.ts';
import type { Assembly } from '../families.ts';
import { addPrompt } from '../injected.ts';
import { Trail } from './trail.ts';
import type { Body, Line, Reply, Text, ToolResult } from './types.ts';

const takesPart = ({ type }: Body): boolean => type !== 'auxiliary' && type !== 'end';
const isPromptOrRequest = ({ type }: Body): boolean => type === 'prompt' || type === 'reply' || type === 'failure';

/** Feeds one log's lines to a thread. */
export class Feeder {
  readonly #lines: readonly Line[];
  readonly #thread: ThreadBuilder;
  readonly #assembly: Assembly;
  readonly #trail: Trail;
  #position = 0;
  /** How far the search for the next prompt or request has come. */
  #ahead = 0;
  /** How the turn ends if nothing more comes, since these formats write no line for that. */
  #ending: TurnEnd | undefined = 'completed';
  #lastMs: number | undefined;
  #isModelNext = false;
  #model: string | undefined;

  constructor(lines: readonly Line[], thread: ThreadBuilder, assembly: Assembly) {
    this.#lines = lines;
    this.#thread = thread;
    this.#assembly = assembly;
    this.#trail = new Trail(lines, thread);
  }

  /** Returns the number of lines that the chain of parents lacks. */
  feed(isCopy: (line: Line) => boolean): number {
    const thread = this.#thread;
    this.#lines.forEach((line, position) => {
      this.#position = position;
      thread.inheriting = isCopy(line);
      this.#trail.follow(line, line.bodies.some(takesPart), () => {
        for (const body of line.bodies) this.#body(body, line.timeMs);
      });
    });
    if (this.#ending) thread.endTurn(this.#ending, this.#lastMs);
    thread.pending = this.#isModelNext && !this.#ending;
    return this.#trail.missing;
  }

  #body(body: Body, timeMs: number | undefined): void {
    const thread = this.#thread;
    const trail = this.#trail;
    switch (body.type) {
      case 'prompt':
        this.#startTurn(timeMs);
        this.#appendBefore(body, timeMs);
        for (const message of addPrompt(thread, body.parts, timeMs)) trail.added(message, body);
        return;
      case 'wake-up':
        if (this.#ending && this.#isAnswered()) this.#startTurn(timeMs);
        return this.#append('injected', body, timeMs);
      case 'steering':
        this.#appendBefore(body, timeMs);
        return this.#append('user', body, timeMs);
      case 'injected':
      case 'summary':
        return this.#append(body.type, body, timeMs);
      case 'reply':
        return this.#reply(body, timeMs);
      case 'result':
        return this.#result(body, body.endMs ?? timeMs);
      case 'call':
        return this.#call(body);
      case 'nested-call':
        return thread.nestedCall(body.parentId, body.part, timeMs);
      case 'failure':
        thread.failedAttempt({ endMs: timeMs, ...body.exchange });
        return this.#end(body.ending, timeMs);
      case 'end':
        return this.#ending ? undefined : this.#end(body.ending, timeMs);
      case 'head':
        thread.setHead('system', body.system, { timeMs });
        return thread.setHead('tools', body.tools, { timeMs });
      case 'auxiliary': {
        const exchange = { endMs: timeMs, ...body.exchange, model: body.exchange.model ?? this.#model };
        return thread.inheriting ? undefined : addAuxiliary(this.#assembly.builder, { ...body, exchange });
      }
      case 'compaction':
        thread.mark('compaction');
        return trail.compact(body.summary, this.#positionOf(body.keptFrom));
      case 'rewrite': {
        const hasCut = trail.rewrite(body.entries, body.isCompaction);
        if (body.isCompaction || hasCut) thread.mark(body.isCompaction ? 'compaction' : 'prune');
        return;
      }
      case 'edit':
        if (trail.edit(body.changes) && body.mark) thread.mark(body.mark);
    }
  }

  /** Of an earlier line, or else of this one. */
  #positionOf(id: string | undefined): number {
    for (let position = this.#position; id !== undefined && position >= 0; position--) {
      if (this.#lines[position]?.id === id) return position;
    }
    return this.#position;
  }

  /** Whether a request comes before the next prompt. */
  #isAnswered(): boolean {
    this.#ahead = Math.max(this.#ahead, this.#position);
    for (let line; (line = this.#lines[this.#ahead]); this.#ahead++) {
      const next = line.bodies.find(isPromptOrRequest);
      if (next) return next.type !== 'prompt';
    }
    return false;
  }

  #append(kind: MessageKind, text: Text, timeMs: number | undefined): void {
    if (text.parts.length) this.#trail.added(this.#thread.append(kind, text.parts, { timeMs }), text);
  }

  #appendBefore({ before }: Text, timeMs: number | undefined): void {
    if (before) this.#append('injected', { type: 'injected', parts: before }, timeMs);
  }

  #startTurn(timeMs: number | undefined): void {
    this.#thread.endTurn(this.#ending ?? 'continued', this.#lastMs);
    this.#thread.startTurn(timeMs);
    this.#end(undefined, timeMs);
    this.#isModelNext = true;
  }

  #end(ending: TurnEnd | undefined, timeMs: number | undefined): void {
    this.#ending = ending;
    this.#lastMs = timeMs;
  }

  #reply(reply: Reply, timeMs: number | undefined): void {
    const { parts, exchange = {} } = reply;
    const thread = this.#thread;
    const { startMs = this.#lastMs, endMs = timeMs } = exchange;
    const message = thread.reply(parts, { ...exchange, startMs, endMs });
    if (reply.isDiscarded) thread.history.truncate(thread.history.length - 1);
    else this.#trail.added(message, reply);
    let ending: TurnEnd | undefined = 'completed';
    for (const part of parts) {
      if (part.type !== 'call') continue;
      ending = undefined;
      if (!reply.isDiscarded) this.#assembly.spawns.expect(thread, part);
    }
    this.#end(reply.ending ?? ending, endMs);
    this.#isModelNext = false;
    this.#model = exchange.model ?? this.#model;
  }

  #call({ callId, startMs, approval, agent }: Body & { type: 'call' }): void {
    const thread = this.#thread;
    if (startMs) thread.updateCall(callId, { startMs });
    if (approval) thread.updateCall(callId, { approval });
    if (agent) this.#assembly.spawns.started(thread, callId, agent);
  }

  #result(result: ToolResult, timeMs: number | undefined): void {
    const { callId, parts, outcome, approval, agents } = result;
    const thread = this.#thread;
    const { spawns } = this.#assembly;
    if (approval) thread.updateCall(callId, { approval });
    if (agents) spawns.settle(thread, callId, agents.length > 0);
    for (const agent of agents ?? []) spawns.started(thread, callId, agent);
    const { length } = thread.history;
    const message = thread.result(callId, parts, outcome, { timeMs });
    // The result of a nested call is not sent.
    if (thread.history.length > length) this.#trail.added(message, result);
    this.#isModelNext = true;
    if (!this.#ending) this.#lastMs = timeMs;
  }
}
