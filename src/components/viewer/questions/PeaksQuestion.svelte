<script lang="ts">
  import type { HeavyBlock } from '../../../analysis/findings/peaks.ts';
  import { dollars } from '../../../i18n/format.ts';
  import { peaksText } from '../../../i18n/questions-peaks.ts';
  import { questionText } from '../../../i18n/questions.ts';
  import { inputText } from '../../views/map/map-figures.ts';
  import Awaited from '../Awaited.svelte';
  import OnMap from './OnMap.svelte';
  import { whyDearest, whyLargest } from '../../../i18n/peak-sentences.ts';
  import { query } from '../query.svelte.ts';
  import Question from './Question.svelte';
  import type { QuestionProps } from './question.ts';

  const { locale, session, ask, tariff, onshow, number }: QuestionProps = $props();

  const t = $derived(peaksText[locale]);
  let isOpen = $state(false);
  const peaks = query(
    () => (isOpen ? tariff : undefined),
    (chosen) => ask('peaks', chosen),
  );
</script>

{#snippet peak(metric: string, request: number, figure: string, why: string[], block: HeavyBlock | undefined)}
  <p class="figure" data-metric={metric} data-value={request + 1}><b>{t.request(request + 1)}</b> · {figure}</p>
  <p>{why.join(' ')}</p>
  <OnMap {locale} {onshow} what={{ request, lit: block && [block.message] }} />
{/snippet}

<Question {locale} name="peaks" {number} bind:isOpen>
  <Awaited {locale} query={peaks}>
    {#snippet children(found)}
      {#if found}
        {const { largest, dearest } = $derived(found)}
        <div class="abreast">
          <div class="flow">
            <h4 class="muted">{t.largest}</h4>
            {const size = $derived(t.tokens(inputText(session, largest.request)))}
            {@render peak('largest-request', largest.request, size, whyLargest(locale, largest), largest.heavy)}
          </div>
          <div class="flow">
            <h4 class="muted">{t.dearest}</h4>
            {#if dearest}
              {const cost = $derived((dearest.isEstimate ? '≈' : '') + dollars(dearest.dollars))}
              {const block = $derived(dearest.reason.code === 'block' ? dearest.reason.block : undefined)}
              {@render peak('dearest-request', dearest.request, cost, whyDearest(locale, dearest, largest), block)}
            {:else}
              <p>{t.noPrice}</p>
            {/if}
          </div>
        </div>
      {:else}
        <p>{questionText[locale].noRequests}</p>
      {/if}
    {/snippet}
  </Awaited>
</Question>

<style>
  .flow {
    --flow: 0.5em;
  }
  .figure {
    margin-top: 0;
    font-size: 1.25em;
  }
</style>
