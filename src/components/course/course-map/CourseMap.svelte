<!-- Every lesson, with how far the student has got. A lesson's link takes them back to where they stopped. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { clearProgress, progressIn, type LessonProgress, type ProgressKey } from '../progress.ts';
  import { courseMapWords } from './words/index.ts';

  interface Listed {
    progress: ProgressKey;
    href: string;
    number: number;
    title: string;
    goal: string;
    minutes: number;
    /** The ids of its questions and widgets. */
    tasks: readonly string[];
  }

  const { lessons }: { lessons: readonly Listed[] } = $props();

  const t = courseMapWords();
  let kept = $state.raw<(LessonProgress | undefined)[]>([]);
  let isAsking = $state(false);
  const started = $derived(kept.filter(Boolean).length);

  const refresh = () => void (kept = lessons.map(({ progress }) => progressIn(progress)));
  onMount(refresh);

  function resume({ href }: Listed, progress: LessonProgress | undefined): string {
    if (!progress || progress.isDone) return href;
    const query = Object.values(progress.widgets).join('&');
    return href + (query && `?${query}`) + (progress.last ? `#${progress.last}` : '');
  }
</script>

<svelte:window onpageshow={refresh} onstorage={refresh} />

<section id="course">
  <h2>{t.map}</h2>
  <ol class="plain">
    {#each lessons as lesson, index (lesson.href)}
      {const progress = $derived(kept[index])}
      <li data-lesson={lesson.progress.lesson} data-status={progress && (progress.isDone ? 'done' : 'started')}>
        <a href={resume(lesson, progress)}>
          <span class="number">{lesson.number}</span>
          <span><b>{lesson.title}</b> <span class="muted goal">{lesson.goal}</span></span>
          <span class="status">
            {#if progress && !progress.isDone}
              {const used = $derived(lesson.tasks.filter((id) => progress.answers[id] ?? progress.widgets[id]))}
              {t.started(used.length, lesson.tasks.length)}
            {:else}
              {progress ? t.done : t.minutes(lesson.minutes)}
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ol>
  <p class="row muted">
    {t.kept}
    <button type="button" class="button small" disabled={!started} onclick={() => (isAsking = true)}>{t.clear}</button>
  </p>
</section>
{#if isAsking}
  <Confirm
    question={t.clearQuestion}
    detail={t.clearDetail(started)}
    confirmLabel={t.clearYes}
    cancelLabel={t.clearNo}
    onconfirm={() => (clearProgress(), refresh())}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  section {
    margin-top: 4rem;
    scroll-margin-top: 1rem;
  }
  h2 {
    margin-bottom: 1rem;
    font-size: 2rem;
  }
  ol {
    columns: 2 28rem;
    column-gap: 3rem;
  }
  li {
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }
  a {
    display: grid;
    grid-template-columns: 2.2rem 1fr auto;
    gap: 0.6rem;
    align-items: baseline;
    min-height: 6.2rem;
    padding-block: 0.8rem;
    color: inherit;
    text-decoration: none;
  }
  a:hover b {
    color: var(--accent);
    text-decoration: underline;
  }
  .number {
    color: var(--muted);
    font: 1.6rem/1 var(--display);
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
  [data-status='done'] .status {
    color: var(--good);
    font-weight: 600;
  }
  p {
    margin-top: 1rem;
    font-size: 0.875rem;
  }
</style>
