<script lang="ts">
  import type { Causes } from '#analysis/cost/causes/causes.ts';
  import type { Remedy } from '#analysis/cost/causes/remedies.ts';
  import { actionText, savingText } from '#i18n/causes/sentences.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';

  const { title, causes, remedy }: { title: string; causes: Causes; remedy: Remedy } = $props();

  const t = causeWords();
</script>

<p>
  <b>{title}</b>
  {actionText(t, remedy)}
  {#if remedy.setting}<code lang="en">{remedy.setting}</code>{/if}
  <span class={remedy.saving ? 'saving' : 'muted'} data-metric={remedy.saving && 'saving'} data-value={remedy.saving}>
    {savingText(t, causes, remedy)}
  </span>
</p>

<style>
  code {
    display: inline-block;
    padding: 0 0.35em;
    border: 1px solid var(--rule);
    border-radius: 0.3em;
    background: var(--surface);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .saving {
    color: var(--good);
    font-weight: 600;
  }
</style>
