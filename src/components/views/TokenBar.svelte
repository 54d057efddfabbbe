<script lang="ts">
  import { bandOf } from '../../analysis/requests/request-map.ts';
  import type { MessageKind } from '../../session/types.ts';

  interface Props {
    blocks: readonly { kind: MessageKind; tokens: number }[];
    /** The tokens that the full width stands for. */
    scale: number;
    cachedTokens?: number;
  }

  const { blocks, scale, cachedTokens = 0 }: Props = $props();
  const across = (tokens: number) => `${(tokens / scale) * 100}%`;
</script>

<div class="bar" aria-hidden="true">
  {#each blocks as { kind, tokens }, index (index)}
    <div data-band={bandOf(kind)} style:width={across(tokens)}></div>
  {/each}
  <div class="cached" style:width={across(cachedTokens)}></div>
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    height: var(--bar, 2em);
    background: var(--sunken);
  }
  [data-band] {
    background: var(--band);
    box-shadow: inset -1px 0 var(--surface);
  }
  /* As on the request map, what is cached is pale and hatched. */
  .cached {
    position: absolute;
    height: 100%;
    background: var(--hatch), color-mix(in srgb, var(--surface) 66%, transparent);
    transition: width 400ms;
  }
</style>
