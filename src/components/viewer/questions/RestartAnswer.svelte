<script lang="ts">
  import type { WhatIf } from '#analysis/cost/what-if.ts';
  import { count, dollars } from '#i18n/format.ts';
  import { peakWords } from '#i18n/peaks/words/index.ts';
  import Comparison from '../common/Comparison.svelte';
  import { spendText } from './question.ts';
  import { questionWords } from './words/index.ts';

  const { whatIf }: { whatIf: WhatIf } = $props();

  const amounts = peakWords();
  const t = questionWords().restart;
  const { carriedOn, restarted, summaryRequest, first, paysBackAfter, usesCache, doubtfulTokens, assumedTokens } =
    $derived(whatIf);

  function compared(unit: 'tokens' | 'cost', before: number, after: number) {
    const [format, less, more] = unit === 'cost' ? [dollars, t.cheaper, t.dearer] : [count, t.fewer, t.more];
    return {
      title: unit === 'cost' ? t.cost : t.sent,
      verdict: after === before ? t.same : (after < before ? less : more)(Math.abs(after / before - 1)),
      bars: [
        { label: t.carriedOn, value: before, text: `≈${format(before)}`, metric: `carried-on-${unit}` },
        { label: t.restarted, value: after, text: `≈${format(after)}`, metric: `restarted-${unit}` },
      ],
    };
  }
</script>

<div class="abreast" aria-live="polite">
  <Comparison {...compared('tokens', carriedOn.tokens, restarted.tokens)} />
  {#if carriedOn.dollars === undefined || restarted.dollars === undefined}
    <p>{t.noPrice}</p>
  {:else}
    <Comparison {...compared('cost', carriedOn.dollars, restarted.dollars)} />
  {/if}
</div>
<ul>
  <li>{t.summary(spendText(amounts, summaryRequest, '≈'))}</li>
  <li>
    {t.first(spendText(amounts, first.restarted, '≈'), spendText(amounts, first.carriedOn, '≈'))}
    {usesCache ? t.cold : ''}
  </li>
  {#if restarted.dollars}<li>{paysBackAfter ? t.paysBack(paysBackAfter) : t.neverPaysBack}</li>{/if}
</ul>
<p class="muted">
  {t.assumes}
  {doubtfulTokens ? t.doubtful(doubtfulTokens) : ''}
  {assumedTokens ? t.assumedHead(assumedTokens) : ''}
</p>

<style>
  ul {
    padding-left: 1.2em;
  }
</style>
