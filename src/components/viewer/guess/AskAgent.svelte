<script lang="ts">
  import type { Figures } from '#analysis/figures.ts';
  import Section from '../common/Section.svelte';
  import { guessFrom, isBlank, wrongFields, type TypedGuess } from './guess.ts';
  import GuessBesideLog from './GuessBesideLog.svelte';
  import GuessFields from './GuessFields.svelte';
  import { guessWords } from './words/index.ts';

  const { figures }: { figures: Figures } = $props();

  const t = guessWords();
  let typed = $state.raw({ requests: '', tokens: '' });
  let entered = $state.raw<TypedGuess>();
  const wrong = $derived(entered ? wrongFields(entered) : []);
  const guess = $derived(entered ? guessFrom(entered) : {});

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    entered = typed;
  }
</script>

<Section title={t.title}>
  <p>{t.lead}</p>
  <blockquote>{t.prompt}</blockquote>
  <form class="row" {onsubmit}>
    <GuessFields labels={t.fields} {wrong} bind:typed />
    <button class="button small">{t.compare}</button>
  </form>
  <div class="flow" role="status">
    {#if wrong.length}<p class="fault">{t.invalid}</p>{/if}
    {#if !isBlank(guess)}
      <GuessBesideLog {guess} {figures} label={t.itsGuess} metrics={{ guess: 'guessed', log: 'logged' }} />
      <p class="muted">{t.why}</p>
    {/if}
  </div>
</Section>

<style>
  blockquote {
    margin-inline: 0;
    margin-bottom: 0;
    padding: 0.6em 0.9em;
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
  form {
    --guess-width: 10em;
    align-items: end;
  }
</style>
