import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { MessageId } from '#session/types.ts';
import { moveHistory, Points, type Point } from '../common/history-tree.ts';
import { list, row, string, type Row } from '../common/json.ts';
import type { Line } from './lines.ts';

interface Node extends Point {
  /** The latest prompt up to here, or what a compaction left in its place. */
  readonly prompt: MessageId | undefined;
  /** The number of compactions before it. */
  readonly era: number;
  isFollowedByPrompt: boolean;
}

const empty = (era: number): Node => ({
  message: -1,
  previous: undefined,
  length: 0,
  prompt: undefined,
  era,
  isFollowedByPrompt: false,
});

/**
 * Keeps a thread's history on the branch that the lines are on. Parallel tool results fork the chain of parents too,
 * with both sides live, so lines are taken in file order and only a step back past a prompt is a rewind.
 */
export class Branches {
  readonly #thread: ThreadBuilder;
  readonly #after = new Points<Node>();
  readonly #root = empty(0);
  #tip = this.#root;
  /** The last line, if it left the history at the tip. Most lines hang from it, and need no look-up. */
  #tipLine: string | undefined;
  #kept: { readonly uuids: string[]; readonly messages: MessageId[] } | undefined;

  constructor(thread: ThreadBuilder) {
    this.#thread = thread;
  }

  /** Lines that are named as a parent but are not there. */
  get missing(): number {
    return this.#after.missing;
  }

  /** Call before feeding a line. True if the history had to go back for it. */
  enter({ parent, body }: Line): boolean {
    if (parent === undefined || parent === this.#tipLine) return false;
    const target = parent === null ? this.#root : this.#after.ofParent(parent);
    // Progress and late results hang from old lines without moving the conversation.
    const canMove = body.type !== 'link' && body.type !== 'results' && body.type !== 'summary';
    if (!target || !canMove || target.prompt === this.#tip.prompt) return false;
    // Lines after a compaction can hang from what it kept, or from its boundary, so those need a second prompt as proof.
    const isDoubtful = target.era !== this.#tip.era || (target.length === 0 && target.era > 0);
    if (isDoubtful && !(body.type === 'prompt' && target.isFollowedByPrompt)) return false;
    moveHistory(this.#thread.history, this.#tip, target);
    this.#tip = target;
    return true;
  }

  /** Call after feeding a line. */
  leave({ uuid, parent, body }: Line): void {
    if (uuid === undefined) return;
    const from = body.type === 'link' && parent ? this.#after.get(parent) : undefined;
    const isAside = from !== undefined && from.prompt !== this.#tip.prompt;
    this.#after.set(uuid, isAside ? from : this.#tip);
    this.#tipLine = isAside ? undefined : uuid;
  }

  /** The thread has appended this message. */
  added(message: MessageId, isPrompt = false): void {
    const previous = this.#tip;
    const prompt = isPrompt ? message : previous.prompt;
    if (isPrompt && (previous.length > 0 || previous === this.#root)) previous.isFollowedByPrompt = true;
    this.#tip = {
      message,
      previous,
      length: previous.length + 1,
      prompt,
      era: previous.era,
      isFollowedByPrompt: false,
    };
  }

  /** Empties the history. What the compaction preserves comes back with `restoreKept`, after the summary. */
  compact({ preservedMessages, preservedSegment }: Row): void {
    const { headUuid, tailUuid } = row(preservedSegment);
    const named = list(row(preservedMessages).uuids);
    const uuids = (named.length ? named : [headUuid, tailUuid]).flatMap((uuid) => string(uuid) ?? []);
    const ends = uuids.flatMap((uuid) => this.#after.get(uuid)?.message ?? []).filter((message) => message >= 0);
    const first = ends[0] ?? Infinity;
    const last = ends.at(-1) ?? -1;
    const messages = this.#thread.history.messages.filter((message) => message >= first && message <= last);
    this.#kept = { uuids, messages };
    this.#thread.history.truncate(0);
    this.#tip = empty(this.#tip.era + 1);
  }

  restoreKept(): void {
    if (!this.#kept) return;
    for (const message of this.#kept.messages) {
      this.#thread.history.append(message);
      this.added(message);
    }
    for (const uuid of this.#kept.uuids) this.#after.set(uuid, this.#tip);
    this.#kept = undefined;
  }
}
