<script lang="ts">
  import { questionsOf } from '../../../analysis/requests/request-detail.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { mapText } from '../../../i18n/map.ts';
  import { tableText } from '../../../i18n/request-table.ts';
  import { requestText } from '../../../i18n/requests.ts';
  import type { Session } from '../../../session/types.ts';
  import Paged from '../../ui/Paged.svelte';

  const { locale, session }: { locale: Locale; session: Session } = $props();

  const t = $derived(requestText[locale]);
  const map = $derived(mapText[locale]);
  const questions = $derived(questionsOf(session));
</script>

<section class="flow">
  <h2>{t.permission}</h2>
  <dl class="row">
    {#each ['preset', 'sandbox', 'approvalPolicy'] as const as key (key)}
      <div>
        <dt class="muted">{t.settings[key]}</dt>
        <dd class="clip">
          {#if session.permission[key]}<code>{session.permission[key]}</code>{:else}{tableText[locale].notReported}{/if}
        </dd>
      </div>
    {/each}
    <div>
      <dt class="muted">{t.asked}</dt>
      <dd>{questions.length ? t.times(questions.length) : t.noQuestions}</dd>
    </div>
  </dl>
  <Paged items={questions} size={5} more={t.more}>
    {#snippet item({ kind, answer, request })}
      {t.question(request === undefined ? t.subagent : map.request(request + 1), t.toolKinds[kind], t.answers[answer])}
    {/snippet}
  </Paged>
</section>

<style>
  section {
    --flow: 0.5em;
  }
  h2 {
    font: 700 1.05em/1.3 var(--sans);
  }
  dl {
    gap: 0.5em 3em;
  }
  div {
    max-width: 100%;
  }
</style>
