<script lang="ts">
  import { questionWords } from './words/index.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import CirclesQuestion from './CirclesQuestion.svelte';
  import Cost from '../cost/Cost.svelte';
  import Export from '../export/Export.svelte';
  import ExposureQuestion from './ExposureQuestion.svelte';
  import AskAgent from '../guess/AskAgent.svelte';
  import PeaksQuestion from './PeaksQuestion.svelte';
  import type { QuestionProps } from './question.ts';
  import RestartQuestion from './RestartQuestion.svelte';
  import Section from '../common/Section.svelte';

  const { session, ask, onshow }: Omit<QuestionProps, 'tariff' | 'number'> = $props();

  const { tariff } = $derived(chosenPrices);
</script>

{#key session}
  <div class="sections" data-testid="answers">
    <Section title={questionWords().questions.title} isCard={false}>
      <PeaksQuestion {session} {ask} {tariff} {onshow} number={1} />
      <RestartQuestion {session} {ask} {tariff} number={2} />
      <CirclesQuestion {session} {ask} {tariff} {onshow} number={3} />
      <ExposureQuestion {session} {ask} {onshow} number={4} />
    </Section>
    <AskAgent {session} />
    <Cost {session} {ask} />
    <Export {ask} {tariff} />
  </div>
{/key}

<style>
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.25em;
  }
</style>
