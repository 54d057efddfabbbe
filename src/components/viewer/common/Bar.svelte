<!-- Draws a figure that is written beside it, as a share of the largest. -->
<script lang="ts">
  import type { CauseName } from '#analysis/cost/causes/charges.ts';
  import type { Band } from '#analysis/requests/blocks.ts';

  const { value, most, cause }: { value: number; most: number; cause?: CauseName | 'others' } = $props();

  /** A cause that is one kind of block has that kind's colour on the map. */
  const BANDS: Partial<Record<CauseName | 'others', Band>> = {
    head: 'head',
    'unused-tools': 'head',
    inherited: 'unlogged',
    unlogged: 'unlogged',
    results: 'result',
    injected: 'injected',
    conversation: 'assistant',
    output: 'assistant',
  };
  const isWaste = $derived(cause === 'cache-miss' || cause === 'circles' || cause === 'failed');
</script>

<span
  class={{ cause, waste: isWaste }}
  data-band={cause && BANDS[cause]}
  style:width={value > 0 ? `max(2px, ${(value / most) * 100}%)` : 0}
></span>

<style>
  span {
    display: block;
    grid-column: 1 / -1;
    height: 0.4em;
    margin-block: 0.15em;
    border-radius: 0.15em;
    background: var(--accent);
  }
  .cause {
    background: var(--band, var(--rule-strong));
  }
  .waste {
    background: var(--bad);
  }
</style>
