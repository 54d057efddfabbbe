import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { NodeKey, TreeNode } from '#analysis/tree/tree-nodes.ts';
import type { DetailLevel } from '#analysis/tree/tree-rows.ts';

/** How the student has arranged a tree. It holds no text, so it can be kept while the tree is hidden. */
export class TreeState {
  level: DetailLevel;
  /** Folds opened or closed by hand. */
  readonly chosen = new SvelteMap<NodeKey, boolean>();
  /** Rows that show their own text. Kept apart from the folds, since opening one changes no other row. */
  readonly opened = new SvelteSet<NodeKey>();
  /** The row at the top of the list, and how many pixels of it are scrolled away. */
  top: { node: TreeNode; offset: number } | undefined;

  constructor(level: DetailLevel = 'detailed') {
    this.level = $state(level);
  }
}
