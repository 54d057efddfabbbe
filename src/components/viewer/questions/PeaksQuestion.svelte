<script lang="ts">
  import type { HeavyBlock } from '#analysis/findings/peaks.ts';
  import { dollars } from '#i18n/format.ts';
  import { whyDearest, whyLargest } from '#i18n/peaks/sentences.ts';
  import { peakWords } from '#i18n/peaks/words/index.ts';
  import { inputText } from '../../views/map/input-text.ts';
  import Awaited from '../common/Awaited.svelte';
  import { Query } from '../common/query.svelte.ts';
  import { viewerWords } from '../words/index.ts';
  import Question from './Question.svelte';
  import type { QuestionProps } from './question.ts';
  import ShowOnMap from './ShowOnMap.svelte';

  let { session, ask, tariff, onshow, isOpen = $bindable(false) }: QuestionProps = $props();

  const t = peakWords();
  const peaks = new Query(
    () => (isOpen ? tariff : undefined),
    (chosen) => ask('peaks', chosen),
  );
</script>

{#snippet peak(metric: string, request: number, figure: string, why: string[], block: HeavyBlock | undefined)}
  <p class="figure" data-metric={metric} data-value={request + 1}><b>{t.request(request + 1)}</b> · {figure}</p>
  <p>{why.join(' ')}</p>
  <ShowOnMap {onshow} target={{ request, lit: block && [block.message] }} />
{/snippet}

<Question name="peaks" bind:isOpen>
  <Awaited query={peaks}>
    {#snippet children(found)}
      {#if found}
        {const { largest, dearest } = $derived(found)}
        <div class="abreast">
          <div class="flow">
            <h4 class="muted">{t.largest}</h4>
            {const size = $derived(t.tokens(inputText(session, largest.request)))}
            {@render peak('largest-request', largest.request, size, whyLargest(t, largest), largest.heavy)}
          </div>
          <div class="flow">
            <h4 class="muted">{t.dearest}</h4>
            {#if dearest}
              {const cost = $derived((dearest.isEstimate ? '≈' : '') + dollars(dearest.dollars))}
              {const block = $derived(dearest.reason.code === 'block' ? dearest.reason.block : undefined)}
              {@render peak('dearest-request', dearest.request, cost, whyDearest(t, dearest, largest), block)}
            {:else}
              <p>{t.noPrice}</p>
            {/if}
          </div>
        </div>
      {:else}
        <p>{viewerWords().noAnswer.noRequests}</p>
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
