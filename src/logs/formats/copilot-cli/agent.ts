import type { Draft, Exchange, Part, TurnEnd } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { partsOf } from '../common/content.ts';
import { list, row, string, whole, type Row } from '../common/json.ts';
import type { Body, LineLog } from '../common/lines/types.ts';
import type { Losses } from '../common/losses.ts';
import { callPart } from '../common/tool-kinds.ts';
import { approvalOf, exchangeOf, modelIn, outcomeOf, promptOf, replyParts, resultParts, usageOf } from './events.ts';
import type { Totals } from './totals.ts';

/** A reply that later events can still add to. */
interface OpenReply {
  readonly type: 'reply';
  readonly parts: Part[];
  readonly exchange: Draft<Exchange>;
  ending?: TurnEnd;
}

/** Turns the events of the main conversation, or of one subagent, into lines. */
export class Agent {
  readonly log: LineLog;
  readonly #losses: Losses;
  readonly #totals: Totals;
  /** What the event being read has given, and its time. */
  #bodies: Body[] = [];
  #timeMs: number | undefined;
  #model: string | undefined;
  /** The request under way, from `assistant.turn_start` or its usage record to its reply. */
  #asking: Draft<Exchange> | undefined;
  #isCutOff = false;
  #hasFailed = false;
  #reply: OpenReply | undefined;
  /** Whether more of `#reply` can follow: one response can be written as several messages. */
  #isReplying = false;
  #apiCallId: unknown;
  /** The calls that have no result yet. */
  readonly #waiting = new Set<string>();
  /** Compaction runs in the background, and what is said after this line is kept. */
  #compactionStart: string | undefined;
  #hasSkill = false;

  constructor(log: LineLog, losses: Losses, totals: Totals) {
    this.log = log;
    this.#losses = losses;
    this.#totals = totals;
  }

  event(type: string, data: Row, id: string | undefined, timeMs: number | undefined): void {
    const isMarker = type === 'session.compaction_start';
    if (isMarker) this.#compactionStart = id;
    this.#timeMs = timeMs;
    this.#read(type, data);
    if (this.#bodies.length || isMarker) this.log.lines.push({ id, timeMs, bodies: this.#bodies.splice(0) });
  }

  #read(type: string, data: Row): void {
    switch (type) {
      case 'session.start':
      case 'session.resume':
      case 'session.shutdown':
        this.#model = modelIn(data.selectedModel ?? data.currentModel) ?? this.#model;
        return this.#stop('interrupted');
      case 'session.model_change':
      case 'subagent.started':
        this.#model = modelIn(data.newModel ?? data.model);
        return;
      case 'system.message':
        if (data.role === 'developer') return this.#add({ type: 'injected', parts: partsOf(data.content) });
        return this.#add({ type: 'head', system: partsOf(data.content), tools: [] });
      case 'system.notification':
        return this.#add({ type: 'wake-up', parts: partsOf(data.content) });
      case 'skill.invoked':
        this.#hasSkill = true;
        return this.#add({ type: 'injected', parts: partsOf(data.content) });
      case 'user.message':
        return this.#prompt(data);
      case 'assistant.turn_start':
        this.#giveUp();
        this.#asking = { startMs: this.#timeMs };
        return;
      case 'assistant.turn_end':
        return this.#giveUp();
      case 'session.usage_record':
        return this.#usage(row(data.usage));
      case 'assistant.message':
        return this.#message(data);
      case 'tool.user_requested':
        return void this.#waiting.add(string(data.toolCallId) ?? '');
      case 'tool.execution_start':
        return this.#start(data);
      case 'tool.execution_complete':
        return this.#result(data);
      case 'permission.completed':
        return void this.#bodies.push({
          type: 'call',
          callId: string(data.toolCallId) ?? '',
          approval: approvalOf(data),
        });
      case 'session.compaction_complete':
        return this.#compacted(data);
      case 'abort':
        return this.#stop('aborted');
      case 'session.error':
        // An error that is no request's, such as a server's that did not start, leaves the turn running.
        if (this.#asking || this.#hasFailed) this.#stop('error');
    }
  }

  /** Adds what comes between one reply and the next. */
  #add(body: Body): void {
    this.#bodies.push(body);
    this.#isReplying = false;
    this.#hasFailed = body.type === 'failure';
  }

  /** The request under way got no reply. */
  #giveUp(): void {
    const exchange = this.#asking;
    this.#asking = undefined;
    this.#isReplying = this.#isCutOff = false;
    if (!exchange) return;
    this.#add({ type: 'failure', exchange });
    if (exchange.usage) this.#totals.add({ exchange }, this.log.isSubagent);
  }

  #stop(ending: TurnEnd): void {
    this.#giveUp();
    this.#add({ type: 'end', ending });
  }

  #prompt(data: Row): void {
    if (typeof data.content !== 'string') return this.#losses.count('rows-malformed');
    const { before, parts, after } = promptOf(data);
    const source = string(data.source) ?? 'user';
    const isSkill = source.startsWith('skill');
    const isContext = isSkill || data.isAutopilotContinuation === true;
    // Some releases write a skill's text a second time, as a message.
    if (isSkill && this.#hasSkill) this.#hasSkill = false;
    else if (!isContext && (this.log.isSubagent || /^(?:user|command)/.test(source))) {
      this.#add({ type: data.delivery === 'steering' ? 'steering' : 'prompt', before, parts });
      this.#add({ type: 'injected', parts: after });
    } else this.#add({ type: isContext ? 'injected' : 'wake-up', parts: [...before, ...parts, ...after] });
  }

  #usage(record: Row): void {
    const exchange = exchangeOf(record, this.#timeMs, this.#losses);
    const purpose = string(record.interactionType) ?? 'agent';
    if (purpose.includes('compaction')) return;
    if (!/(?:agent|user)$/.test(purpose)) {
      this.#bodies.push({ type: 'auxiliary', purpose: 'other', exchange });
      return this.#totals.add({ exchange }, true);
    }
    const isLate = !this.#asking && record.apiCallId !== undefined && record.apiCallId === this.#apiCallId;
    if (isLate && this.#reply) return void Object.assign(this.#reply.exchange, exchange);
    if (this.#asking?.usage) this.#giveUp();
    this.#asking = { ...this.#asking, ...exchange };
    this.#isCutOff = record.finishReason === 'length';
    this.#isReplying = false;
  }

  /** The reply that an event belongs to: the one being written, or else a new one. */
  #openReply(): OpenReply {
    if (this.#isReplying && this.#reply) return this.#reply;
    const exchange = this.#asking ?? {};
    exchange.model ??= this.#model;
    const reply: OpenReply = { type: 'reply', parts: [], exchange };
    this.#add(reply);
    this.#totals.add(reply, this.log.isSubagent);
    this.#asking = undefined;
    this.#isReplying = true;
    return (this.#reply = reply);
  }

  #message(data: Row): void {
    if (data.apiCallId !== this.#apiCallId) this.#isReplying = false;
    this.#apiCallId = data.apiCallId;
    const reply = this.#openReply();
    const { parts, exchange } = reply;
    for (const part of replyParts(data)) {
      parts.push(part);
      if (part.type === 'call') this.#waiting.add(part.id);
    }
    exchange.endMs = this.#timeMs;
    exchange.model = modelIn(data.model) ?? exchange.model;
    const output = Math.max(whole(data.outputTokens) ?? 0, exchange.usage?.output ?? 0);
    if (output && inputOf(exchange.usage) === undefined) exchange.usage = { output };
    if (this.#isCutOff && !list(data.toolRequests).length) reply.ending = 'max-tokens';
  }

  #start(data: Row): void {
    const part = callPart(data.toolCallId, data.toolName, data.arguments);
    const parentId = string(data.programToolCallId);
    if (parentId) this.#bodies.push({ type: 'nested-call', parentId, part });
    else {
      // Old releases log a subagent's calls but not its replies, and a reply's line can be lost.
      if (!this.#waiting.has(part.id)) {
        if (this.#asking?.usage) this.#losses.count('rows-missing');
        this.#openReply().parts.push(part);
      }
      this.#bodies.push({ type: 'call', callId: part.id, startMs: this.#timeMs });
    }
    this.#waiting.add(part.id);
  }

  #result(data: Row): void {
    const [callId, parts] = [string(data.toolCallId) ?? '', resultParts(data)];
    const isExpected = this.#waiting.delete(callId);
    if (data.isUserRequested === true) return this.#add({ type: 'injected', parts });
    if (!isExpected) this.#losses.count('rows-missing');
    // Until replies named their model, the results of their calls did.
    const [model, asked] = [modelIn(data.model), this.#reply?.exchange];
    if (model && asked && asked.model === this.#model) asked.model = this.#model = model;
    this.#add({ type: 'result', callId, parts, outcome: outcomeOf(data) });
  }

  #compacted({ compactionTokensUsed: used, summaryContent, success }: Row): void {
    const parts = partsOf(summaryContent);
    if (used || success === true) {
      const exchange = { usage: usageOf(used, this.#losses), model: modelIn(row(used).model) };
      this.#add({ type: 'auxiliary', purpose: 'summary', exchange, reply: parts });
    }
    if (success === true)
      this.#add({ type: 'compaction', summary: { type: 'summary', parts }, keptFrom: this.#compactionStart });
    this.#compactionStart = undefined;
  }
}
