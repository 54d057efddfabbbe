import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { MessageId, Part } from '#session/types.ts';
import type { Placement } from './entries.ts';

interface Node {
  readonly seq: number;
  /** Undefined for a row that is not in the history: an empty message, or the system prompt. */
  readonly message: MessageId | undefined;
}

/** dsh's ordered list of message rows. A replacement names rows, and the run between them is by position. */
export class Surface {
  readonly #thread: ThreadBuilder;
  readonly #nodes: Node[] = [];
  #systemSeq: number | undefined;

  constructor(thread: ThreadBuilder) {
    this.#thread = thread;
  }

  /** Entries on the wire of the chat-completions API, where the system prompt is one. */
  get messagesSent(): number {
    const { history } = this.#thread;
    return history.length + Number(history.head('system') !== undefined);
  }

  messageAt(seq: number): MessageId | undefined {
    return this.#nodes.findLast((node) => node.seq === seq)?.message;
  }

  /** The first system message and its replacements head the request. False for a later one, which is history. */
  setSystem(parts: readonly Part[], { seq, replaces }: Placement, timeMs: number | undefined): boolean {
    if (this.#systemSeq !== undefined && this.#systemSeq !== replaces?.[0]) return false;
    this.#systemSeq = seq;
    this.#thread.setHead('system', parts, { timeMs });
    return true;
  }

  /** Notes a row whose message the thread has already appended. */
  appended(seq: number, message: MessageId | undefined): void {
    this.#nodes.push({ seq, message });
  }

  replace(seq: number, [first, last]: readonly [number, number], message: MessageId | undefined): void {
    const nodes = this.#nodes;
    // If the first or last row of the run is lost, the nearest row by number is used.
    let start = nodes.findLastIndex((node) => node.seq === first);
    if (start < 0) start = nodes.findIndex((node) => node.seq > first);
    let end = nodes.findLastIndex((node) => node.seq === last);
    if (end < 0) end = nodes.findLastIndex((node) => node.seq < last);

    const run = start >= 0 && end >= start ? nodes.slice(start, end + 1) : [];
    const sent = run.flatMap((node) => node.message ?? []);
    const { history } = this.#thread;
    const position = sent[0] === undefined ? history.length : history.indexOf(sent[0]);
    history.replace(position, position + sent.length, message);
    if (run.length) nodes.splice(start, run.length);
    nodes.splice(sent.length || (run.length && message === undefined) ? start : nodes.length, 0, { seq, message });
  }
}
