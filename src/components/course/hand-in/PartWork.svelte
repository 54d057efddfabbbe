<!-- All that some work holds on one part, in words. Without a paper, an answer is shown as it is stored. -->
<script lang="ts">
  import { answerText } from '#marking/handed-work.ts';
  import type { Paper } from '#marking/paper.ts';
  import type { Work } from '#outline/work.ts';
  import { handInWords } from './words/index.ts';

  const { id, work, paper }: { id: string; work: Work; paper: Paper | undefined } = $props();

  const t = handInWords().part;
  const question = $derived(paper?.questions.find((each) => each.id === id));
  const [answer, first, place] = $derived([work.answers[id], work.first[id], work.widgets[id]]);
  const isFinished = $derived(work.finished.includes(id));
  const said = (text: string) => (question ? (answerText(question, text) ?? t.gone) : text);
</script>

{#if place || isFinished}
  <span>{isFinished ? t.finished : t.begun}</span>
  {#if place}
    <small class="muted">
      {t.stoppedAt}
      <code>{[...new URLSearchParams(place)].map((pair) => pair.join('=')).join(' ')}</code>
    </small>
  {/if}
{:else}
  <span>{answer ? said(answer) : paper?.widgets.some((each) => each.id === id) ? t.untried : t.unanswered}</span>
  {#if first}<small class="muted">{first === answer ? t.sameAsFirst : t.first(said(first))}</small>{/if}
{/if}

<style>
  span {
    white-space: pre-wrap;
  }
  small {
    display: block;
  }
</style>
