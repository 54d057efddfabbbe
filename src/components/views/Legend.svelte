<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bandOf, type Band, type Block } from '#analysis/requests/blocks.ts';
  import { viewWords } from './words/index.ts';

  interface Props {
    /** All that the picture draws. */
    blocks: readonly Pick<Block, 'kind' | 'state'>[];
    hasCache?: boolean;
    /** More `li` items. */
    children?: Snippet;
  }

  const { blocks, hasCache = false, children }: Props = $props();

  const BANDS: Band[] = ['unlogged', 'head', 'injected', 'user', 'assistant', 'result', 'summary'];
  const t = viewWords().blocks;
  const drawn = $derived(new Set(blocks.map(({ kind }) => bandOf(kind))));
</script>

<div class="legend">
  <ul class="plain row">
    {#each BANDS.filter((band) => drawn.has(band)) as band (band)}
      <li><span class="swatch" data-band={band}></span>{t.bands[band]}</li>
    {/each}
  </ul>
  <ul class="plain row">
    {#if blocks.some(({ state }) => state)}
      <li><span class="swatch" data-band="head"></span>{t.isNew}</li>
      <li><span class="swatch again" data-band="head"></span>{t.again}</li>
    {/if}
    {#if hasCache}<li><span class="swatch cached"></span>{t.cached}</li>{/if}
    {@render children?.()}
  </ul>
</div>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.1em 2em;
    color: var(--muted);
    font-size: 0.9em;
  }
  ul {
    gap: 0.1em 0.9em;
  }
  ul :global(li) {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .again {
    background: var(--wash);
  }
  .cached {
    border: 1px solid var(--rule-strong);
    background: var(--hatch);
  }
</style>
