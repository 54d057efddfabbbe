import { callPartsOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { CallOutcome, Part } from '#session/types.ts';
import { addAuxiliary } from '../common/auxiliary.ts';
import type { Assembly } from '../common/families.ts';
import { string } from '../common/json.ts';
import { HistoryTracker } from './context.ts';
import type { Entry, Reply, UserMessage } from './entries.ts';
import { receiptIn, verdictOf } from './outcomes.ts';

/** Whether the task that starts at `index` holds a prompt or a reply. One that only compacts is not a turn. */
function isTurn(entries: readonly Entry[], index: number): boolean {
  for (let next = index + 1; ; next++) {
    const entry = entries[next];
    if (!entry || entry.type === 'task-start' || entry.type === 'task-end') return false;
    if (entry.type === 'user' ? entry.isPrompt : entry.type === 'reply' && !entry.isSummary) return true;
  }
}

/** Whether an entry is history that another rollout counts. */
export type IsCopy = (entry: Entry, index: number) => boolean;

/** Feeds rollouts to a thread. */
export class Feeder {
  readonly #thread: ThreadBuilder;
  readonly #assembly: Assembly;
  readonly #context: HistoryTracker;
  /** The count of items is unknown when the history begins in a file that was not given. */
  #isWhole: boolean;
  #isInTask = false;
  #hasPrompt = false;
  /** The last reply called no tool, which is all that ends a turn in old versions. */
  #isAnswered = false;
  #endMs: number | undefined;
  /** The latest reply's calls that run code, or wait for it. */
  #scripts: string[] = [];
  /** The worst outcome of what ran under each call. A script completes even when a command in it fails. */
  readonly #inner = new Map<string, CallOutcome>();

  constructor(thread: ThreadBuilder, assembly: Assembly, isWhole: boolean) {
    this.#thread = thread;
    this.#assembly = assembly;
    this.#context = new HistoryTracker(thread);
    this.#isWhole = isWhole;
  }

  feed(entries: readonly Entry[], isCopy: IsCopy): void {
    entries.forEach((entry, index) => {
      this.#thread.inheriting = isCopy(entry, index);
      if (entry.type === 'task-start') this.#startTask(isTurn(entries, index), entry.timeMs);
      else this.#entry(entry);
    });
    if (!this.#isInTask && this.#isAnswered) this.#thread.endTurn('completed', this.#endMs);
  }

  #entry(entry: Entry): void {
    const thread = this.#thread;
    const { timeMs } = entry;
    switch (entry.type) {
      case 'task-end':
        thread.endTurn(entry.end, timeMs);
        this.#isInTask = thread.pending = false;
        return;
      case 'user':
        return this.#user(entry);
      case 'reply':
        return this.#reply(entry);
      case 'input':
        if (entry.item.type === 'result') return this.#result(entry.item.id, entry.item.parts, timeMs);
        return this.#context.add(entry.item, timeMs);
      case 'ran':
        return this.#ran(entry);
      case 'spawned':
        return this.#assembly.spawns.started(thread, this.#callerOf(entry.callId) ?? entry.callId, entry.threadId);
      case 'rollback':
        return this.#context.rollBack(entry.turns);
      case 'compaction':
        this.#isWhole ||= entry.history !== undefined;
        return this.#context.compact(entry.summary, entry.history, timeMs);
    }
  }

  #startTask(isNewTurn: boolean, timeMs: number | undefined): void {
    // Versions with tasks log the end of each, and keep a prompt that is typed meanwhile inside it.
    const unfinished = this.#isInTask ? 'interrupted' : 'continued';
    this.#thread.endTurn(this.#isAnswered ? 'completed' : unfinished, this.#endMs);
    if (isNewTurn) this.#thread.startTurn(timeMs);
    this.#isInTask = true;
    this.#hasPrompt = false;
    this.#isAnswered = false;
    this.#endMs = timeMs;
  }

  #user({ parts, isPrompt, timeMs }: UserMessage): void {
    const thread = this.#thread;
    const context = this.#context;
    if (!isPrompt) return context.add({ type: 'injected', parts }, timeMs);
    if (!this.#isInTask) {
      this.#startTask(true, timeMs);
      this.#isInTask = false;
    }
    // A second prompt within a task steers it.
    if (!this.#hasPrompt) context.checkpoint();
    context.added(thread.user(parts, { timeMs }), parts, true);
    this.#hasPrompt = thread.pending = true;
  }

  #reply({ parts, items, results, exchange, isSummary }: Reply): void {
    const thread = this.#thread;
    const { builder, spawns } = this.#assembly;
    if (isSummary) {
      if (!thread.inheriting) addAuxiliary(builder, { purpose: 'summary', exchange, reply: parts });
      return;
    }
    thread.reply(parts.slice(), { messagesSent: this.#isWhole ? this.#context.items : undefined, ...exchange });
    this.#context.items += items;
    for (const { id, parts: output, isError } of results ?? []) {
      thread.result(id, output, isError ? 'error' : 'ok', { timeMs: exchange.endMs });
    }
    const calls = callPartsOf(parts);
    for (const call of calls) spawns.expect(thread, call);
    this.#scripts = calls.filter(({ kind, name }) => kind === 'code' || name === 'wait').map(({ id }) => id);
    this.#isAnswered = calls.length === (results?.length ?? 0);
    this.#endMs = exchange.endMs;
    thread.pending = false;
  }

  /** The model's call behind something that ran. Nothing ties a script to it but its place, before the result. */
  #callerOf(callId: string): string | undefined {
    return [callId, ...this.#scripts].find((id) => this.#thread.waitingCall(id) !== undefined);
  }

  #ran({ call, parts, outcome, startMs, timeMs }: Entry & { type: 'ran' }): void {
    const thread = this.#thread;
    const parent = this.#callerOf(call.id);
    if (parent === undefined) return;
    if (outcome !== 'ok' && this.#inner.get(parent) !== 'denied') this.#inner.set(parent, outcome);
    if (parent === call.id) return;
    thread.nestedCall(parent, call, startMs ?? timeMs);
    thread.result(call.id, parts, outcome, { timeMs });
  }

  #result(id: string, parts: readonly Part[], timeMs: number | undefined): void {
    const thread = this.#thread;
    const { outcome, approval } = verdictOf(parts);
    if (approval) thread.updateCall(id, { approval });
    const call = thread.waitingCall(id);
    if (call !== undefined && thread.call(call).name === 'spawn_agent') {
      const { spawns } = this.#assembly;
      const receipt = receiptIn(parts);
      const agentId = string(receipt?.agent_id);
      if (agentId) spawns.started(thread, id, agentId);
      if (!receipt) spawns.settle(thread, id, false);
    }
    thread.result(id, parts, outcome === 'denied' ? outcome : (this.#inner.get(id) ?? outcome), { timeMs });
    this.#inner.delete(id);
    this.#context.items++;
    this.#endMs = timeMs;
    thread.pending = true;
  }
}
