<script lang="ts">
  import type { ContextUse } from '#analysis/statistics.ts';
  import { sum } from '#session/lookup.ts';

  /** The whole ring is the context window or, where its size is unknown, the request. */
  const { context }: { context: ContextUse } = $props();

  const whole = $derived(Math.max(context.window ?? 0, context.tokens.value ?? 0, 1));
  const percentOf = (bands: ContextUse['bands']) => (100 * sum(bands, ({ tokens }) => tokens)) / whole;
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <circle r="8" />
  {#each context.bands as part, index (part.band)}
    <circle
      r="8"
      data-band={part.band}
      pathLength="100"
      stroke-dasharray="{percentOf([part])} 100"
      stroke-dashoffset={-percentOf(context.bands.slice(0, index))}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--ring-size, 1.3em);
    height: var(--ring-size, 1.3em);
    rotate: -90deg;
  }
  circle {
    fill: none;
    stroke: var(--band, var(--rule));
    stroke-width: 3.5;
  }
</style>
