<script lang="ts">
  import { figuresOf } from '../../analysis/figures.ts';
  import { priceList, pricingFrom } from '../../analysis/prices.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import type { MessageId, Session } from '../../session/types.ts';
  import type { Ask } from '../../workers/queries.ts';
  import Questions from '../questions/Questions.svelte';
  import Takeaways from '../questions/Takeaways.svelte';
  import BlockDialog from '../session/BlockDialog.svelte';
  import Headline from '../session/Headline.svelte';
  import Permissions from '../session/Permissions.svelte';
  import RequestMap from '../session/RequestMap.svelte';
  import TurnByTurn from '../session/TurnByTurn.svelte';
  import type { HighlightedLoop } from '../simulator/loop-code.ts';
  import Contents from '../tree/Contents.svelte';
  import { partsCache } from './parts-cache.ts';

  const { locale, session, ask, loop }: { locale: Locale; session: Session; ask: Ask; loop: HighlightedLoop } =
    $props();

  const figures = $derived(figuresOf(session));
  const partsOf = $derived(partsCache(ask));
  let prices = $state.raw(priceList.models);
  let standIn = $state<string>();
  const pricing = $derived(pricingFrom(prices, standIn));
  let current = $state<number>();
  let lit = $state.raw<readonly MessageId[]>();
  let opened = $state<MessageId>();
  let map = $state<HTMLElement>();

  function show(what: { request?: number; lit?: readonly MessageId[] }) {
    [current, lit] = [what.request ?? current, what.lit];
    map?.scrollIntoView({ block: 'start' });
  }
</script>

<div class="flow">
  <Headline {locale} {figures} isPending={session.threads[0].pending} />
  {#if figures.requests > 0}
    <div class="card" bind:this={map}>
      <RequestMap {locale} {session} {current} {lit} {prices} bind:standIn onseek={(request) => (current = request)} />
    </div>
    <Takeaways {locale} {session} {pricing} />
    <div class="card">
      <TurnByTurn
        {locale}
        {session}
        {pricing}
        {current}
        onselect={(request) => (current = request)}
        onopen={(message) => (opened = message)}
      />
    </div>
  {/if}
  <div class="card"><Permissions {locale} {session} /></div>
  <Questions {locale} {session} {ask} bind:prices bind:standIn onshow={show} />
  <Contents {locale} {session} {ask} {loop} />
</div>
{#if opened !== undefined}
  <BlockDialog
    {locale}
    {session}
    message={opened}
    {partsOf}
    wireOf={(message) => ask('wire', message)}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  .card {
    padding: 0.9em 1em;
    scroll-margin-top: 1em;
  }
</style>
