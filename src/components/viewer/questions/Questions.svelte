<script lang="ts">
  import { questionText } from '../../../i18n/questions.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import CirclesQuestion from './CirclesQuestion.svelte';
  import Cost from '../cost/Cost.svelte';
  import Export from '../export/Export.svelte';
  import ExposureQuestion from './ExposureQuestion.svelte';
  import GuessForm from './GuessForm.svelte';
  import PeaksQuestion from './PeaksQuestion.svelte';
  import type { QuestionProps } from './question.ts';
  import RestartQuestion from './RestartQuestion.svelte';
  import Section from '../Section.svelte';

  const { locale, session, ask, onshow }: Omit<QuestionProps, 'tariff' | 'number'> = $props();

  const { tariff } = $derived(chosenPrices);
</script>

{#key session}
  <div class="sections" data-testid="answers">
    <Section title={questionText[locale].title} isCard={false}>
      <PeaksQuestion {locale} {session} {ask} {tariff} {onshow} number={1} />
      <RestartQuestion {locale} {session} {ask} {tariff} number={2} />
      <CirclesQuestion {locale} {session} {ask} {tariff} {onshow} number={3} />
      <ExposureQuestion {locale} {session} {ask} {onshow} number={4} />
    </Section>
    <GuessForm {locale} {session} />
    <Cost {locale} {session} {ask} />
    <Export {locale} {ask} {tariff} />
  </div>
{/key}

<style>
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.25em;
  }
</style>
