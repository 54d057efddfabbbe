<!-- How many requests carried a word. What is typed goes when this is unmounted. -->
<script lang="ts">
  import Awaited from '../common/Awaited.svelte';
  import { Query } from '../common/query.svelte.ts';
  import { viewerWords } from '../words/index.ts';
  import ExposureLine from './ExposureLine.svelte';
  import type { QuestionProps } from './question.ts';
  import { questionWords } from './words/index.ts';

  const { session, ask, onshow }: Pick<QuestionProps, 'session' | 'ask' | 'onshow'> = $props();

  const t = questionWords().exposure;
  let typed = $state('');
  let sought = $state<string>();
  const search = new Query(
    () => sought,
    (word) => ask('scanWord', word),
  );

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    sought = typed.trim() || undefined;
  }
</script>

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
    <Awaited query={search}>
      {#snippet children(exposure, word)}
        {#if word !== sought}
          <p class="muted">{viewerWords().noAnswer.working}</p>
        {:else if exposure.messages.length}
          <ExposureLine {session} {onshow} {exposure} />
        {:else}
          <p>{t.notFound}</p>
        {/if}
      {/snippet}
    </Awaited>
  {/if}
</div>

<style>
  form {
    align-items: end;
  }
</style>
