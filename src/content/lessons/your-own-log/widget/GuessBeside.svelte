<script lang="ts">
  import { figuresOf, type Figure } from '../../../../analysis/figures.ts';
  import { verdictOn } from '../../../../analysis/findings/guess.ts';
  import { figureText, showFigure } from '../../../../i18n/figures.ts';
  import { count } from '../../../../i18n/format.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { questionText } from '../../../../i18n/questions.ts';
  import { ownLogText } from '../../../../i18n/widgets/own-log.ts';
  import type { Session } from '../../../../session/types.ts';
  import Comparison from '../../../../components/viewer/questions/Comparison.svelte';
  import { GUESSED, isBlank, type Guess } from './guess.ts';

  const { locale, session, guess }: { locale: Locale; session: Session; guess: Guess } = $props();

  const t = $derived(ownLogText[locale]);
  const words = $derived(questionText[locale].guess);
  const { requests, totalSent } = $derived(figuresOf(session));
  const logged = $derived({
    requests: [figureText[locale].requests, { basis: 'reported', value: requests }],
    tokens: [figureText[locale].totalSent, totalSent],
  } satisfies Record<string, [string, Figure]>);
</script>

{#if !isBlank(guess)}
  <div class="card flow" data-testid="own-guess">
    <h3>{t.beside}</h3>
    <div class="abreast">
      {#each GUESSED as field (field)}
        {const mine = $derived(guess[field])}
        {const [title, figure] = $derived(logged[field])}
        {#if mine !== undefined && figure.value !== undefined}
          {const verdict = $derived(verdictOn(mine, figure.value))}
          <Comparison
            {title}
            verdict={'times' in verdict ? words[verdict.code](verdict.times) : words.verdicts[verdict.code]}
            bars={[
              { label: t.yours, value: mine, text: count(mine), metric: `own-guess-${field}` },
              {
                label: words.columns.log,
                value: figure.value,
                text: showFigure(locale, figure),
                metric: `own-${field}`,
              },
            ]}
          />
        {:else if mine !== undefined}
          <p>{questionText[locale].noRequests}</p>
        {/if}
      {/each}
    </div>
  </div>
{/if}

<style>
  .card {
    --flow: 0.4em;
    padding: 0.9em 1em;
    border-top: 3px solid var(--accent);
  }
  h3 {
    font-size: 1.1em;
  }
</style>
