<!-- Folded, so that a glance down the page does not give the prediction away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Option } from '#outline/types.ts';
  import { courseWords } from '../words/index.ts';

  interface Props {
    id: string;
    /** Repeated for a class, which last saw it several slides ago. */
    question: string | undefined;
    guess: Option | undefined;
    isOpen: boolean;
    ontoggle: (isOpen: boolean) => void;
    children: Snippet;
  }

  const { id, question, guess, isOpen, ontoggle, children }: Props = $props();

  const t = courseWords().lesson;
  let details: HTMLElement | null;

  // The browser reports a toggle late, perhaps after the slide has gone.
  const toggle = (open: boolean) => details?.isConnected && open !== isOpen && ontoggle(open);
</script>

<details {id} data-outcome bind:open={() => isOpen, toggle} bind:this={details}>
  <summary>
    {t.outcome}{#if question}<span>{question}</span>{/if}
  </summary>
  <div class="flow">
    {#if guess}
      <p data-guess>{t.youPredicted} <b>{guess.label}</b> {guess.isCorrect ? t.predictedRight : t.predictedWrong}</p>
    {/if}
    {@render children()}
  </div>
</details>

<style>
  details {
    --flow: 0.5em;
    border-radius: var(--radius);
    background: var(--mark-wash);
  }
  summary {
    padding: 0.7em 1em;
    font-weight: 600;
  }
  span {
    display: block;
    margin-top: 0.3em;
    font-weight: 400;
  }
  div {
    padding: 0 1em 0.8em;
  }
  p {
    margin-bottom: 0.5em;
  }
</style>
