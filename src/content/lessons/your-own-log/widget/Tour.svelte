<!-- The viewer's report on a sample, a screenful at a time. It leaves out the parts that show a log's text. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { priceList } from '#analysis/cost/price-list.ts';
  import { pricingOf } from '#analysis/cost/prices.ts';
  import { figuresOf } from '#analysis/figures.ts';
  import { mapRows } from '#analysis/requests/request-map.ts';
  import { follow } from '#components/ui/actor.svelte.ts';
  import type { Guess } from '#components/viewer/guess/guess.ts';
  import CirclesQuestion from '#components/viewer/questions/CirclesQuestion.svelte';
  import ExposureQuestion from '#components/viewer/questions/ExposureQuestion.svelte';
  import PeaksQuestion from '#components/viewer/questions/PeaksQuestion.svelte';
  import RestartQuestion from '#components/viewer/questions/RestartQuestion.svelte';
  import Headline from '#components/viewer/report/Headline.svelte';
  import Takeaways from '#components/viewer/report/Takeaways.svelte';
  import { viewerWords } from '#components/viewer/words/index.ts';
  import MapPlot from '#components/views/map/MapPlot.svelte';
  import RequestMap from '#components/views/map/RequestMap.svelte';
  import type { DroppedFile } from '#machines/viewer.ts';
  import { createViewer } from '#workers/log-client.ts';
  import OwnGuess from './OwnGuess.svelte';
  import type { TourStop } from './tour.ts';

  interface Props {
    /** It is read once. */
    file: DroppedFile;
    stop: TourStop;
    guess: Guess;
    /** Called when a question's own button asks to show or hide its answer. */
    onanswer: (isShown?: boolean) => void;
  }

  const { file, stop, guess, onanswer }: Props = $props();

  const QUESTIONS = {
    peaks: PeaksQuestion,
    restart: RestartQuestion,
    circles: CirclesQuestion,
    exposure: ExposureQuestion,
  };
  const pricing = pricingOf(priceList);
  const { reading, sampleFailed } = viewerWords().viewer;
  const actor = createViewer();
  const viewer = follow(actor);
  const { opened, problems } = $derived(viewer.current.context);
  const [session, ask] = $derived([opened[0]?.session, opened[0]?.ask]);
  onMount(() => actor.send({ type: 'read', files: [file], tariff: priceList }));
</script>

{#key stop.part}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a phone, so a keyboard must reach it) -->
  <div class={['stop flow scrolls', { isAnswered: stop.isAnswered }]} data-testid="tour" tabindex="0">
    {#if problems.length}
      <p role="alert">{sampleFailed}</p>
    {:else if !session || !ask}
      <p class="muted" aria-busy="true">{reading}</p>
    {:else if stop.part === 'figures'}
      <OwnGuess {session} {guess} />
      <Headline figures={figuresOf(session)} />
    {:else if stop.part === 'map'}
      <RequestMap {session} {pricing} priceDate={priceList.date} heightEm={13} />
    {:else if stop.part === 'takeaways'}
      <div class="takeaways"><Takeaways {session} {pricing} /></div>
    {:else}
      {const Question = $derived(QUESTIONS[stop.part])}
      <Question {session} {ask} tariff={priceList} hidesCalls bind:isOpen={() => stop.isAnswered ?? false, onanswer} />
      {#if !stop.isAnswered}<MapPlot heightEm={19} {session} rows={mapRows(session)} />{/if}
    {/if}
  </div>
{/key}

<style>
  .stop {
    --flow: 0.6em;
  }
  .stop > :global(section.card) {
    padding: 0;
    border: 0;
  }
  .stop > :global(section.map) {
    --flow: 0.3em;
  }
  .stop :global(.abreast) {
    row-gap: 0.6em;
  }
  /* The line under a question says how to guess, and the answer needs its room. */
  .isAnswered :global(.asked p) {
    display: none;
  }
  @container (min-width: 46.01em) {
    .stop > :global(dl) {
      grid-template-columns: repeat(6, 1fr);
    }
    .takeaways {
      padding-top: 2em;
      font-size: 1.15em;
    }
  }
</style>
