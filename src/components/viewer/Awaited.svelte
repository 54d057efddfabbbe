<script lang="ts" generics="Input, Value">
  import type { Snippet } from 'svelte';
  import type { Locale } from '../../i18n/locales.ts';
  import { questionText } from '../../i18n/questions.ts';
  import type { Query } from './query.svelte.ts';

  const { locale, query, children }: { locale: Locale; query: Query<Input, Value>; children: Snippet<[Value, Input]> } =
    $props();
</script>

<div class="flow" aria-busy={query.isBusy}>
  {#if query.answer}
    {@render children(query.answer.value, query.answer.input)}
  {:else}
    <p class="muted">{query.hasFailed ? questionText[locale].failed : questionText[locale].working}</p>
  {/if}
</div>
