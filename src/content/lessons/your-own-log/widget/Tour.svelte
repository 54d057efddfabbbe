<!-- The viewer's report on a sample, a screenful at a time. It leaves out the parts that show a log's text. -->
<script lang="ts">
  import { figuresOf } from '../../../../analysis/figures.ts';
  import { uiWords } from '../../../../components/ui/words/index.ts';
  import { priceList } from '../../../../analysis/cost/price-list.ts';
  import { pricingOf } from '../../../../analysis/cost/prices.ts';
  import { mapRows } from '../../../../analysis/requests/request-map.ts';
  import { viewerWords } from '../../../../components/viewer/words/index.ts';
  import { words } from './words/index.ts';
  import { createViewer } from '../../../../workers/log-client.ts';
  import CirclesQuestion from '../../../../components/viewer/questions/CirclesQuestion.svelte';
  import ExposureQuestion from '../../../../components/viewer/questions/ExposureQuestion.svelte';
  import PeaksQuestion from '../../../../components/viewer/questions/PeaksQuestion.svelte';
  import RestartQuestion from '../../../../components/viewer/questions/RestartQuestion.svelte';
  import Takeaways from '../../../../components/viewer/report/Takeaways.svelte';
  import Headline from '../../../../components/viewer/report/Headline.svelte';
  import { provideLogText } from '../../../../components/viewer/common/log-text.svelte.ts';
  import MapPlot from '../../../../components/views/map/MapPlot.svelte';
  import RequestMap from '../../../../components/views/map/RequestMap.svelte';
  import { follow } from '../../../../components/ui/actor.svelte.ts';
  import { loadSample } from '../../../../components/viewer/samples.ts';
  import type { Guess } from './guess.ts';
  import GuessBeside from './GuessBeside.svelte';
  import type { TourStop } from './tour.ts';

  const { stop, guess }: { stop: TourStop; guess: Guess } = $props();

  const QUESTIONS = {
    peaks: PeaksQuestion,
    restart: RestartQuestion,
    circles: CirclesQuestion,
    exposure: ExposureQuestion,
  };
  const pricing = pricingOf(priceList);
  const t = viewerWords().viewer;
  const { sample, part, isAnswered = false } = $derived(stop);

  provideLogText();
  const actor = createViewer();
  const viewer = follow(actor);
  const { session, ask, problems } = $derived(viewer.current.context);
  let read = $state<string>();
  let hasFailed = $state(false);

  async function open(name: string) {
    const file = await loadSample(name).catch(() => undefined);
    if (name !== sample) return;
    hasFailed = !file;
    if (!file) return;
    actor.send({ type: 'read', files: [file] });
    read = name;
  }

  $effect(() => void open(sample));

  /** Presses "Show the answer" for the teacher, who can also press it by hand. */
  function reveal(question: HTMLElement) {
    const button = question.querySelector<HTMLElement>('[aria-expanded]');
    if (button?.ariaExpanded === String(!isAnswered)) button.click();
  }
</script>

<div class="tour flow" data-testid="tour">
  <div class="row">
    <h2>{words().sample(t.samples[sample.split('.')[0] ?? ''] ?? '')}</h2>
    <p class="muted">{t.sampleNote}</p>
  </div>
  {#if hasFailed || problems.length}
    <p role="alert">{t.sampleFailed}</p>
  {:else if !session || !ask || read !== sample}
    <p class="muted">{uiWords().loading}</p>
  {:else if part === 'figures'}
    <GuessBeside {session} {guess} />
    <Headline figures={figuresOf(session)} />
  {:else if part === 'map'}
    <div class="map"><RequestMap {session} {pricing} priceDate={priceList.date} /></div>
  {:else if part === 'takeaways'}
    <div class="large"><Takeaways {session} {pricing} /></div>
  {:else}
    {const Question = $derived(QUESTIONS[part])}
    {#key part}
      <div class="posed" {@attach reveal}>
        <Question {session} {ask} tariff={priceList} number={Object.keys(QUESTIONS).indexOf(part) + 1} />
      </div>
    {/key}
    <div class="clue">
      <MapPlot
        {session}
        rows={mapRows(session, { from: 0, until: session.threads[0].requests.length, maxRows: 100 })}
      />
    </div>
  {/if}
</div>

<style>
  .tour {
    --flow: 0.6em;
    min-height: 32em;
  }
  .row {
    justify-content: space-between;
  }
  h2 {
    font: 700 1em var(--sans);
  }
  .map :global(.plot) {
    max-height: 17em;
  }
  .clue :global(.plot) {
    max-height: 21em;
  }
  /* The map is there to guess from, and gives way to the answer. */
  .posed:has(:global([aria-expanded='true'])) + .clue {
    display: none;
  }
  /* "Show the call" would put a log's text on the screen. */
  .posed :global(.finding [aria-expanded]) {
    display: none;
  }
  .large {
    padding-top: 2em;
    font-size: 1.2em;
  }
</style>
