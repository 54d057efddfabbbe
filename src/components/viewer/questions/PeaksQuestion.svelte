<script lang="ts">
  import { getLocale } from '../../../i18n/words.ts';
  import type { HeavyBlock } from '../../../analysis/findings/peaks.ts';
  import { dollars } from '../../../i18n/format.ts';
  import { peakWords } from '../../../i18n/peaks/words/index.ts';
  import { questionWords } from './words/index.ts';
  import { inputText } from '../../views/map/input-text.ts';
  import Awaited from '../common/Awaited.svelte';
  import ShowOnMap from './ShowOnMap.svelte';
  import { whyDearest, whyLargest } from '../../../i18n/peaks/sentences.ts';
  import { query } from '../common/query.svelte.ts';
  import Question from './Question.svelte';
  import type { QuestionProps } from './question.ts';

  const { session, ask, tariff, onshow, number }: QuestionProps = $props();

  const locale = getLocale();
  const t = peakWords();
  let isOpen = $state(false);
  const peaks = query(
    () => (isOpen ? tariff : undefined),
    (chosen) => ask('peaks', chosen),
  );
</script>

{#snippet peak(metric: string, request: number, figure: string, why: string[], block: HeavyBlock | undefined)}
  <p class="figure" data-metric={metric} data-value={request + 1}><b>{t.request(request + 1)}</b> · {figure}</p>
  <p>{why.join(' ')}</p>
  <ShowOnMap {onshow} what={{ request, lit: block && [block.message] }} />
{/snippet}

<Question name="peaks" {number} bind:isOpen>
  <Awaited query={peaks}>
    {#snippet children(found)}
      {#if found}
        {const { largest, dearest } = $derived(found)}
        <div class="abreast">
          <div class="flow">
            <h4 class="muted">{t.largest}</h4>
            {const size = $derived(t.tokens(inputText(session, largest.request)))}
            {@render peak(
              'largest-request',
              largest.request,
              size,
              whyLargest(peakWords(locale), largest),
              largest.heavy,
            )}
          </div>
          <div class="flow">
            <h4 class="muted">{t.dearest}</h4>
            {#if dearest}
              {const cost = $derived((dearest.isEstimate ? '≈' : '') + dollars(dearest.dollars))}
              {const block = $derived(dearest.reason.code === 'block' ? dearest.reason.block : undefined)}
              {@render peak(
                'dearest-request',
                dearest.request,
                cost,
                whyDearest(peakWords(locale), dearest, largest),
                block,
              )}
            {:else}
              <p>{t.noPrice}</p>
            {/if}
          </div>
        </div>
      {:else}
        <p>{questionWords().questions.noRequests}</p>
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
