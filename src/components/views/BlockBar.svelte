<!-- One request to scale. As on the map, what is sent again is pale, and what is cached is hatched. -->
<script lang="ts" generics="Shown extends Block">
  import { bandOf, tokensIn, type Block } from '#analysis/requests/blocks.ts';

  interface Props {
    blocks: readonly Shown[];
    /** The tokens that the full width stands for. */
    scale?: number;
    cachedTokens?: number;
    /** A word for a block that the picture is about. That block is drawn dark. */
    markOf?: (block: Shown) => string | undefined;
  }

  const { blocks, scale = tokensIn(blocks), cachedTokens = 0, markOf }: Props = $props();
  const across = (tokens: number) => `${(tokens / scale) * 100}%`;
</script>

<div class="bar" aria-hidden="true">
  {#each blocks as block, index (index)}
    {const mark = $derived(markOf?.(block))}
    <div
      class={{ marked: mark }}
      data-piece={block.message ?? block.kind}
      data-band={bandOf(block.kind)}
      data-state={block.state}
      style:width={across(block.tokens)}
    >
      {mark}
    </div>
  {/each}
  <div class="cached" style:width={across(cachedTokens)}></div>
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    height: var(--bar, 2em);
    background: var(--bar-ground, var(--sunken));
  }
  [data-band] {
    flex: none;
    background: var(--band);
    box-shadow: inset -1px 0 var(--surface);
  }
  [data-state='again'] {
    background: var(--wash);
  }
  .marked {
    display: grid;
    place-content: center;
    overflow: hidden;
    background: var(--ink);
    box-shadow: inset 0.25em 0 var(--band);
    color: var(--paper);
    font-size: 0.85em;
    font-weight: 600;
    white-space: nowrap;
  }
  .cached {
    position: absolute;
    height: 100%;
    background: var(--hatch), color-mix(in srgb, var(--surface) 66%, transparent);
    transition: width 400ms;
  }
</style>
