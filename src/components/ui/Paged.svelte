<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    /** How many to show at first. Each press of the button shows many more. */
    size: number;
    more: (left: number) => string;
    item: Snippet<[Item]>;
  }

  const { items, size, more, item }: Props = $props();

  const STEP = 50;
  let shown = $derived(Math.min(items.length, size));
</script>

{#if items.length}
  <ul class="plain">
    {#each items.slice(0, shown) as each (each)}<li>{@render item(each)}</li>{/each}
    {#if shown < items.length}
      <li>
        <button type="button" class="button small quiet" onclick={() => (shown += STEP)}>
          {more(items.length - shown)}
        </button>
      </li>
    {/if}
  </ul>
{/if}
