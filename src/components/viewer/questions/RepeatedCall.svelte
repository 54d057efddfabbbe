<script lang="ts">
  import type { Repeat } from '../../../analysis/findings/circles/circles.ts';
  import { questionWords } from './words/index.ts';
  import { at } from '../../../session/lookup.ts';
  import { logText } from '../common/log-text.svelte.ts';
  import Parts from '../../views/Parts.svelte';
  import Awaited from '../common/Awaited.svelte';
  import { query } from '../common/query.svelte.ts';
  import type { QuestionProps } from './question.ts';

  const { session, ask, repeat }: Pick<QuestionProps, 'session' | 'ask'> & { repeat: Repeat } = $props();

  const t = questionWords().circles;
  const { call, requests, isUndoing } = $derived(repeat);
  const when = $derived([requests.length, at(requests, 0) + 1, at(requests, requests.length - 1) + 1] as const);
  // The call is text from the log, so showing the answer does not yet show it.
  const shown = logText().reveal<boolean>();
  const isOpen = $derived(shown.current ?? false);
  const part = query(
    () => (isOpen ? call : undefined),
    (id) => ask('partOfCall', id),
  );
</script>

<div class="row">
  <p>{isUndoing ? t.undoing(...when) : t.repeat(t.kinds[at(session.calls, call).kind], ...when)}</p>
  <button type="button" class="button small" aria-expanded={isOpen} onclick={() => (shown.current = !isOpen)}>
    {isOpen ? t.hideCall : t.showCall}
  </button>
</div>
{#if isOpen}
  <Awaited query={part}>
    {#snippet children(value)}<Parts parts={[value]} />{/snippet}
  </Awaited>
{/if}
