import { textOf } from '#session/parts.ts';
import type { Part } from '#session/types.ts';
import { isAllInjected, isWakeUp } from '../common/injected.ts';
import { list, row, type Row } from '../common/json.ts';
import type { Entry, Stamp, UserMessage } from './entries.ts';

/** Newer versions label each part of a message. Undefined where this one is not labelled. */
export function labelsOf(item: Row): readonly unknown[] | undefined {
  const labels = list(row(item.internal_chat_message_metadata_passthrough).content_item_kinds);
  return labels.length ? labels : undefined;
}

/** Matches the events that announce a prompt to the user-role items that carry it, whichever comes first. */
export class Prompts {
  readonly #entries: Entry[];
  /** The latest user-role items that no event has claimed. */
  #unclaimed: UserMessage[] = [];
  /** Items that look typed, for a log that turns out to have no events. */
  #likely: UserMessage[] | undefined = [];
  #latest: { readonly message: UserMessage; readonly text: string; event?: string; hasItem: boolean } | undefined;

  constructor(entries: Entry[]) {
    this.#entries = entries;
  }

  /** The model has answered or the task has ended, so what follows is about another prompt. */
  reset(): void {
    this.#latest = undefined;
    if (this.#unclaimed.length) this.#unclaimed = [];
  }

  item(parts: readonly Part[], labels: readonly unknown[] | undefined, stamp: Stamp): void {
    const latest = this.#latest;
    const text = textOf(parts);
    if (latest && !latest.hasItem && text.includes(latest.text)) {
      latest.message.parts = parts;
      latest.hasItem = true;
      return;
    }
    const message = this.#add(parts, labels?.includes('user.text') ?? false, stamp);
    if (message.isPrompt) this.#latest = { message, text, hasItem: true };
    else if (!labels && !isAllInjected(parts)) this.#likely?.push(message);
    if (!message.isPrompt) this.#unclaimed = [...this.#unclaimed.slice(-3), message];
  }

  event(event: string, text: string, stamp: Stamp): void {
    this.#likely = undefined;
    const latest = this.#latest;
    // A label or the other kind of event may have announced this prompt already.
    if (latest && latest.event !== event && (latest.event === undefined || latest.text === text)) {
      latest.event ??= event;
      return;
    }
    const item =
      this.#unclaimed.findLast(({ parts }) => textOf(parts).includes(text)) ??
      this.#unclaimed.findLast(({ parts }) => !isAllInjected(parts));
    const message = item ?? this.#add([{ type: 'text', text }], true, stamp);
    message.isPrompt = true;
    this.#unclaimed = [];
    this.#latest = { message, text, event, hasItem: item !== undefined };
  }

  close(): void {
    for (const message of this.#likely ?? []) message.isPrompt = true;
    // A timer's or another agent's message can be announced like a person's.
    for (const entry of this.#entries) if (entry.type === 'user') entry.isPrompt &&= !isWakeUp(entry.parts);
  }

  #add(parts: readonly Part[], isPrompt: boolean, { timeMs, ordinal }: Stamp): UserMessage {
    const message: UserMessage = { type: 'user', timeMs, ordinal, parts, isPrompt };
    this.#entries.push(message);
    return message;
  }
}
