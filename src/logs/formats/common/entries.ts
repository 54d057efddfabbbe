/** A conversation whose history only grows or is summarised, as a list that a reader makes and a thread is fed. */
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { Approval, CallOutcome, CallPart, Draft, Exchange, MessageId, Part, TurnEnd } from '#session/types.ts';
import type { Ties } from '../../reader.ts';
import { addAuxiliary, type Auxiliary } from './auxiliary.ts';
import type { Assembly } from './families.ts';

export type Entry = {
  readonly timeMs: number | undefined;
  /** What a copy of it in a fork has too. */
  readonly key?: string;
} & (
  | { readonly type: 'system'; readonly parts: readonly Part[] }
  /** One that steers belongs to the running turn. `before` is what the harness put in front of it. */
  | {
      readonly type: 'prompt';
      readonly parts: readonly Part[];
      readonly before?: readonly Part[];
      readonly steers?: boolean;
    }
  /** One that wakes starts an automatic turn if the agent is idle. */
  | { readonly type: 'injected'; readonly parts: readonly Part[]; readonly wakes?: boolean }
  | { readonly type: 'reply'; readonly parts: Part[]; readonly exchange: Draft<Exchange> }
  | { readonly type: 'attempt'; readonly exchange: Exchange }
  | ({ readonly type: 'auxiliary' } & Auxiliary)
  | { readonly type: 'nested-call'; readonly parentId: string; readonly part: CallPart }
  /** A call began to run. */
  | { readonly type: 'call'; readonly id: string }
  | { readonly type: 'approval'; readonly id: string; readonly approval: Approval }
  | { readonly type: 'spawn'; readonly id: string; readonly agentId: string }
  | { readonly type: 'result'; readonly id: string; readonly parts: readonly Part[]; readonly outcome: CallOutcome }
  | { readonly type: 'prune'; readonly result: Entry; readonly parts: readonly Part[] }
  /** The summary replaces the history before entry number `keepFrom`. */
  | { readonly type: 'compaction'; readonly parts: readonly Part[]; readonly keepFrom: number }
  /** The entries from number `from` on are sent no more. */
  | { readonly type: 'withdrawn'; readonly from: number }
  | { readonly type: 'end'; readonly end: TurnEnd }
);

export type EntryOf<Type extends Entry['type']> = Entry & { readonly type: Type };

/** Finds what a fork has copied. Logs are given to it in the order in which they began. */
export class Copies {
  readonly #counted = new Set<string | undefined>();
  readonly #ties: Ties | undefined;

  constructor(ties: Ties | undefined) {
    this.#ties = ties;
  }

  /** How many of a log's first entries an earlier log has counted. Only the first `most` can be copies. */
  claim(entries: readonly Entry[], most = entries.length): number {
    const count = entries.findLastIndex(({ key }, index) => index < most && this.#counted.has(key)) + 1;
    for (const { key } of entries) {
      if (key !== undefined) this.#counted.add(key);
      this.#ties?.share(key);
    }
    return count;
  }
}

/** Feeds entries to a thread, and gives each reply's and result's message. The first `inherited` are counted elsewhere. */
export function feedEntries(
  entries: readonly Entry[],
  inherited: number,
  thread: ThreadBuilder,
  { builder, spawns }: Assembly,
): Map<Entry, MessageId> {
  const { history } = thread;
  const messages = new Map<Entry, MessageId>();
  /** For each message in the history, the number of its entry. */
  const origins: number[] = [];
  /** The latest reply called no tool. */
  let isAnswered = false;
  let endMs: number | undefined;

  /** Where the messages of the entries from number `from` on begin in the history. */
  const positionOf = (from: number): number => origins.findLastIndex((origin) => origin < from) + 1;

  function addPrompt({ parts, before, steers, timeMs }: EntryOf<'prompt'>): void {
    if (!steers || isAnswered) {
      thread.endTurn(isAnswered ? 'completed' : 'continued', endMs);
      thread.startTurn(timeMs);
    }
    if (before?.length) thread.append('injected', before, { timeMs });
    thread.user(parts, { timeMs });
    [isAnswered, thread.pending, endMs] = [false, true, timeMs];
  }

  function addReply(entry: EntryOf<'reply'>): void {
    messages.set(entry, thread.reply(entry.parts, entry.exchange));
    [isAnswered, thread.pending, endMs] = [true, false, entry.exchange.endMs];
    for (const part of entry.parts) {
      if (part.type !== 'call') continue;
      spawns.expect(thread, part);
      isAnswered = false;
    }
  }

  function addResult(entry: EntryOf<'result'>): void {
    const { id, parts, outcome, timeMs } = entry;
    messages.set(entry, thread.result(id, parts, outcome, { timeMs }));
    if (timeMs !== undefined) endMs = Math.max(endMs ?? 0, timeMs);
    thread.pending = !isAnswered;
  }

  function prune({ result, parts, timeMs }: EntryOf<'prune'>, isFirst: boolean): void {
    const full = messages.get(result) ?? -1;
    const position = history.indexOf(full);
    if (position < 0) return;
    if (isFirst) thread.mark('prune');
    history.replace(position, position + 1, thread.shortened(full, parts, { timeMs }));
  }

  function compact({ parts, keepFrom, timeMs }: EntryOf<'compaction'>): void {
    thread.mark('compaction');
    const end = positionOf(keepFrom);
    history.replace(0, end, parts.length ? thread.record('summary', parts, { timeMs }) : undefined);
    if (end) origins.splice(0, end, ...(parts.length ? [-1] : []));
  }

  function add(entry: Entry, index: number): void {
    const { timeMs } = entry;
    switch (entry.type) {
      case 'system':
        return thread.setHead('system', entry.parts, { timeMs });
      case 'prompt':
        return addPrompt(entry);
      case 'injected':
        if (entry.wakes && isAnswered) thread.endTurn('completed', endMs);
        thread.append('injected', entry.parts, { timeMs });
        return;
      case 'reply':
        return addReply(entry);
      case 'attempt':
        return thread.failedAttempt(entry.exchange);
      case 'auxiliary':
        return thread.inheriting ? undefined : addAuxiliary(builder, entry);
      case 'nested-call':
        return thread.nestedCall(entry.parentId, entry.part, timeMs);
      case 'call':
        return thread.updateCall(entry.id, { startMs: timeMs });
      case 'approval':
        return thread.updateCall(entry.id, { approval: entry.approval });
      case 'spawn':
        return spawns.started(thread, entry.id, entry.agentId);
      case 'result':
        return addResult(entry);
      case 'prune':
        return prune(entry, entries[index - 1]?.type !== 'prune');
      case 'compaction':
        return compact(entry);
      case 'withdrawn':
        return history.truncate(positionOf(entry.from));
      case 'end':
        // The program can be closed long after the answer.
        if (entry.end === 'interrupted' || entry.end === 'completed')
          thread.endTurn(isAnswered ? 'completed' : entry.end, endMs);
        else thread.endTurn(entry.end, timeMs);
        thread.pending = false;
    }
  }

  entries.forEach((entry, index) => {
    thread.inheriting = index < inherited;
    add(entry, index);
    while (origins.length < history.length) origins.push(index);
    origins.length = history.length;
  });
  if (isAnswered) thread.endTurn('completed', endMs);
  return messages;
}
