<script lang="ts">
  import type { Figure, Figures } from '#analysis/figures.ts';
  import { verdictOn } from '#analysis/findings/guess.ts';
  import { count } from '#i18n/format.ts';
  import Comparison from '../common/Comparison.svelte';
  import { showFigure } from '../common/show-figure.ts';
  import { viewerWords } from '../words/index.ts';
  import { GUESS_FIELDS, type Guess, type GuessField } from './guess.ts';
  import { guessWords } from './words/index.ts';

  interface Props {
    guess: Guess;
    figures: Figures;
    /** Says whose guess it is. */
    label: string;
    /** The `data-metric` of each guessed and each logged number starts with these. */
    metrics: { guess: string; log: string };
  }

  const { guess, figures, label, metrics }: Props = $props();

  const t = guessWords();
  const { figures: names, noAnswer } = viewerWords();
  const titles = { requests: names.requests, tokens: names.totalSent };
  const logged: Record<GuessField, Figure> = $derived({
    requests: { basis: 'reported', value: figures.requests },
    tokens: figures.totalSent,
  });
</script>

<div class="abreast">
  {#each GUESS_FIELDS as field (field)}
    {const guessed = $derived(guess[field])}
    {const figure = $derived(logged[field])}
    {#if guessed !== undefined && figure.value !== undefined}
      {const verdict = $derived(verdictOn(guessed, figure.value))}
      <Comparison
        title={titles[field]}
        verdict={'times' in verdict ? t[verdict.code](verdict.times) : t.verdicts[verdict.code]}
        bars={[
          { label, value: guessed, text: count(guessed), metric: `${metrics.guess}-${field}` },
          { label: t.log, value: figure.value, text: showFigure(figure), metric: `${metrics.log}-${field}` },
        ]}
      />
    {:else if guessed !== undefined}
      <p>{noAnswer.noRequests}</p>
    {/if}
  {/each}
</div>
