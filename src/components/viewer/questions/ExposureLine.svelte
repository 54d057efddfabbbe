<script lang="ts">
  import type { Exposure } from '#analysis/findings/privacy/exposure.ts';
  import type { QuestionProps } from './question.ts';
  import ShowOnMap from './ShowOnMap.svelte';
  import { questionWords } from './words/index.ts';

  interface Props extends Pick<QuestionProps, 'session' | 'onshow'> {
    exposure: Exposure;
    masked?: string;
  }

  const { session, onshow, exposure, masked }: Props = $props();

  const t = questionWords().exposure;
  const { messages, source, requests, firstRequest, otherRequests } = $derived(exposure);
</script>

<div class="row" data-testid="finding">
  {#if masked}<code>{masked}</code>{/if}
  <p>
    {#if requests}
      <b data-metric="requests-carrying" data-value={requests}>
        {t.carried(requests, session.threads[0].requests.length)}
      </b>
    {/if}
    {otherRequests ? t.carriedElsewhere(otherRequests) : requests ? '' : t.notCarried}
    <span class="muted">{source && t.sources[source]}</span>
  </p>
  <ShowOnMap {onshow} target={{ request: firstRequest, lit: messages }} />
</div>

<style>
  .row {
    row-gap: 0.2em;
    padding-block: 0.35em;
    border-top: 1px solid var(--rule);
  }
  code {
    min-width: 12em;
  }
  p {
    flex: 1 1 18em;
  }
  b {
    font-weight: 600;
  }
</style>
