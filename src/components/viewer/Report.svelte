<script lang="ts">
  import { figuresOf } from '../../analysis/figures.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import type { Session } from '../../session/types.ts';
  import type { Ask } from '../../workers/queries.ts';
  import Headline from '../session/Headline.svelte';
  import RequestMap from '../session/RequestMap.svelte';
  import type { HighlightedLoop } from '../simulator/loop-code.ts';

  const { locale, session }: { locale: Locale; session: Session; ask: Ask; loop: HighlightedLoop } = $props();

  const figures = $derived(figuresOf(session));
  let current = $state<number>();
</script>

<div class="flow">
  <Headline {locale} {figures} isPending={session.threads[0].pending} />
  {#if figures.requests > 0}
    <div class="card map"><RequestMap {locale} {session} {current} onseek={(request) => (current = request)} /></div>
  {/if}
</div>

<style>
  .map {
    padding: 0.9em 1em;
  }
</style>
