<script lang="ts">
  import type { Card } from '#analysis/export.ts';
  import { getLocale } from '#i18n/words.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import { CARD_SIZE, cardCells, drawCard } from './draw-card.ts';
  import { exportWords } from './words/index.ts';

  const { card }: { card: Card } = $props();

  const locale = getLocale();
  const t = exportWords();
  const description = $derived([t.cardTitle, ...cardCells(locale, card).map((cell) => cell.join(': '))].join('; '));
  let canvas = $state<HTMLCanvasElement>();
</script>

<div role="img" aria-label={description}>
  <canvas {...CARD_SIZE} bind:this={canvas} {@attach (element) => drawCard(element, locale, card)}></canvas>
</div>
<button
  type="button"
  class="button primary"
  onclick={() => canvas?.toBlob((blob) => blob && saveFile('session-figures.png', blob))}
>
  {t.saveCard}
</button>

<style>
  canvas {
    display: block;
    width: min(100%, 48em);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    /* The saved image is the same whatever the device's theme. */
    color-scheme: light;
  }
</style>
