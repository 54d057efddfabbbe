<script lang="ts">
  import { MOST_COUNTED } from '../../analysis/exposure.ts';
  import { count } from '../../i18n/format.ts';
  import { exposureText } from '../../i18n/questions-exposure.ts';
  import { questionText } from '../../i18n/questions.ts';
  import Awaited from './Awaited.svelte';
  import Carried from './Carried.svelte';
  import OnMap from './OnMap.svelte';
  import { query } from './query.svelte.ts';
  import Question from './Question.svelte';
  import type { QuestionProps } from './question.ts';

  const { locale, session, ask, onshow, number }: Omit<QuestionProps, 'tariff'> = $props();

  const t = $derived(exposureText[locale]);
  let isOpen = $state(false);
  let typed = $state('');
  let sought = $state<string>();
  const scan = query(
    () => isOpen || undefined,
    () => ask('scanPrivate'),
  );
  const search = query(
    () => sought,
    (word) => ask('scanWord', word),
  );

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    sought = typed.trim() || undefined;
  }
</script>

<Question {locale} name="exposure" {number} bind:isOpen>
  <Awaited {locale} query={scan}>
    {#snippet children(groups)}
      {#each groups as { kind, distinct, findings, messages, firstRequest } (kind)}
        <div data-testid="possible-{kind}">
          <h4>{t.group(t.kinds[kind], (distinct < MOST_COUNTED ? '' : '≥') + count(distinct))}</h4>
          {#each findings as finding (finding)}
            <Carried {locale} {session} {onshow} exposure={finding} masked={finding.masked} />
          {/each}
          {#if distinct > findings.length}
            <div class="row">
              <p class="muted">{questionText[locale].more(distinct - findings.length)}</p>
              <OnMap {locale} {onshow} label={t.showAll} what={{ request: firstRequest, lit: messages }} />
            </div>
          {/if}
        </div>
      {:else}
        <p>{t.nothing}</p>
      {/each}
      <p class="muted">{t.limits}</p>
    {/snippet}
  </Awaited>
  <form class="row" {onsubmit}>
    <label class="row">
      {t.word}
      <!-- A browser may keep what is typed, or send it away to check its spelling. -->
      <input class="field" autocomplete="off" spellcheck="false" autocapitalize="off" bind:value={typed} />
    </label>
    <button class="button small">{t.find}</button>
  </form>
  <div role="status" data-testid="word">
    {#if sought === typed.trim()}
      <Awaited {locale} query={search}>
        {#snippet children(exposure, word)}
          {#if word !== sought}
            <p class="muted">{questionText[locale].working}</p>
          {:else if exposure.messages.length}
            <Carried {locale} {session} {onshow} {exposure} />
          {:else}
            <p>{t.notFound}</p>
          {/if}
        {/snippet}
      </Awaited>
    {/if}
  </div>
</Question>

<style>
  h4 {
    margin-bottom: 0.2em;
  }
  form {
    align-items: end;
  }
</style>
