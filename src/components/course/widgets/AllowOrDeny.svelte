<!-- The two answers to a call that waits for approval. Neither is drawn as the one to press. -->
<script lang="ts">
  import type { Answer } from '#scenario/run.ts';
  import { courseWords } from '../words/index.ts';

  const { disabled, onanswer }: { disabled: boolean; onanswer: (answer: Answer) => void } = $props();
</script>

{#each ['allow', 'deny'] as const as answer (answer)}
  <button type="button" class="button" data-decision {disabled} onclick={() => onanswer(answer)}>
    {courseWords().lesson.answers[answer]}
  </button>
{/each}

<style>
  button {
    min-width: 6em;
  }
</style>
