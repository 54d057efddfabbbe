<script lang="ts">
  import { getLocale } from '../../../../i18n/words.ts';
  import { figuresOf, type Figure } from '../../../../analysis/figures.ts';
  import { verdictOn } from '../../../../analysis/findings/guess.ts';
  import { reportWords } from '../../../../components/viewer/report/words/index.ts';
  import { showFigure } from '../../../../components/viewer/common/show-figure.ts';
  import { count } from '../../../../i18n/format.ts';
  import { questionWords } from '../../../../components/viewer/questions/words/index.ts';
  import { words } from './words/index.ts';
  import type { Session } from '../../../../session/types.ts';
  import Comparison from '../../../../components/viewer/common/Comparison.svelte';
  import { GUESSED, isBlank, type Guess } from './guess.ts';

  const { session, guess }: { session: Session; guess: Guess } = $props();

  const locale = getLocale();
  const t = words();
  const told = questionWords().questions.guess;
  const { requests, totalSent } = $derived(figuresOf(session));
  const logged = $derived({
    requests: [reportWords().figures.requests, { basis: 'reported', value: requests }],
    tokens: [reportWords().figures.totalSent, totalSent],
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
            verdict={'times' in verdict ? told[verdict.code](verdict.times) : told.verdicts[verdict.code]}
            bars={[
              { label: t.yours, value: mine, text: count(mine), metric: `own-guess-${field}` },
              {
                label: told.columns.log,
                value: figure.value,
                text: showFigure(locale, figure),
                metric: `own-${field}`,
              },
            ]}
          />
        {:else if mine !== undefined}
          <p>{questionWords().questions.noRequests}</p>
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
