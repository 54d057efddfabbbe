<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../../../../analysis/calls/changed-files.ts';
  import type { Hunt } from './hunts.ts';
  import { ancestorsOf } from '../../../../analysis/tree/tree-nodes.ts';
  import { isFold, nodesWith } from '../../../../analysis/tree/tree-rows.ts';
  import { Tree } from '../../../../analysis/tree/tree.ts';
  import { words } from './words/index.ts';
  import { at } from '../../../../session/lookup.ts';
  import type { Recording } from '../../../../session/types.ts';
  import { askInline } from '../../../../workers/queries.ts';
  import ToolTree from '../../../../components/viewer/tree/ToolTree.svelte';
  import { TreeState } from '../../../../components/viewer/tree/tree-state.svelte.ts';
  import { choiceInUrl, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import Icon from '../../../../components/ui/Icon.svelte';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';

  interface Props {
    trace: Recording & { disks: readonly Snapshot[]; hunts: readonly Hunt[] };
  }

  const { trace }: Props = $props();

  /** Leaves the heading above a shown row in view. */
  const ABOVE_PX = 70;
  const { session, content, disks, hunts } = untrack(() => trace);
  const ask = askInline({ session, content });
  const tree = new Tree(session);
  const last = 2 * hunts.length;
  const t = words();

  /** Two beats for each question: asked, then found. 0 stands for 1, so that the first is in the address too. */
  const choice = choiceInUrl('find', 0, wholeNumber(1, last));
  const beat = $derived(choice.current || 1);
  const index = $derived(Math.ceil(beat / 2) - 1);
  const hunt = $derived(at(hunts, index));
  const isFound = $derived(beat % 2 === 0);
  const told = $derived(t.hunts[hunt.name]);

  let arrangement = $state.raw(new TreeState());
  const status = $derived.by(() => {
    if (isFound) return told.found(...hunt.figures);
    return arrangement.opened.size ? `${t.notThat} ${told.hint}` : t.how;
  });

  /** Each question starts from a folded tree. A new one is also how the list is taken to a row. */
  function go(to: number): boolean {
    if (to < 1 || to > last) return false;
    choice.current = to;
    const next = new TreeState();
    next.level = arrangement.level;
    if (isFound) {
      const node = at(nodesWith(tree, new Set([hunt.row])), 0);
      for (const { key } of ancestorsOf(node).filter(isFold)) next.chosen.set(key, true);
      next.opened.add(node.key);
      next.remember({ node, offset: -ABOVE_PX });
    }
    arrangement = next;
    return true;
  }

  const step = (direction: Direction) => go(beat + (direction === 'forward' ? 1 : -1));

  $effect(() => {
    if (choice.isReady) untrack(() => go(beat));
  });
  $effect(() => {
    if (!isFound && arrangement.opened.has(hunt.row)) choice.current = beat + 1;
  });

  /** The button that loaded this has gone, and would take the keyboard's place with it. */
  const takeFocus = (box: HTMLElement) => {
    if (document.activeElement === document.body) box.focus({ preventScroll: true });
  };
</script>

<WidgetFrame task={t.name} status="" onreset={() => go(1)}>
  <div class="hunt" tabindex="-1" {@attach takeFocus}>
    <div class="question">
      <p class="count" data-metric="rows-found" data-value={Math.floor(beat / 2)}>
        {t.place(index + 1, hunts.length)}
        {#if isFound}<Icon name="tick" />{/if}
      </p>
      <p class="task">{told.task}</p>
      <Status text={status} />
      <button
        type="button"
        class={['button', { primary: isFound }]}
        disabled={beat === last}
        onclick={() => step('forward')}
      >
        {beat === last ? t.done : isFound ? t.another : t.show}
      </button>
    </div>
    {#key arrangement}<ToolTree {session} {ask} {disks} {arrangement} />{/key}
  </div>
</WidgetFrame>

<style>
  .hunt {
    display: grid;
    grid-template: 29.5em / 15em minmax(0, 1fr);
    gap: 0.7em;
    outline: none;
  }
  .question {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    line-height: 1.4;
  }
  .count {
    color: var(--accent);
    font-weight: 600;
  }
  .task {
    font-size: 1.1em;
    font-weight: 600;
  }
  .button {
    margin-top: auto;
  }
  /* The tree fills its cell, so that opening a row never moves the page. */
  .hunt > :global(.tree) {
    display: flex;
    flex-direction: column;
  }
  .hunt :global(.tree > .list) {
    flex: 1;
    max-height: none;
  }
  @container (max-width: 46em) {
    .hunt {
      grid-template: minmax(16em, auto) 36em / minmax(0, 1fr);
    }
    /* A phone has no width to spare for a frame within a frame. */
    .hunt > :global(.tree) {
      margin-inline: -0.6em;
      border-inline: 0;
      border-radius: 0;
    }
    .question {
      gap: 0.3em;
    }
    .task {
      font-size: 1em;
    }
  }
</style>
