<!-- The viewer's report on a sample, a screenful at a time. It leaves out the parts that show a log's text. -->
<script lang="ts">
  import { priceList } from '#analysis/cost/price-list.ts';
  import { pricingOf } from '#analysis/cost/prices.ts';
  import { figuresOf } from '#analysis/figures.ts';
  import { mapRows } from '#analysis/requests/request-map.ts';
  import Ranking from '#components/viewer/causes/Ranking.svelte';
  import { provideLogText } from '#components/viewer/common/log-text.svelte.ts';
  import type { Guess } from '#components/viewer/guess/guess.ts';
  import CirclesQuestion from '#components/viewer/questions/CirclesQuestion.svelte';
  import ExposureQuestion from '#components/viewer/questions/ExposureQuestion.svelte';
  import PeaksQuestion from '#components/viewer/questions/PeaksQuestion.svelte';
  import RestartQuestion from '#components/viewer/questions/RestartQuestion.svelte';
  import Headline from '#components/viewer/report/Headline.svelte';
  import Takeaways from '#components/viewer/report/Takeaways.svelte';
  import MapPlot from '#components/views/map/MapPlot.svelte';
  import RequestMap from '#components/views/map/RequestMap.svelte';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import OwnGuess from './OwnGuess.svelte';
  import type { OpenSample } from './tour-samples.ts';
  import type { TourStop } from './tour.ts';

  interface Props {
    sample: OpenSample;
    stop: TourStop;
    guess: Guess;
    /** Called when a question's own button asks to show or hide its answer. */
    onanswer: (isShown?: boolean) => void;
  }

  const { sample, stop, guess, onanswer }: Props = $props();

  const QUESTIONS = {
    peaks: PeaksQuestion,
    restart: RestartQuestion,
    circles: CirclesQuestion,
    exposure: ExposureQuestion,
  };
  const pricing = pricingOf(priceList);
  const { session, ask, causes } = $derived(sample);
  // The ranking expects one. Nothing here can show text, so there is no button to hide it.
  provideLogText();
</script>

{#key stop.part}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a phone, so a keyboard must reach it) -->
  <div class={['stop flow scrolls', { isAnswered: stop.isAnswered }]} data-testid="tour" tabindex="0">
    {#if stop.part === 'figures'}
      <OwnGuess {session} {guess} />
      <Headline figures={figuresOf(session)} />
    {:else if stop.part === 'map'}
      <RequestMap {session} {pricing} priceDate={priceList.date} heightEm={13} />
    {:else if stop.part === 'takeaways'}
      <div class="takeaways"><Takeaways {session} {pricing} /></div>
    {:else if stop.part === 'causes'}
      <h3>{causeWords().title}</h3>
      <Ranking {session} {ask} {causes} isBrief />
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
