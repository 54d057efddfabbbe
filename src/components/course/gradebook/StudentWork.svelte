<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { count, dateAndTime } from '#i18n/format.ts';
  import { languages } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import type { Cell, Column } from '#marking/class/columns.ts';
  import { madeMs, type Student } from '#marking/class/roll.ts';
  import { isMarked, type Paper } from '#marking/paper.ts';
  import { isRight } from '#outline/answers.ts';
  import type { QuestionPart } from '#outline/types.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { showFigure } from '../../viewer/common/show-figure.ts';
  import { shownNumber, turnsOf } from './figures.ts';
  import type { Names } from './names.ts';
  import Typed from './Typed.svelte';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    student: Student;
    columns: readonly Column[];
    names: Names;
    onclose: () => void;
    children: Snippet;
  }

  const { student, columns, names, onclose, children }: Props = $props();

  /** Of a lesson that the page does not have. */
  const MOST_ANSWERS = 200;
  const MOST_OPEN = 6;
  const { tag } = languages[getLocale()];
  const words = gradebookWords();
  const t = words.work;
  /** The papers whose answers are on show. A whole course's would be too many to read, and slow to draw. */
  const opened = untrack(() => new SvelteSet(student.work.size > MOST_OPEN ? [] : student.work.keys()));

  const labelOf = ({ number, options }: QuestionPart, answer: string) =>
    (number ? shownNumber(Number(answer), number.unit) : options.find(({ id }) => id === answer)?.label) ??
    words.spread.other;
</script>

{#snippet given(label: string, question: QuestionPart, answer: string)}
  {const right = $derived(isRight(question, answer))}
  <p>
    <span class="muted">{label}</span>
    <b class={right ? 'right' : 'wrong'} role="img" aria-label={right ? t.right : t.wrong}>{right ? '✓' : '✕'}</b>
    {labelOf(question, answer)}
  </p>
{/snippet}

{#snippet answered({ questions, exercises, widgets }: Paper, { work: { answers, first, finished } }: Cell)}
  {#each questions as question (question.id)}
    {const [tried, final] = $derived([first[question.id], answers[question.id]])}
    <li>
      <p>
        {question.question}
        {#if !isMarked(question)}<small class="muted">{words.spread.notMarked}</small>{/if}
      </p>
      {#if tried && tried !== final}{@render given(t.first, question, tried)}{/if}
      {#if final}
        {@render given(tried === final ? t.both : t.final, question, final)}
      {:else}
        <p class="muted">{t.unanswered}</p>
      {/if}
    </li>
  {/each}
  {#each exercises as { id, question } (id)}
    <li>
      <p>{question}</p>
      {#if answers[id]}<Typed text={answers[id]} {names} />{:else}<p class="muted">{t.unanswered}</p>{/if}
    </li>
  {/each}
  {#if widgets.length}
    <li>
      <p>{words.achieved.title} <small class="muted">{words.achieved.ownReport}</small></p>
      {#each widgets as { id, name } (id)}
        <p><span class="muted">{finished.includes(id) ? t.finished : t.unfinished}</span> {name}</p>
      {/each}
    </li>
  {/if}
{/snippet}

<Dialog title={names.of(student)} {onclose}>
  {#each columns as column (column.key)}
    {const cell = $derived(column.cells.get(student))}
    {#if cell}
      <details
        bind:open={
          () => opened.has(column.key), (isOpen) => (isOpen ? opened.add(column.key) : opened.delete(column.key))
        }
      >
        <summary>
          <b>{names.paper(column).whole}</b>
          {#if cell.marks}<span class="muted">
              {t.mark(cell.marks.mark.right, cell.marks.mark.outOf)}
            </span>{/if}
        </summary>
        {#if cell.hasChanged}<p class="muted">{t.changed}</p>{/if}
        {#if opened.has(column.key)}
          <ul class="plain">
            {#if column.taught}
              {@render answered(column.taught.paper, cell)}
            {:else}
              <li class="muted">{t.unmarked}</li>
              {#each Object.entries(cell.work.answers).slice(0, MOST_ANSWERS) as [id, answer] (id)}
                <li><Typed text="{id}: {answer}" {names} /></li>
              {/each}
            {/if}
          </ul>
        {/if}
      </details>
    {/if}
  {/each}
  {#each Object.entries(student.code) as [language, code] (language)}
    <details>
      <summary><b>{words.achieved.codeIn(names.text(language))}</b></summary>
      <Typed text={code} isCode {names} />
    </details>
  {/each}
  {#each student.sessions as session, index (index)}
    <p>{t.session(turnsOf(session), count(session.requests), showFigure(session.totalSent))}</p>
  {/each}
  <ul class="plain muted smaller">
    {#each student.files as file (file)}
      <li>{t.made(dateAndTime(tag, madeMs(file)))} <bdi>{names.paths([file])}</bdi></li>
    {/each}
  </ul>
  {@render children()}
</Dialog>

<style>
  details li {
    padding: 0.45em 0 0.45em 1.1em;
    border-top: 1px solid var(--rule);
  }
  li,
  summary {
    overflow-wrap: anywhere;
  }
  summary {
    padding-bottom: 0.3em;
  }
  .right {
    color: var(--good);
  }
  .wrong {
    color: var(--bad);
  }
</style>
