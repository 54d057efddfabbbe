import { groupBy } from '#session/lookup.ts';
import { callPartsOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { MessageId, Part } from '#session/types.ts';
import { firstText } from '../content.ts';
import { moveHistory, Points, type Point } from '../history-tree.ts';
import type { Changes, Line, Said } from './types.ts';

interface Entry {
  readonly message: MessageId;
  /** A prompt with context around it is several messages, which have this in common. */
  readonly said: Said;
  /** The position of the line that added it. */
  readonly line: number;
}

interface Node extends Point, Entry {
  readonly previous: Node | undefined;
}

const ROOT: Node = { message: -1, said: { type: 'injected', parts: [] }, line: -1, previous: undefined, length: 0 };

/** What a copy of an entry still has when it has lost its name. */
function likenessOf(said: Said): string {
  if (said.type === 'result') return `result ${said.callId}`;
  const call = said.type === 'reply' ? callPartsOf(said.parts)[0] : undefined;
  return call ? `call ${call.id}` : firstText(said.parts).trim();
}

const isUnchanged = (before: Said, after: Said): boolean =>
  before.type === 'reply' || firstText(before.parts) === firstText(after.parts);

/** Keeps a thread's history on the branch that the lines are on, through every way of rewriting it. */
export class Trail {
  readonly #thread: ThreadBuilder;
  readonly #after = new Points<Node>();
  /** The lines from which a branch leaves. Most lines follow the one before, and need no look-up. */
  readonly #forks = new Set<string | null | undefined>();
  /** What the history has ever held, kept only for a log with edits. A search for another name would go to the root. */
  readonly #names: Set<string | undefined> | undefined;
  #tip = ROOT;
  /** The line being fed, and its position. */
  #line: Line = { timeMs: undefined, bodies: [] };
  #position = -1;
  /** The point after the line before, which is not the tip if that line only hangs from an old one. */
  #last = ROOT;

  constructor(lines: readonly Line[], thread: ThreadBuilder) {
    this.#thread = thread;
    if (lines.some(({ bodies }) => bodies.some(({ type }) => type === 'edit'))) this.#names = new Set();
    lines.forEach(({ parent }, index) => {
      if (parent && parent !== lines[index - 1]?.id) this.#forks.add(parent);
    });
  }

  get missing(): number {
    return this.#after.missing;
  }

  /** Feeds a line where it hangs. One that takes no part in the conversation does not move the history there. */
  follow(line: Line, takesPart: boolean, feed: () => void): void {
    const { id, parent } = line;
    const isNext = parent === undefined || parent === this.#line.id || this.#position < 0;
    const from = isNext ? this.#last : parent === null ? ROOT : (this.#after.ofParent(parent) ?? this.#last);
    this.#line = line;
    this.#position++;
    if (takesPart && from !== this.#tip) {
      this.#thread.mark('rewind');
      this.#moveTo(from);
    }
    feed();
    this.#last = takesPart ? this.#tip : from;
    if (id !== undefined && this.#forks.size && this.#forks.has(id)) this.#after.set(id, this.#last);
  }

  /** The thread has appended this message. */
  added(message: MessageId, said: Said): void {
    this.#names?.add(said.name);
    this.#tip = { message, said, line: this.#position, previous: this.#tip, length: this.#tip.length + 1 };
  }

  /** Leaves a summary, and what the lines from a position on have added. An earlier summary goes. */
  compact(summary: Said, keptFrom: number): void {
    const kept = this.#entries().filter(({ line, said }) => line >= keptFrom && said.type !== 'summary');
    this.#rebuild(ROOT, [this.#fresh(summary), ...kept]);
  }

  /** Entries that the history holds already stay the same messages. True if any of the conversation was cut. */
  rewrite(entries: readonly Said[], isCompaction: boolean): boolean {
    for (const { name } of entries) this.#names?.add(name);
    const unused = groupBy(this.#entries(), ({ said }) => said);
    const byName = groupBy(unused.keys(), ({ name }) => name);
    const byLikeness = groupBy(unused.keys(), likenessOf);
    const earlierOf = (said: Said): Said | undefined => {
      const named = said.name === undefined ? undefined : byName.get(said.name)?.pop();
      if (named && unused.has(named)) return named;
      const alike = byLikeness.get(likenessOf(said)) ?? [];
      for (let each; (each = alike.pop());) {
        if (unused.has(each) && !(isCompaction && each.type === 'summary')) return each;
      }
      return undefined;
    };
    // What is kept is the end of the history, so of two equal entries the later is meant.
    const groups = entries.toReversed().map((said): Entry[] => {
      const earlier = earlierOf(said);
      const group = (earlier && unused.get(earlier)) ?? [];
      if (!earlier || !isUnchanged(earlier, said)) return [this.#fresh(said, group[0])];
      unused.delete(earlier);
      const renamed = earlier.name === said.name ? earlier : { ...earlier, name: said.name };
      return group.map(({ message, line }) => ({ message, line, said: renamed }));
    });
    this.#rebuild(ROOT, groups.reverse().flat());
    return [...unused.keys()].some(({ type }) => type !== 'injected');
  }

  /** It goes back only as far as the oldest entry that changes. True if the history held any of them. */
  edit(changes: Changes): boolean {
    const waiting = new Set<string | undefined>([...changes.keys()].filter((name) => this.#names?.has(name)));
    const wanted = waiting.size;
    const tail: Entry[] = [];
    let base = this.#tip;
    let later: Said | undefined;
    for (; base.previous && (waiting.size > 0 || base.said === later); base = base.previous) {
      const { said } = base;
      const parts = changes.get(said.name ?? '');
      if (waiting.delete(said.name) && parts) tail.push(this.#fresh({ ...said, parts }, base));
      else if (!changes.has(said.name ?? '')) tail.push(base);
      later = said;
    }
    if (waiting.size === wanted) return false;
    this.#rebuild(base, tail.reverse());
    return true;
  }

  #entries(until = ROOT): Node[] {
    const nodes: Node[] = [];
    for (let node = this.#tip; node !== until && node.previous; node = node.previous) nodes.push(node);
    return nodes.reverse();
  }

  /** A message that no request wrote and nobody typed, in the place of another if there was one. */
  #fresh(said: Said, replaced?: Entry): Entry {
    return { message: this.#record(said.type, said.parts, replaced), said, line: replaced?.line ?? this.#position };
  }

  #record(type: Said['type'], parts: readonly Part[], replaced: Entry | undefined): MessageId {
    const stamp = { timeMs: this.#line.timeMs };
    if (replaced?.said.type === 'result') return this.#thread.shortened(replaced.message, parts, stamp);
    return this.#thread.record(type === 'summary' || type === 'result' ? type : 'injected', parts, stamp);
  }

  /** Puts these entries after `base`. Those at the start that stand there already keep their spans. */
  #rebuild(base: Node, entries: readonly Entry[]): void {
    const standing = this.#entries(base);
    const { history } = this.#thread;
    const differing = entries.findIndex(({ message }, index) => message !== standing[index]?.message);
    const shared = differing < 0 ? entries.length : differing;
    history.truncate(base.length + shared);
    for (const { message } of entries.slice(shared)) history.append(message);
    this.#tip = entries.reduce<Node>(
      (previous, { message, said, line }) => ({ message, said, line, previous, length: previous.length + 1 }),
      base,
    );
  }

  #moveTo(target: Node): void {
    moveHistory(this.#thread.history, this.#tip, target);
    this.#tip = target;
  }
}
