<script lang="ts">
  import { MOST_COUNTED } from '#analysis/findings/privacy/exposure.ts';
  import { count } from '#i18n/format.ts';
  import Awaited from '../common/Awaited.svelte';
  import { Query } from '../common/query.svelte.ts';
  import ExposureLine from './ExposureLine.svelte';
  import Question from './Question.svelte';
  import type { QuestionProps } from './question.ts';
  import ShowOnMap from './ShowOnMap.svelte';
  import { questionWords } from './words/index.ts';
  import WordSearch from './WordSearch.svelte';

  let { session, ask, onshow, isOpen = $bindable(false) }: Omit<QuestionProps, 'tariff'> = $props();

  const t = questionWords().exposure;
  const scan = new Query(
    () => isOpen || undefined,
    () => ask('scanPrivate'),
  );
</script>

<Question name="exposure" bind:isOpen>
  <Awaited query={scan}>
    {#snippet children(groups)}
      {#each groups as { kind, distinct, findings, messages, firstRequest } (kind)}
        <div data-testid="possible-{kind}">
          <h4>{t.group(t.kinds[kind], (distinct < MOST_COUNTED ? '' : '≥') + count(distinct))}</h4>
          {#each findings as finding (finding)}
            <ExposureLine {session} {onshow} exposure={finding} masked={finding.masked} />
          {/each}
          {#if distinct > findings.length}
            <div class="row">
              <p class="muted">{questionWords().questions.more(distinct - findings.length)}</p>
              <ShowOnMap {onshow} label={t.showAll} target={{ request: firstRequest, lit: messages }} />
            </div>
          {/if}
        </div>
      {:else}
        <p>{t.nothing}</p>
      {/each}
      <p class="muted">{t.limits}</p>
    {/snippet}
  </Awaited>
  <WordSearch {session} {ask} {onshow} />
</Question>

<style>
  h4 {
    margin-bottom: 0.2em;
  }
</style>
