<script lang="ts">
  import type { Locale } from '../../i18n/locales.ts';
  import { questionText } from '../../i18n/questions.ts';
  import type { Show } from './question.ts';

  interface Props {
    locale: Locale;
    onshow: Show | undefined;
    what: Parameters<Show>[0];
    label?: string;
  }

  const { locale, onshow, what, label }: Props = $props();
</script>

{#if onshow && what.request !== undefined}
  <button type="button" class="button small" onclick={() => onshow(what)}>{label ?? questionText[locale].onMap}</button>
{/if}

<style>
  button {
    flex: none;
  }
</style>
