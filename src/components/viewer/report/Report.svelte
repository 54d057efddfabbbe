<!-- `session` must not change: key the component on it. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { costOf } from '#analysis/cost/session-cost.ts';
  import { figuresOf } from '#analysis/figures.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import type { MessageId, Session } from '#session/types.ts';
  import type { AskLog } from '#workers/queries.ts';
  import type { HighlightedLoop } from '../../stage/loop-code.ts';
  import BlockDialog from '../../views/BlockDialog.svelte';
  import RequestMap from '../../views/map/RequestMap.svelte';
  import Causes from '../causes/Causes.svelte';
  import Spotlight from '../causes/Spotlight.svelte';
  import { answerCache } from '../common/answer-cache.ts';
  import { logText } from '../common/log-text.svelte.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import UnpricedModels from '../cost/UnpricedModels.svelte';
  import Export from '../export/Export.svelte';
  import AskAgent from '../guess/AskAgent.svelte';
  import type { Destination } from '../make-scenario/destinations.ts';
  import MakeScenario from '../make-scenario/MakeScenario.svelte';
  import type { MapTarget } from '../questions/question.ts';
  import Questions from '../questions/Questions.svelte';
  import Contents from '../tree/Contents.svelte';
  import Headline from './Headline.svelte';
  import Permissions from './Permissions.svelte';
  import Takeaways from './Takeaways.svelte';
  import TurnByTurn from './TurnByTurn.svelte';

  interface Props {
    session: Session;
    ask: AskLog;
    loop: HighlightedLoop;
    destination: Destination;
  }

  const { session, ask, loop, destination }: Props = $props();

  const figures = $derived(figuresOf(session));
  const partsOf = answerCache((message: MessageId) => ask('parts', message));
  const { pricing, tariff } = $derived(chosenPrices);
  const cost = $derived(costOf(session, pricing));
  const words = causeWords();
  let spotlight = $state.raw<MapTarget['spotlight']>();
  let unit = $state<'tokens' | 'money'>('tokens');
  let current = $state<number>();
  let lit = $state.raw<readonly MessageId[]>();
  const opened = logText().reveal<MessageId | undefined>(undefined);
  let map = $state<HTMLElement>();
  let causes: HTMLElement;

  async function showOnMap(target: MapTarget) {
    [current, lit, spotlight] = [target.request ?? current, target.lit ?? [], target.spotlight];
    if (spotlight?.area.isOutput) unit = 'money';
    await tick();
    map?.scrollIntoView({ block: 'start' });
    map?.querySelector<HTMLElement>('[role=slider]')?.focus({ preventScroll: true });
  }

  function backToCauses() {
    causes.scrollIntoView({ block: 'start' });
    causes.querySelector<HTMLElement>('[aria-expanded=true]')?.focus({ preventScroll: true });
  }

  // The report is drawn from the top, one part in each frame, so that the page stays responsive.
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
  <Headline {figures} {cost} isPending={session.threads[0].pending} />
  <div class="card" data-part="causes" bind:this={causes}>
    <Causes {session} {ask} {cost} onshow={figures.requests > 0 ? showOnMap : undefined} />
  </div>
  {#if drawn > 1 && figures.requests > 0}
    <div class="card" data-part="map" bind:this={map}>
      {#if spotlight}
        <p class="row spotlight" role="status">
          <b>{words.lit(spotlight.label)}</b>
          <button type="button" class="button small" onclick={() => showOnMap({})}>{words.wholeMap}</button>
          <button type="button" class="button small" onclick={backToCauses}>{words.backToCauses}</button>
        </p>
      {/if}
      <RequestMap
        {session}
        {current}
        {lit}
        bind:unit
        {pricing}
        priceDate={tariff.date}
        onseek={(request) => (current = request)}
      >
        <UnpricedModels threads={[session.threads[0]]} />
        {#snippet overlay(rows, pen)}
          {#if spotlight}<Spotlight area={spotlight.area} {rows} {pen} />{/if}
        {/snippet}
      </RequestMap>
    </div>
  {/if}
  {#if drawn > 2 && figures.requests > 0}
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
  {#if drawn > 3}
    <div class="card"><Permissions {session} /></div>
    <div class="part"><Contents {session} {ask} {loop} /></div>
    {#if figures.requests > 0}
      <div class="part" data-part="takeaways"><Takeaways {session} {figures} {pricing} /></div>
    {/if}
    <div class="part sections" data-part="questions" data-testid="answers">
      <Questions {session} {ask} {tariff} onshow={showOnMap} />
      <div data-part="ask"><AskAgent {figures} /></div>
      <Export {ask} />
      <MakeScenario {session} {ask} {destination} />
    </div>
  {/if}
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
  .spotlight {
    margin-bottom: 0.5em;
    padding: 0.3em 0.6em;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  .spotlight b {
    margin-right: auto;
  }
  .part {
    padding-block: 1.25em 0.5em;
  }
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.25em;
  }
  .card :global(h2) {
    font: 700 1.05em/1.3 var(--sans);
  }
</style>
