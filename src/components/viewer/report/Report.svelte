<script lang="ts">
  import { onMount } from 'svelte';
  import { figuresOf } from '../../../analysis/figures.ts';
  import type { MessageId, Session } from '../../../session/types.ts';
  import type { Ask } from '../../../workers/queries.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import Questions from '../questions/Questions.svelte';
  import UnpricedModels from '../cost/UnpricedModels.svelte';
  import Takeaways from './Takeaways.svelte';
  import BlockDialog from '../../views/BlockDialog.svelte';
  import Headline from './Headline.svelte';
  import { logText } from '../common/log-text.svelte.ts';
  import Permissions from './Permissions.svelte';
  import RequestMap from '../../views/map/RequestMap.svelte';
  import TurnByTurn from './TurnByTurn.svelte';
  import type { HighlightedLoop } from '../../stage/loop-code.ts';
  import Contents from '../tree/Contents.svelte';
  import { partsCache } from '../tree/answer-cache.ts';

  const { session, ask, loop }: { session: Session; ask: Ask; loop: HighlightedLoop } = $props();

  const figures = $derived(figuresOf(session));
  const partsOf = $derived(partsCache(ask));
  const { pricing, tariff } = $derived(chosenPrices);
  let current = $state<number>();
  let lit = $state.raw<readonly MessageId[]>();
  const opened = logText().reveal<MessageId>();
  let map = $state<HTMLElement>();

  function show(what: { request?: number; lit?: readonly MessageId[] }) {
    [current, lit] = [what.request ?? current, what.lit];
    map?.scrollIntoView({ block: 'start' });
    map?.querySelector<HTMLElement>('[role=slider]')?.focus({ preventScroll: true });
  }

  // The report is drawn from the top, a part in each frame, so that no one task holds the page up.
  const PARTS = 4;
  let drawn = $state(1);
  onMount(() => {
    let timer: ReturnType<typeof setTimeout>;
    const drawMore = () => requestAnimationFrame(() => (timer = setTimeout(() => ++drawn < PARTS && drawMore())));
    drawMore();
    return () => clearTimeout(timer);
  });
</script>

<div class="flow">
  <Headline {figures} isPending={session.threads[0].pending} />
  {#if drawn > 1 && figures.requests > 0}
    <div class="card" bind:this={map}>
      <RequestMap {session} {current} {lit} {pricing} priceDate={tariff.date} onseek={(request) => (current = request)}>
        <UnpricedModels threads={[session.threads[0]]} />
      </RequestMap>
    </div>
  {/if}
  {#if drawn > 2 && figures.requests > 0}
    <div class="part"><Takeaways {session} {figures} {pricing} /></div>
    <div class="card">
      <TurnByTurn
        {session}
        {pricing}
        {current}
        onselect={(request) => (current = request)}
        onopen={(message) => (opened.current = message)}
      />
    </div>
  {/if}
  {#if drawn > 3}<div class="card"><Permissions {session} /></div>
    <div class="part"><Questions {session} {ask} onshow={show} /></div>
    <div class="part"><Contents {session} {ask} {loop} /></div>{/if}
</div>
{#if opened.current !== undefined}
  <BlockDialog
    {session}
    message={opened.current}
    {partsOf}
    wireOf={(message) => ask('wire', message)}
    onclose={() => (opened.current = undefined)}
  />
{/if}

<style>
  .card {
    padding: 0.9em 1em;
    scroll-margin-top: 1em;
  }
  .part {
    padding-block: 1.25em 0.5em;
  }
</style>
