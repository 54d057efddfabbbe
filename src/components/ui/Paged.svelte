<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    /** How many to show at first. Each press of the button shows many more. */
    size: number;
    more: (left: number) => string;
    page: Snippet<[readonly Item[]]>;
  }

  const { items, size, more, page }: Props = $props();

  const STEP = 50;
  let shown = $derived(Math.min(items.length, size));
</script>

{@render page(items.slice(0, shown))}
{#if shown < items.length}
  <button type="button" class="button small quiet" onclick={() => (shown += STEP)}>{more(items.length - shown)}</button>
{/if}
