<script lang="ts">
  import '../common/viewer.css';
  import { GUESS_FIELDS, type GuessField, type TypedGuess } from './guess.ts';
  import { guessWords } from './words/index.ts';

  interface Props {
    labels: Record<GuessField, string>;
    typed: TypedGuess;
    wrong: readonly GuessField[];
  }

  let { labels, typed = $bindable(), wrong }: Props = $props();

  const { invalid } = guessWords();
</script>

{#each GUESS_FIELDS as field (field)}
  <label>
    {labels[field]}
    <input
      class="field"
      autocomplete="off"
      title={wrong.includes(field) ? invalid : undefined}
      aria-invalid={wrong.includes(field)}
      bind:value={() => typed[field], (text) => (typed = { ...typed, [field]: text })}
    />
  </label>
{/each}

<style>
  input {
    display: block;
    width: var(--guess-width, 100%);
    margin-top: 0.15em;
    font-size: var(--guess-size, 1em);
  }
</style>
