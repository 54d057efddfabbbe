<!-- A cost that says what it leaves out, so that a request with no price never passes for a free one. -->
<script lang="ts">
  import { costFigure, type Tally } from '#analysis/overview/tally.ts';
  import { dollars } from '#i18n/format.ts';
  import { showFigure } from '../common/show-figure.ts';
  import { overviewWords } from './words/index.ts';

  const { tally }: { tally: Tally } = $props();

  const t = overviewWords();
</script>

{showFigure(costFigure(tally), dollars, tally.unpriced ? t.noPrice : '–')}
{#if tally.priced && tally.unpriced}<small class="muted">{t.unpriced(tally.unpriced)}</small>{/if}

<style>
  small {
    display: block;
    font-weight: 400;
  }
</style>
