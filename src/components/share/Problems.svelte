<script lang="ts">
  import { problemText, type AnyProblem } from '#i18n/scenario/sentences.ts';
  import { scenarioWords } from '#i18n/scenario/words/index.ts';
  import { getLocale } from '#i18n/words.ts';
  import { shareWords } from './words/index.ts';

  const locale = getLocale();
  const { problems }: { problems: readonly AnyProblem[] } = $props();
</script>

{#if problems.length}
  <div role="alert">
    <b>{shareWords().refused}</b>
    {#each problems as problem (problem)}<p>{problemText(scenarioWords(locale), problem)}</p>{/each}
  </div>
{/if}

<style>
  div {
    padding: 0.7em 1em;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
</style>
