<script lang="ts">
  import type { Locale } from '../../i18n/locales.ts';
  import { problemText, type AnyProblem } from '../../i18n/sharing-problems.ts';
  import { sharedText } from '../../i18n/shared.ts';

  const { locale, problems }: { locale: Locale; problems: readonly AnyProblem[] } = $props();
</script>

{#if problems.length}
  <div role="alert">
    <b>{sharedText[locale].refused}</b>
    {#each problems as problem (problem)}<p>{problemText(locale, problem)}</p>{/each}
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
