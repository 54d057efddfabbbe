<script lang="ts">
  import { rangeAround, type Range } from '#analysis/requests/request-map.ts';
  import { mapWords } from './words/index.ts';

  interface Props {
    range: Range;
    total: number;
    /** The request to zoom in on. */
    focus: number | undefined;
    onchange: (range: Range) => void;
  }

  const { range, total, focus, onchange }: Props = $props();

  const FEWEST = 12;
  const FACTOR = 4;
  const t = mapWords().map;
  const length = $derived(range.until - range.from);
  const middle = $derived(range.from + length / 2);
  const centre = $derived(focus !== undefined && focus >= range.from && focus < range.until ? focus : middle);
  const moves = $derived([
    { label: t.zoomIn, to: rangeAround(centre, Math.max(FEWEST, length / FACTOR), total) },
    { label: t.zoomOut, to: rangeAround(middle, length * FACTOR, total) },
    { label: t.earlier, to: rangeAround(middle - length, length, total) },
    { label: t.later, to: rangeAround(middle + length, length, total) },
  ]);
</script>

{#if total > FEWEST}
  <div class="row">
    {#each moves as { label, to } (label)}
      <button
        type="button"
        class="button small"
        disabled={to.from === range.from && to.until === range.until}
        onclick={() => onchange(to)}
      >
        {label}
      </button>
    {/each}
    <span class="muted">{t.showing(range.from + 1, range.until, total)}</span>
  </div>
{/if}

<style>
  .row {
    gap: 0.4em;
  }
</style>
