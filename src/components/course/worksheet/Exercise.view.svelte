<!-- A worksheet's question with its fields or, in the key, with its answer. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ExercisePart, QuestionPart } from '#outline/types.ts';
  import { withStorage } from '../../ui/storage.ts';
  import Text from '../parts/Text.svelte';
  import type { Answers } from '../view.ts';
  import Blank from './Blank.svelte';
  import { worksheetWords } from './words/index.ts';
  import Written from './Written.svelte';

  const { part, questions, answers }: { part: ExercisePart; questions: QuestionPart[]; answers: Answers } = $props();

  const blanks = $derived(questions.filter(({ within }) => within === part.id));
  /** What was typed before the saved answers arrive would take their place. */
  let disabled = $state(true);
  onMount(() => void (disabled = false));

  const t = worksheetWords();
  /** Storage that refuses an answer under this key has no room for it in the student's work either. */
  const TRIAL = 'agent-loop-lab:trial';
  let isSaved = $state(true);

  function give(id: string, answer: string) {
    isSaved = withStorage((storage) => (storage.setItem(TRIAL, id + answer), storage.removeItem(TRIAL), true)) ?? false;
    answers.give(id, answer);
  }

  const field = (id: string) => ({ answer: answers.of(id), onanswer: (answer: string) => give(id, answer), disabled });
</script>

<div class="exercise flow" id={part.id}>
  <div class="flow" id="{part.id}-question"><Text text={part.body} /></div>
  {#if part.answer.length}
    <div class="answer flow"><Text text={part.answer} /></div>
  {:else}
    {#if blanks.length}
      <div class="blanks">
        {#each blanks as blank (blank.id)}<Blank part={blank} {...field(blank.id)} />{/each}
      </div>
    {/if}
    {#if part.lines}<Written {part} {...field(part.id)} />{/if}
    {#if !isSaved}<p role="alert" data-screen-only>{t.notSaved}</p>{/if}
  {/if}
</div>

<style>
  .exercise {
    --flow: 0.5em;
    position: relative;
    padding-left: 1.8em;
    break-inside: avoid;
    counter-increment: exercise;
  }
  .exercise::before {
    content: counter(exercise) '.';
    position: absolute;
    left: 0;
    font-weight: 700;
  }
  .blanks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 0 1em;
  }
  p {
    color: var(--bad);
  }
  .answer {
    padding-left: 0.8em;
    border-left: 3px solid var(--good);
  }
</style>
