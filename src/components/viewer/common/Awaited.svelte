<script lang="ts" generics="Input, Value">
  import type { Snippet } from 'svelte';
  import { viewerWords } from '../words/index.ts';
  import type { Query } from './query.svelte.ts';

  const { query, children }: { query: Query<Input, Value>; children: Snippet<[Value, Input]> } = $props();
</script>

<div class="flow" aria-busy={query.isBusy}>
  {#if query.answer}
    {@render children(query.answer.value, query.answer.input)}
  {:else}
    <p class="muted">{query.hasFailed ? viewerWords().noAnswer.failed : viewerWords().noAnswer.working}</p>
  {/if}
</div>
