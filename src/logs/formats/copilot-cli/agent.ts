import type { Draft, Exchange, TurnEnd } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { partsOf } from '../common/content.ts';
import type { Entry, EntryOf } from '../common/entries.ts';
import { list, row, string, whole, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { callPart } from '../common/tool-kinds.ts';
import { approvalOf, exchangeOf, modelIn, outcomeOf, promptOf, replyParts, resultParts, usageOf } from './events.ts';
import type { Totals } from './totals.ts';

type Stamp = Pick<Entry, 'timeMs' | 'key'>;

/** The request under way: from `assistant.turn_start`, or from its usage record, to its reply. */
interface Asking {
  readonly exchange: Draft<Exchange>;
  isCutOff?: boolean;
}

/** The events of the main conversation or of one subagent, as entries. */
export class Agent {
  readonly entries: Entry[] = [];
  /** The call that started it. */
  callId: string | undefined;

  readonly #losses: Losses;
  readonly #totals: Totals;
  readonly #isSubagent: boolean;
  #model: string | undefined;
  #asking: Asking | undefined;
  #reply: EntryOf<'reply'> | undefined;
  /** Whether more of `#reply` can follow: one response can be written as several messages. */
  #isReplying = false;
  #apiCallId: unknown;
  /** The calls that have no result yet. */
  readonly #waiting = new Set<string>();
  /** Compaction runs in the background, and what is said meanwhile is kept. */
  #compactingFrom: number | undefined;
  #skill: Entry | undefined;

  constructor(losses: Losses, totals: Totals, isSubagent = false) {
    this.#losses = losses;
    this.#totals = totals;
    this.#isSubagent = isSubagent;
  }

  event(type: string, data: Row, stamp: Stamp): void {
    switch (type) {
      case 'session.start':
      case 'session.resume':
      case 'session.shutdown':
        this.#model = modelIn(data.selectedModel ?? data.currentModel) ?? this.#model;
        return this.#stop('interrupted', stamp);
      case 'session.model_change':
      case 'subagent.started':
        this.#model = modelIn(data.newModel ?? data.model);
        return;
      case 'system.message':
        return this.#add({
          type: data.role === 'developer' ? 'injected' : 'system',
          parts: partsOf(data.content),
          ...stamp,
        });
      case 'system.notification':
        return this.#add({ type: 'injected', parts: partsOf(data.content), wakes: true, ...stamp });
      case 'skill.invoked':
        return this.#add((this.#skill = { type: 'injected', parts: partsOf(data.content), ...stamp }));
      case 'user.message':
        return this.#prompt(data, stamp);
      case 'assistant.turn_start':
        this.#giveUp(stamp);
        this.#asking = { exchange: { startMs: stamp.timeMs } };
        return;
      case 'assistant.turn_end':
        return this.#giveUp(stamp);
      case 'session.usage_record':
        return this.#usage(row(data.usage), stamp);
      case 'assistant.message':
        return this.#message(data, stamp);
      case 'tool.user_requested':
        return void this.#waiting.add(string(data.toolCallId) ?? '');
      case 'tool.execution_start':
        return this.#start(data, stamp);
      case 'tool.execution_complete':
        return this.#result(data, stamp);
      case 'permission.completed': {
        const approval = approvalOf(data);
        if (approval) this.entries.push({ type: 'approval', id: string(data.toolCallId) ?? '', approval, ...stamp });
        return;
      }
      case 'session.compaction_start':
        this.#compactingFrom = this.entries.length;
        return;
      case 'session.compaction_complete':
        return this.#compacted(data, stamp);
      case 'abort':
        return this.#stop('aborted', stamp);
      case 'session.error':
        // Errors that are no request's, such as a server's that did not start, leave the turn running.
        if (this.#asking || this.entries.at(-1)?.type === 'attempt') this.#stop('error', stamp);
    }
  }

  #add(entry: Entry): void {
    this.entries.push(entry);
    this.#isReplying = false;
  }

  /** The request under way got no reply. */
  #giveUp(stamp: Stamp): void {
    const exchange = this.#asking?.exchange;
    this.#asking = undefined;
    this.#isReplying = false;
    if (!exchange) return;
    const attempt = { type: 'attempt', exchange: { ...exchange, endMs: stamp.timeMs }, ...stamp } as const;
    this.#add(attempt);
    if (exchange.usage) this.#totals.add(attempt, this.#isSubagent);
  }

  #stop(end: TurnEnd, stamp: Stamp): void {
    this.#giveUp(stamp);
    this.#add({ type: 'end', end, ...stamp });
  }

  #prompt(data: Row, stamp: Stamp): void {
    if (typeof data.content !== 'string') return this.#losses.count('rows-malformed');
    const { before, parts, after } = promptOf(data);
    const source = string(data.source) ?? 'user';
    const isSkill = source.startsWith('skill');
    const isTyped = this.#isSubagent ? !isSkill : /^(?:user|command)/.test(source) && !data.isAutopilotContinuation;
    // Some releases write a skill's text a second time, as a message.
    if (isSkill && this.#skill) this.#skill = undefined;
    else if (isTyped) {
      this.#add({ type: 'prompt', before, parts, steers: data.delivery === 'steering', ...stamp });
      if (after.length) this.#add({ type: 'injected', parts: after, ...stamp });
    } else {
      const wakes = !isSkill && !data.isAutopilotContinuation;
      this.#add({ type: 'injected', parts: [...before, ...parts, ...after], wakes, ...stamp });
    }
  }

  #usage(record: Row, stamp: Stamp): void {
    const counted = exchangeOf(record, stamp.timeMs, this.#losses);
    const purpose = string(record.interactionType) ?? 'agent';
    if (purpose.includes('compaction')) return;
    if (!/(?:agent|user)$/.test(purpose)) {
      const entry = {
        type: 'auxiliary',
        purpose: 'other',
        exchange: { ...counted, endMs: stamp.timeMs },
        ...stamp,
      } as const;
      this.entries.push(entry);
      return this.#totals.add(entry, true);
    }
    const reply = this.#reply?.exchange;
    if (
      !this.#asking &&
      reply &&
      record.apiCallId &&
      record.apiCallId === this.#apiCallId &&
      inputOf(reply.usage) === undefined
    ) {
      return void Object.assign(reply, counted);
    }
    if (this.#asking?.exchange.usage) this.#giveUp(stamp);
    const exchange = { ...this.#asking?.exchange, ...counted };
    this.#asking = { exchange, isCutOff: record.finishReason === 'length' };
    this.#isReplying = false;
  }

  /** The reply that an event belongs to: the one being written, or else a new one. */
  #replyAt(stamp: Stamp): EntryOf<'reply'> {
    if (this.#isReplying && this.#reply) return this.#reply;
    const exchange = { ...this.#asking?.exchange, endMs: stamp.timeMs };
    exchange.model ??= this.#model;
    const reply: EntryOf<'reply'> = { type: 'reply', parts: [], exchange, ...stamp };
    this.entries.push(reply);
    this.#totals.add(reply, this.#isSubagent);
    this.#asking = undefined;
    this.#isReplying = true;
    return (this.#reply = reply);
  }

  #message(data: Row, stamp: Stamp): void {
    if (data.apiCallId !== this.#apiCallId) this.#isReplying = false;
    this.#apiCallId = data.apiCallId;
    const isCutOff = this.#asking?.isCutOff;
    const { parts, exchange } = this.#replyAt(stamp);
    for (const part of replyParts(data)) {
      parts.push(part);
      if (part.type === 'call') this.#waiting.add(part.id);
    }
    exchange.endMs = stamp.timeMs;
    exchange.model = modelIn(data.model) ?? exchange.model;
    const output = whole(data.outputTokens);
    if (output && inputOf(exchange.usage) === undefined)
      exchange.usage = { output: Math.max(output, exchange.usage?.output ?? 0) };
    if (isCutOff && !list(data.toolRequests).length) this.entries.push({ type: 'end', end: 'max-tokens', ...stamp });
  }

  #start(data: Row, stamp: Stamp): void {
    const part = callPart(data.toolCallId, data.toolName, data.arguments);
    const parentId = string(data.programToolCallId);
    if (parentId) this.entries.push({ type: 'nested-call', parentId, part, ...stamp });
    else {
      // Old releases log a subagent's calls but not its replies, and a reply's line can be lost.
      if (!this.#waiting.has(part.id) && data.isUserRequested !== true) {
        if (this.#asking?.exchange.usage) this.#losses.count('rows-missing');
        this.#replyAt(stamp).parts.push(part);
      }
      this.entries.push({ type: 'call', id: part.id, ...stamp });
    }
    this.#waiting.add(part.id);
  }

  #result(data: Row, stamp: Stamp): void {
    const [id, parts] = [string(data.toolCallId) ?? '', resultParts(data)];
    const isExpected = this.#waiting.delete(id);
    if (data.isUserRequested === true) return this.#add({ type: 'injected', parts, ...stamp });
    if (!isExpected) this.#losses.count('rows-missing');
    // Until replies named their model, the results of their calls did.
    const model = modelIn(data.model);
    if (model && this.#reply && this.#reply.exchange.model === this.#model)
      this.#reply.exchange.model = this.#model = model;
    this.#add({ type: 'result', id, parts, outcome: outcomeOf(data), ...stamp });
  }

  #compacted(data: Row, stamp: Stamp): void {
    const { compactionTokensUsed: used, summaryContent, success } = data;
    const parts = partsOf(summaryContent);
    if (used || success === true) {
      const model = modelIn(row(used).model) ?? this.#reply?.exchange.model ?? this.#model;
      const exchange = { usage: usageOf(used, this.#losses), model, endMs: stamp.timeMs };
      this.#add({ type: 'auxiliary', purpose: 'summary', exchange, reply: parts, ...stamp });
    }
    const keepFrom = this.#compactingFrom ?? this.entries.length;
    if (success === true) this.#add({ type: 'compaction', parts, keepFrom, ...stamp });
    this.#compactingFrom = undefined;
  }
}
