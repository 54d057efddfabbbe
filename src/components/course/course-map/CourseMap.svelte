<!-- Every lesson, with how far the student has got. A lesson's link takes them back to where they stopped. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import { worksheetKey } from '#marking/paper.ts';
  import type { Work } from '#outline/work.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { link } from '../../ui/links.ts';
  import { clearProgress, progressIn } from '../progress-upkeep.ts';
  import { lessonToDo, partsOfCourse, resumeAt, type Listed } from './listed.ts';
  import { courseMapWords } from './words/index.ts';

  interface Props {
    lessons: readonly Listed[];
    /** A unit's map brings its own heading, and clears only the progress of its own lessons. */
    unitHeading?: Snippet<[{ done: boolean[]; next: ReturnType<typeof lessonToDo> }]>;
    target?: '_blank';
    /** What the address of the hand-in page needs, to offer a unit's lessons. Null if it could not. */
    handInQuery?: string | null;
  }

  const { lessons, unitHeading, target, handInQuery = '' }: Props = $props();

  const locale = getLocale();
  const t = courseMapWords();
  let kept = $state.raw<(Work | undefined)[]>([]);
  let isAsking = $state(false);
  /** How many lessons have work to clear, in themselves or on their worksheets. */
  let started = $state(0);

  const parts = $derived(unitHeading ? [lessons] : partsOfCourse(lessons));

  const keysOf = ({ progress }: Listed) => (progress ? [progress.lesson, worksheetKey(progress.lesson)] : []);

  function refresh() {
    kept = lessons.map(({ progress }) => progress && progressIn(progress));
    started = lessons.filter((each) => keysOf(each).some((lesson) => progressIn({ lesson }))).length;
  }
  onMount(refresh);

  function clear() {
    clearProgress(unitHeading && lessons.flatMap(keysOf));
    refresh();
  }

  function statusOf({ tasks, minutes }: Listed, progress: Work | undefined): string {
    if (!progress) return minutes ? t.minutes(minutes) : '';
    if (progress.isDone) return t.done;
    const used = tasks?.filter((id) => progress.answers[id] ?? progress.widgets[id] ?? progress.finished.includes(id));
    return tasks && used ? t.started(used.length, tasks.length) : t.begun;
  }
</script>

<svelte:window onpageshow={refresh} onstorage={refresh} />

<section id="course" class={{ isCourse: !unitHeading }}>
  {#if unitHeading}
    {@render unitHeading({
      done: lessons.map((_, index) => kept[index]?.isDone ?? false),
      next: lessonToDo(lessons, kept),
    })}
  {:else}
    <h2>{t.map}</h2>
    <p class="muted truth">{t.truth}</p>
  {/if}
  {#each parts as part, position (position)}
    {#if parts.length > 1}<h3>{t.parts[position]}</h3>{/if}
    <ol class="plain">
      {#each part as lesson (lesson)}
        {const progress = $derived(kept[lessons.indexOf(lesson)])}
        <li
          data-lesson={lesson.progress?.lesson ?? ''}
          data-status={!lesson.href ? 'faulty' : progress && (progress.isDone ? 'done' : 'started')}
        >
          <a href={lesson.href && resumeAt(lesson.href, progress)} {target}>
            <span class="number">{lesson.number}</span>
            <span class="about"><b>{lesson.title}</b> <span class="muted goal">{lesson.goal}</span></span>
            <span class="status">{lesson.href ? statusOf(lesson, progress) : t.unopenable}</span>
          </a>
        </li>
      {/each}
    </ol>
  {/each}
  {#if handInQuery !== null}
    {const href = $derived(link(`${locale}/hand-in/${handInQuery}`))}
    <p class="row">
      <a class="button" {href}>{t.handIn}</a>
      <a href="{href}#restore">{t.restore}</a>
    </p>
  {/if}
  <p class="row muted">
    {t.kept}
    <button type="button" class="button small" disabled={!started} onclick={() => (isAsking = true)}>{t.clear}</button>
    {#if !unitHeading}<a class="to-unit" href={link(`${locale}/unit/`)}>{t.openUnit}</a>{/if}
  </p>
</section>
{#if isAsking}
  <Confirm
    question={t.clearQuestion}
    detail={t.clearDetail(started)}
    confirmLabel={t.clearYes}
    cancelLabel={t.clearNo}
    onconfirm={clear}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .isCourse {
    margin-top: 4rem;
    scroll-margin-top: 1rem;
  }
  h2 {
    font-size: 2rem;
  }
  h3 {
    margin-block: 2rem 0.7rem;
    font-size: 1.3rem;
  }
  ol {
    columns: 2 28rem;
    column-gap: 3rem;
  }
  li {
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }
  li a {
    display: grid;
    grid-template-columns: 2.2rem 1fr auto;
    gap: 0.6rem;
    align-items: baseline;
    min-height: 4.6rem;
    padding-block: 0.8rem;
    color: inherit;
    text-decoration: none;
  }
  .isCourse li a {
    min-height: 6.2rem;
  }
  a[href]:hover b {
    color: var(--accent);
    text-decoration: underline;
  }
  .number {
    color: var(--muted);
    font: 1.6rem/1 var(--display);
  }
  .about {
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.125rem;
  }
  .goal {
    display: block;
  }
  .status {
    min-width: 3.8rem;
    color: var(--muted);
    font-size: 0.875rem;
    text-align: end;
    white-space: nowrap;
  }
  [data-status='started'] .status {
    color: var(--accent);
  }
  [data-status='faulty'] .status {
    color: var(--bad);
  }
  [data-status='done'] .status {
    color: var(--good);
    font-weight: 600;
  }
  p {
    margin-top: 1rem;
    font-size: 0.875rem;
  }
  .truth {
    margin-block: 0.3rem 1rem;
    font-size: 1rem;
  }
  .to-unit {
    margin-inline-start: auto;
  }
</style>
