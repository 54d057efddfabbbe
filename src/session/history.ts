import type { Draft, MessageId, Span } from './types.ts';

const HEAD_SLOTS = { system: -2, tools: -1 };
const OPEN = -1;

/** The list that the next request will carry, recorded as spans so that no request needs a copy of it. */
export class History {
  readonly #spans: Draft<Span>[] = [];
  readonly #head: Partial<Record<keyof typeof HEAD_SLOTS, Draft<Span>>> = {};
  readonly #list: Draft<Span>[] = [];
  #nextSlot = 0;
  #requests = 0;

  /** Entries in the list, without the system prompt and tool definitions. */
  get length(): number {
    return this.#list.length;
  }

  get messages(): MessageId[] {
    return this.#list.map((span) => span.message);
  }

  head(kind: keyof typeof HEAD_SLOTS): MessageId | undefined {
    return this.#head[kind]?.message;
  }

  setHead(kind: keyof typeof HEAD_SLOTS, message: MessageId | undefined): void {
    const old = this.#head[kind];
    if (old) old.until = this.#requests;
    this.#head[kind] = message === undefined ? undefined : this.#open(message, HEAD_SLOTS[kind]);
  }

  /** The message's position in the list, or -1. */
  indexOf(message: MessageId): number {
    return this.#list.findLastIndex((span) => span.message === message);
  }

  append(message: MessageId): void {
    this.#list.push(this.#open(message, this.#nextSlot++));
  }

  /** Drops positions `start` to `end - 1`, and puts `replacement` where they stood, or last if there were none. */
  replace(start: number, end: number, replacement?: MessageId): void {
    const dropped = this.#list.splice(start, end - start);
    for (const span of dropped) span.until = this.#requests;
    if (replacement === undefined) return;
    if (dropped[0]) this.#list.splice(start, 0, this.#open(replacement, dropped[0].slot));
    else this.append(replacement);
  }

  /** Keeps the first `length` entries. */
  truncate(length: number): void {
    this.replace(length, this.#list.length);
  }

  /** A request leaves with the list as it stands. */
  send(): void {
    this.#requests++;
  }

  /** The spans of every message that some request carried. */
  finish(): Span[] {
    for (const span of this.#spans) if (span.until === OPEN) span.until = this.#requests;
    return this.#spans.filter((span) => span.until > span.from);
  }

  #open(message: MessageId, slot: number): Draft<Span> {
    const span = { message, from: this.#requests, until: OPEN, slot };
    this.#spans.push(span);
    return span;
  }
}
