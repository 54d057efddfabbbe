<script lang="ts">
  import { addressFor, type Taught } from '#marking/class/columns.ts';
  import { spreadOf, type Bar } from '#marking/class/spread.ts';
  import { isMarked } from '#marking/paper.ts';
  import type { QuestionPart } from '#outline/types.ts';
  import type { Work } from '#outline/work.ts';
  import { shownNumber } from './figures.ts';
  import Tally from './Tally.svelte';
  import { gradebookWords } from './words/index.ts';

  const { question, taught, works }: { question: QuestionPart; taught: Taught; works: readonly Work[] } = $props();

  const t = gradebookWords().spread;
  const { bars, beliefs, answered, unknown, unanswered, rightInTheEnd } = $derived(spreadOf(question, works));
  const slide = $derived(taught.slides?.[question.id]);

  function labelOf(bar: Bar): string {
    if (bar.kind === 'option') return bar.option.label;
    if (bar.kind !== 'number') return t[bar.kind];
    const { unit, tolerance } = question.number ?? {};
    const last = shownNumber(bar.to, unit) ?? '';
    if (bar.isRight) return tolerance ? `${last} ± ${shownNumber(Number(tolerance.toPrecision(3)))}` : last;
    return bar.from === bar.to ? last : `${shownNumber(bar.from)} – ${last}`;
  }

  const rowOf = (bar: Bar) => ({
    label: `${bar.isRight ? '✓ ' : ''}${labelOf(bar)}`,
    count: bar.count,
    tone: bar.isRight ? ('right' as const) : beliefs.includes(bar) ? ('belief' as const) : undefined,
  });
</script>

<section class="card padded" data-question={question.kind}>
  <h3>{question.question}</h3>
  <Tally rows={bars.map(rowOf)} outOf={answered} />
  {#each beliefs as belief (belief)}
    {const href = $derived(addressFor(taught, question, belief.kind === 'option' ? belief.option.id : ''))}
    <p data-belief>
      <b>{beliefs.length > 1 ? t.tied : t.belief}</b>
      {t.held(labelOf(belief), belief.count, answered)}
      <!-- In a tab of its own, since this one holds the files. -->
      {#if href}<a {href} target="_blank" rel="noopener">{slide ? t.slide(slide.number) : t.key}</a>{/if}
    </p>
  {/each}
  <p class="muted smaller">
    {isMarked(question)
      ? t.rightInTheEnd(rightInTheEnd, works.length)
      : question.kind === 'predict'
        ? t.prediction
        : t.notMarked}
    {#if unanswered}{t.unanswered(unanswered)}{/if}
    {#if unknown}{t.unknown(unknown)}{/if}
  </p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1em;
    line-height: 1.35;
  }
  [data-belief] {
    font-size: 0.9em;
  }
  b {
    color: var(--bad);
  }
  a {
    white-space: nowrap;
  }
  .muted {
    margin-top: auto;
  }
</style>
