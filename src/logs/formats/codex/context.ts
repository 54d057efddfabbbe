import { groupBy } from '#session/lookup.ts';
import { textOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { MessageId, Part } from '#session/types.ts';
import type { Item } from '../common/responses.ts';

interface Checkpoint {
  readonly length: number;
  readonly items: number;
}

/** Rewrites a thread's history as Codex does, and counts the items that a request carries. */
export class HistoryTracker {
  /** One reply is several items, and the instructions and tools can be items too. */
  items = 0;
  readonly #thread: ThreadBuilder;
  #turns: Checkpoint[] = [];
  /** What a compaction may carry over. Such a message is sent again, not for the first time. */
  #carried: { readonly parts: readonly Part[]; readonly message: MessageId; readonly isPrompt: boolean }[] = [];

  constructor(thread: ThreadBuilder) {
    this.#thread = thread;
  }

  /** Call before adding the prompt that begins a turn. */
  checkpoint(): void {
    this.#turns.push({ length: this.#thread.history.length, items: this.items });
  }

  added(message: MessageId, parts: readonly Part[], isPrompt: boolean): void {
    this.#carried.push({ message, parts, isPrompt });
    this.items++;
  }

  /** Anything but a prompt, a reply or a result. */
  add({ type, parts }: Item, timeMs: number | undefined): void {
    const thread = this.#thread;
    // Tools that are added later come where they stand in the history.
    if (
      type === 'system' ||
      (type === 'tools' && (!thread.history.length || thread.history.head(type) === undefined))
    ) {
      thread.setHead(type, parts, { timeMs });
      this.items++;
    } else this.added(thread.append(type === 'summary' ? type : 'injected', parts, { timeMs }), parts, false);
  }

  rollBack(turns: number): void {
    const [checkpoint] = this.#turns.splice(Math.max(0, this.#turns.length - turns));
    if (!checkpoint) return;
    const { history } = this.#thread;
    history.truncate(checkpoint.length);
    this.items = checkpoint.items;
    this.#thread.mark('rewind');
  }

  /** Old versions do not log the new history. It was the prompts and the summary. */
  compact(summary: string, replacement: readonly Item[] | undefined, timeMs: number | undefined): void {
    const thread = this.#thread;
    const present = new Set(thread.history.messages);
    const carried = this.#carried.filter(({ message }) => present.has(message));
    const byText = groupBy(carried.toReversed(), ({ parts }) => textOf(parts));
    const items = replacement ?? [
      ...carried.filter(({ isPrompt }) => isPrompt).map(({ parts }) => ({ type: 'user', parts }) as const),
      { type: 'summary', parts: [{ type: 'text', text: summary }] } as const,
    ];
    thread.mark('compaction');
    thread.history.truncate(0);
    this.items = 0;
    this.#turns = [];
    this.#carried = [];

    for (const item of items) {
      const text = textOf(item.parts);
      const old = text && item.type !== 'system' ? byText.get(text)?.pop() : undefined;
      if (old?.isPrompt) this.checkpoint();
      if (old) {
        thread.history.append(old.message);
        this.added(old.message, old.parts, old.isPrompt);
      } else this.add(summary && text.includes(summary) ? { type: 'summary', parts: item.parts } : item, timeMs);
    }
  }
}
