<!-- The mark, and whether this visit counts. It is brief under the title, and in full at the lesson's end. -->
<script lang="ts">
  import { isMarked, markOf, type Paper } from '#marking/paper.ts';
  import type { Mode } from '#marking/scorm/platform.ts';
  import { STAGE } from '#outline/widgets.ts';
  import type { Texts } from '#outline/work.ts';
  import { packageWords } from './words/index.ts';

  interface Props {
    mode: Mode;
    /** What the platform has been given. */
    mark: number | undefined;
    paper: Pick<Paper, 'questions'>;
    answers: Texts;
    isWide?: boolean;
    isAtEnd?: boolean;
  }

  const { mode, mark, paper, answers, isWide = false, isAtEnd = false }: Props = $props();

  const t = packageWords();
  const checks = $derived(markOf(paper, answers));
  const next = $derived.by(() => {
    const { questions } = paper;
    if (mark === 100) return t.complete;
    if (!checks.outOf) return questions.some(({ isOptional }) => !isOptional) ? t.toPredict : t.toPlay;
    const isOneUnseen = questions.some((each) => isMarked(each) && each.within === STAGE.id && !answers[each.id]);
    return isOneUnseen ? t.toStep : t.toComplete;
  });
</script>

<div
  class={['standing', { wide: isWide, isAtEnd, uncounted: mode !== 'normal' }]}
  role={isAtEnd ? undefined : 'status'}
  data-testid={isAtEnd ? 'standing-at-end' : 'standing'}
>
  {#if mark !== undefined}<b data-metric="mark" data-value={mark}>{t.mark(mark)}</b>{/if}
  {#if mode !== 'normal'}
    {t.modes[mode]}
  {:else if isAtEnd}
    {#if checks.outOf}{t.checks(checks.right, checks.outOf)}{/if}
    {next}
  {:else}
    {t.kept}
  {/if}
</div>

<style>
  div.standing {
    margin-block: 0.5rem 0;
    color: var(--muted);
    font-size: 0.875rem;
  }
  div.standing.wide {
    margin-block: -0.4rem 0.5rem;
  }
  div.standing:is(.uncounted, .isAtEnd) {
    margin-top: 0.5rem;
    padding: 0.5em 0.8em;
    border-radius: var(--radius);
    background: var(--mark-wash);
    color: inherit;
  }
  div.standing.isAtEnd {
    margin-top: 2rem;
    font-size: 1rem;
  }
</style>
