<script lang="ts">
  import { logText } from '../common/log-text.svelte.ts';
  import Section from '../common/Section.svelte';
  import CirclesQuestion from './CirclesQuestion.svelte';
  import ExposureQuestion from './ExposureQuestion.svelte';
  import PeaksQuestion from './PeaksQuestion.svelte';
  import type { QuestionProps } from './question.ts';
  import RestartQuestion from './RestartQuestion.svelte';
  import { questionWords } from './words/index.ts';

  const { session, ask, tariff, onshow }: Omit<QuestionProps, 'isOpen'> = $props();

  // A masked finding keeps a little of the log's text, and the word that is looked for is private too.
  const exposure = logText().reveal(false);
</script>

<Section title={questionWords().questions.title} isCard={false}>
  <PeaksQuestion {session} {ask} {tariff} {onshow} />
  <RestartQuestion {session} {ask} {tariff} />
  <CirclesQuestion {session} {ask} {tariff} {onshow} />
  <ExposureQuestion {session} {ask} {onshow} bind:isOpen={exposure.current} />
</Section>
