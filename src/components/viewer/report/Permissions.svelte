<script lang="ts">
  import { questionsOf } from '#analysis/requests/request-detail.ts';
  import type { Session } from '#session/types.ts';
  import Paged from '../../ui/Paged.svelte';
  import { mapWords } from '../../views/map/words/index.ts';
  import { reportWords } from './words/index.ts';

  const { session }: { session: Session } = $props();

  const t = reportWords().requests;
  const map = mapWords().map;
  const questions = $derived(questionsOf(session));
</script>

<section class="flow">
  <h2>{t.permission}</h2>
  <dl class="row">
    {#each ['preset', 'sandbox', 'approvalPolicy'] as const as key (key)}
      <div>
        <dt class="muted">{t.settings[key]}</dt>
        <dd class="clip">
          {#if session.permission[key]}<code>{session.permission[key]}</code>{:else}{mapWords().table.notReported}{/if}
        </dd>
      </div>
    {/each}
    <div>
      <dt class="muted">{t.asked}</dt>
      <dd>{questions.length ? t.times(questions.length) : t.noQuestions}</dd>
    </div>
  </dl>
  <Paged items={questions} size={5} more={t.more}>
    {#snippet page(shown)}<ul class="plain">
        {#each shown as { kind, answer, request }, index (index)}<li>
            {t.question(
              request === undefined ? t.subagent : map.request(request + 1),
              t.toolKinds[kind],
              t.answers[answer],
            )}
          </li>{/each}
      </ul>{/snippet}
  </Paged>
</section>

<style>
  section {
    --flow: 0.5em;
  }
  dl {
    gap: 0.5em 3em;
  }
  div {
    max-width: 100%;
  }
</style>
