import { addTo, at } from '#session/lookup.ts';
import type { CallId, MessageId, Session, ThreadId } from '#session/types.ts';
import { successfulEdits, turnOfCall } from '../calls/call-origins.ts';
import { keyOf, nodeOf, type GroupKind, type NodeType, type TreeNode } from './tree-nodes.ts';

/** How far the replay of a turn has come. */
export interface Progress {
  readonly turn: number;
  /** The latest message that exists by now. */
  readonly latest: MessageId;
  /** Calls that have been asked for and have not come back. */
  readonly waiting: ReadonlySet<CallId>;
}

const NONE: readonly TreeNode[] = [];

/** A session as turns, groups and rows. It needs no text, and works out what a node holds when first asked. */
export class Tree {
  readonly session: Session;
  readonly roots: TreeNode[] = [];

  /** For each turn, the id after its last message. Messages between two turns go with the later one. */
  readonly #ends: Int32Array;
  readonly #inherited: MessageId[] = [];
  readonly #sideMessages = new Map<ThreadId, MessageId[]>();
  readonly #nestedCalls = new Map<CallId, CallId[]>();
  readonly #subagents = new Map<CallId | undefined, ThreadId[]>();
  readonly #turnsWithChanges: ReadonlySet<number | undefined>;

  /** `changes` are the calls that changed a file. */
  constructor(session: Session, changes: readonly CallId[] = successfulEdits(session)) {
    const { messages, calls, threads, turns } = (this.session = session);
    const ends = (this.#ends = new Int32Array(turns.length));
    messages.forEach(({ thread, turn, inherited }, id) => {
      if (thread !== 0) addTo(this.#sideMessages, thread, id);
      else if (inherited) this.#inherited.push(id);
      else if (turn !== undefined) ends[turn] = id + 1;
    });
    for (let turn = 1; turn < turns.length; turn++) ends[turn] = Math.max(at(ends, turn), at(ends, turn - 1));
    calls.forEach(({ parent }, id) => parent !== undefined && addTo(this.#nestedCalls, parent, id));
    threads.forEach(({ startedBy }, id) => id > 0 && addTo(this.#subagents, startedBy, id));
    this.#turnsWithChanges = new Set(changes.map((call) => turnOfCall(session, call)));

    if (this.#inherited.length) this.roots.push(nodeOf('inherited', 0));
    for (const turn of turns.keys()) this.roots.push(nodeOf('turn', turn));
    const afterwards = nodeOf('afterwards', 0);
    if (this.childrenOf(afterwards).length) this.roots.push(afterwards);
  }

  childrenOf(node: TreeNode): readonly TreeNode[] {
    return (node.children ??= this.#build(node)) ?? NONE;
  }

  /** A turn as it stood part of the way through: no answer apart, no changed files and no footer. */
  turnSoFar({ turn, latest, waiting }: Progress): TreeNode {
    const node = nodeOf('turn', turn);
    const { prompt } = at(this.session.turns, turn);
    const work = nodeOf('work', turn, node);
    const said = this.#spoken(this.#ends[turn - 1] ?? 0, Math.min(latest + 1, at(this.#ends, turn)), prompt);
    work.children = this.#steps(said, work, { waiting });
    node.children = prompt === undefined ? [work] : [nodeOf('message', prompt, node), work];
    return node;
  }

  /** The turn's last reply, if it is words and asks for no tool. */
  answerOf(turn: number): MessageId | undefined {
    const { from, until } = at(this.session.turns, turn);
    if (until === from) return undefined;
    const { reply } = at(this.session.threads[0].requests, until - 1);
    const { hasText, calls } = at(this.session.messages, reply);
    return hasText && !calls ? reply : undefined;
  }

  #build(node: TreeNode): TreeNode[] | undefined {
    const { type, id } = node;
    const below = (type: NodeType, ids: readonly number[] = []) => ids.map((each) => nodeOf(type, each, node));
    switch (type) {
      case 'turn':
        return this.#turn(node);
      case 'work': {
        const answer = this.answerOf(id);
        const until = answer === undefined ? at(this.#ends, id) : answer + 1;
        const said = this.#spoken(this.#ends[id - 1] ?? 0, until, at(this.session.turns, id).prompt);
        return this.#steps(said, node, { answer });
      }
      case 'call':
        if (!this.#nestedCalls.has(id) && !this.#subagents.has(id)) return undefined;
        return [...below('call', this.#nestedCalls.get(id)), ...below('thread', this.#subagents.get(id))];
      case 'thread':
        return this.#steps(this.#sideMessages.get(id) ?? [], node);
      case 'inherited':
        return this.#steps(this.#inherited, node);
      case 'afterwards': {
        const trailing = this.#spoken(this.#ends.at(-1) ?? 0, this.session.messages.length);
        return [...this.#steps(trailing, node), ...below('thread', this.#subagents.get(undefined))];
      }
      default:
        return undefined;
    }
  }

  #turn(node: TreeNode): TreeNode[] {
    const { id } = node;
    const { prompt } = at(this.session.turns, id);
    const answer = this.answerOf(id);
    let rows = prompt === undefined ? [] : [nodeOf('message', prompt, node)];
    rows.push(nodeOf('work', id, node));
    if (answer !== undefined) {
      rows.push(nodeOf('message', answer, node));
      const end = at(this.#ends, id);
      if (answer + 1 < end) rows = rows.concat(this.#steps(this.#spoken(answer + 1, end), node));
    }
    if (this.#turnsWithChanges.has(id)) rows.push(nodeOf('files', id, node));
    rows.push(nodeOf('footer', id, node));
    return rows;
  }

  /** The main conversation's own messages `from` to `until - 1`. */
  #spoken(from: MessageId, until: MessageId, except?: MessageId): MessageId[] {
    const ids = [];
    for (let id = from; id < until; id++) {
      const { thread, inherited } = at(this.session.messages, id);
      if (thread === 0 && !inherited && id !== except) ids.push(id);
    }
    return ids;
  }

  #kindOf(call: CallId): GroupKind {
    return this.#subagents.has(call) ? 'subagent' : at(this.session.calls, call).kind;
  }

  /** Rows for some messages, with neighbours of one kind in a group. Thinking goes with the call that it led to. */
  #steps(
    ids: readonly MessageId[],
    parent: TreeNode,
    { answer, waiting }: { answer?: MessageId; waiting?: ReadonlySet<CallId> } = {},
  ): TreeNode[] {
    const { messages, calls: allCalls } = this.session;
    const rows: TreeNode[] = [];
    let group: TreeNode | undefined;
    const add = (type: NodeType, id: number, kind?: GroupKind): TreeNode => {
      if (kind === undefined) group = undefined;
      else if (group?.kind !== kind) rows.push((group = nodeOf('group', keyOf(type, id), parent, kind)));
      const node = nodeOf(type, id, group ?? parent);
      if (group && !group.children) group.children = [node];
      else (group?.children ?? rows).push(node);
      return node;
    };

    for (const id of ids) {
      const { kind, hasText, hasThinking, images, calls, answers, shortens, inherited } = at(messages, id);
      if (kind === 'system' || kind === 'tools' || kind === 'injected') add('message', id, 'context');
      else if (kind !== 'assistant') {
        // A result is shown in its call's row.
        if (answers === undefined && shortens === undefined) add('message', id);
      } else if (!calls || at(allCalls, at(calls, 0)).parent === undefined) {
        const speaks = hasText || images !== undefined || inherited || !(calls || hasThinking);
        if (hasThinking) add('thinking', id, calls && !speaks ? this.#kindOf(at(calls, 0)) : 'thinking');
        if (speaks && id !== answer) add('message', id);
        for (const call of calls ?? []) {
          const node = add('call', call, this.#kindOf(call));
          if (waiting?.has(call)) node.children = [];
        }
      }
    }
    return rows;
  }
}
