import { at } from '#session/lookup.ts';
import type { CallId, CallOutcome } from '#session/types.ts';
import { ancestorsOf, keyOf, type NodeKey, type TreeNode } from './tree-nodes.ts';
import type { Progress, Tree } from './tree.ts';

export const DETAIL_LEVELS = ['compact', 'standard', 'detailed', 'expanded'] as const;
export type DetailLevel = (typeof DETAIL_LEVELS)[number];

export interface TreeView {
  readonly level: DetailLevel;
  /** The folds that the student has opened or closed by hand. They outlast a change of level. */
  readonly chosen: ReadonlyMap<NodeKey, boolean>;
  readonly progress?: Progress;
}

/** Closing one of these hides the rows under it. Any other row opens to its own text. */
export const isFold = ({ type }: TreeNode): boolean =>
  type === 'group' || type === 'work' || type === 'thread' || type === 'inherited' || type === 'afterwards';

/** The turn is being replayed, or the log ends in the middle of it. */
const isLive = (tree: Tree, turn: number, { progress }: TreeView): boolean =>
  progress?.turn === turn || at(tree.session.turns, turn).end === 'open';

/** A log with no turns, such as a subagent's file by itself, would otherwise open to one closed row. */
export const isUnfolded = (tree: Tree, fold: TreeNode, view: TreeView): boolean =>
  view.chosen.get(fold.key) ??
  (view.level === 'expanded' ||
    (fold.type === 'work' ? isLive(tree, fold.id, view) : !fold.parent && tree.session.turns.length === 0));

/** Depth first, without recursion, since a log decides how deep its calls nest. */
function walk(tree: Tree, roots: readonly TreeNode[], visit: (node: TreeNode) => boolean): void {
  const stack = roots.toReversed();
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (!visit(node)) continue;
    const children = tree.childrenOf(node);
    for (let index = children.length - 1; index >= 0; index--) stack.push(at(children, index));
  }
}

/** The rows on show, top to bottom. */
export function rowsOf(tree: Tree, view: TreeView): TreeNode[] {
  const { level, progress } = view;
  const roots = progress
    ? tree.roots.map((node) => (node.type === 'turn' && node.id === progress.turn ? tree.turnSoFar(progress) : node))
    : tree.roots;
  const rows: TreeNode[] = [];
  walk(tree, roots, (node) => {
    if (node.type === 'group' && level === 'expanded') return true;
    rows.push(node);
    return !isFold(node) || isUnfolded(tree, node, view);
  });
  return rows;
}

/** The nodes with these keys in reading order, however they are folded. */
export function nodesWith(tree: Tree, keys: ReadonlySet<NodeKey>): TreeNode[] {
  const found: TreeNode[] = [];
  walk(tree, tree.roots, (node) => {
    if (keys.has(node.key)) found.push(node);
    return found.length < keys.size;
  });
  return found;
}

/** Where a node is among the rows, or what stands for it there: a group's first member, or a fold that hides it. */
export function placeOf(rows: readonly TreeNode[], node: TreeNode): number {
  const members = node.type === 'group' ? (node.children?.slice(0, 1) ?? []) : [];
  for (const { key } of [node, ...members, ...ancestorsOf(node)]) {
    const index = rows.findIndex((row) => row.key === key);
    if (index >= 0) return index;
  }
  return 0;
}

export function lastRowOf(rows: readonly TreeNode[], turn: number): TreeNode | undefined {
  const key = keyOf('turn', turn);
  let index = rows.findIndex((row) => row.key === key);
  while (rows[index + 1]?.parent) index++;
  return rows[index];
}

/** How far a row is indented. */
export const depthOf = (node: TreeNode, level: DetailLevel): number =>
  ancestorsOf(node).filter(({ type }) => type !== 'turn' && (type !== 'group' || level !== 'expanded')).length;

export type CallStatus = CallOutcome | 'waiting';

export const statusOf = (tree: Tree, call: CallId, { progress }: TreeView): CallStatus =>
  progress?.waiting.has(call) ? 'waiting' : at(tree.session.calls, call).outcome;

export type Tally = Record<CallStatus | 'calls', number>;

function tallyOf(tree: Tree, calls: readonly CallId[], view: TreeView): Tally {
  const tally = { calls: calls.length, ok: 0, returned: 0, error: 0, denied: 0, unanswered: 0, waiting: 0 };
  for (const call of calls) tally[statusOf(tree, call, view)]++;
  return tally;
}

/** The steps and calls so far of a turn's work, or of a side conversation. */
export function workOf(tree: Tree, { type, id }: TreeNode, view: TreeView): Tally & { steps: number } {
  const { threads, turns, messages } = tree.session;
  const { from, until } = type === 'work' ? at(turns, id) : { from: 0, until: undefined };
  const latest = type === 'work' && view.progress?.turn === id ? view.progress.latest : Infinity;
  const requests = at(threads, type === 'work' ? 0 : id).requests.slice(from, until);
  const replies = requests.filter(({ reply }) => reply <= latest);
  const calls = replies.flatMap(({ reply }) => at(messages, reply).calls ?? []);
  return { steps: replies.length, ...tallyOf(tree, calls, view) };
}

export interface Heading {
  /** `tried` is a group in which no call worked, so a heading such as "Changed files" would be untrue. */
  readonly tense: 'running' | 'done' | 'tried';
  readonly tally: Tally;
  /** The current detail: the group's latest call or piece of context. */
  readonly detail?: TreeNode;
  /** The group's latest thinking. */
  readonly thinking?: TreeNode;
}

export function headingOf(tree: Tree, group: TreeNode, view: TreeView): Heading {
  const members = tree.childrenOf(group);
  const calls = members.filter(({ type }) => type === 'call').map(({ id }) => id);
  const tally = tallyOf(tree, calls, view);
  const { parent } = group;
  const isLatest = parent?.type === 'work' && parent.children?.at(-1) === group;
  const isRunning =
    tally.waiting > 0 ||
    (isLatest && (view.progress?.turn === parent.id || (isLive(tree, parent.id, view) && tally.unanswered > 0)));
  // A command or a script that ends in an error has still run.
  const ran = tally.ok + tally.returned + (group.kind === 'command' || group.kind === 'code' ? tally.error : 0);
  return {
    tense: isRunning ? 'running' : tally.calls > 0 && ran === 0 ? 'tried' : 'done',
    tally,
    detail: view.level === 'compact' ? undefined : members.findLast(({ type }) => type !== 'thinking'),
    thinking: view.level === 'detailed' ? members.findLast(({ type }) => type === 'thinking') : undefined,
  };
}
