<script lang="ts">
  import type { CallId } from '#session/types.ts';
  import type { Ask } from '#workers/queries.ts';
  import Parts from '../../views/Parts.svelte';
  import Awaited from '../common/Awaited.svelte';
  import { logText } from '../common/log-text.svelte.ts';
  import { Query } from '../common/query.svelte.ts';
  import { questionWords } from './words/index.ts';

  const { ask, call, text }: { ask: Ask; call: CallId; text: string } = $props();

  const t = questionWords().circles;
  // The call is text from the log, so showing the answer does not yet show it.
  const shown = logText().reveal(false);
  const isOpen = $derived(shown.current);
  const part = new Query(
    () => (isOpen ? call : undefined),
    (id) => ask('partOfCall', id),
  );
</script>

<div class="row">
  <p>{text}</p>
  <button type="button" class="button small" aria-expanded={isOpen} onclick={() => (shown.current = !isOpen)}>
    {isOpen ? t.hideCall : t.showCall}
  </button>
</div>
{#if isOpen}
  <Awaited query={part}>
    {#snippet children(value)}<Parts parts={[value]} />{/snippet}
  </Awaited>
{/if}
