<script lang="ts">
  import type { ChangedFile } from '../../../../analysis/calls/changed-files.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { changeText } from '../../../../i18n/tree.ts';
  import DiffLines from '../../../views/DiffLines.svelte';

  const { locale, hunks }: { locale: Locale; hunks: ChangedFile['hunks'] } = $props();
</script>

{#each hunks as lines, index (index)}
  <div><DiffLines {locale} {lines} /></div>
{:else}
  <p class="muted">{changeText[locale].noLines}</p>
{/each}

<style>
  div + div {
    margin-top: 0.4em;
    padding-top: 0.4em;
    border-top: 1px dashed var(--rule-strong);
  }
</style>
