<!-- From choosing a class's files to their marks. Nothing about a student is stored or put in the address. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { createActor } from 'xstate';
  import { getLocale } from '#i18n/words.ts';
  import { columnsOf, type Taught } from '#marking/class/columns.ts';
  import { readSubmissions, type GivenFile } from '#marking/class/read-submissions.ts';
  import { fileReports, studentReports } from '#marking/class/reports.ts';
  import { rollOf, withoutJoinsOf, type Student } from '#marking/class/roll.ts';
  import { sessionsOf } from '#marking/class/sessions.ts';
  import type { Submission } from '#marking/class/submission.ts';
  import type { SharedSession } from '#marking/shared-session.ts';
  import { loadEngine } from '#workers/engine-client.ts';
  import { follow } from '../../ui/actor.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { saveFile } from '../../ui/save-file.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import WindowDrop from '../../viewer/WindowDrop.svelte';
  import { gradebookCsv } from './gradebook.ts';
  import Invitation from './Invitation.svelte';
  import { classMachine } from './machine.ts';
  import { madeUpClass } from './made-up.ts';
  import MissingLessons from './MissingLessons.svelte';
  import { namesOf } from './names.ts';
  import { lessonFinder } from './own-lessons.ts';
  import Questions from './Questions.svelte';
  import Reports from './Reports.svelte';
  import Sessions from './Sessions.svelte';
  import StudentTable from './StudentTable.svelte';
  import { gradebookWords } from './words/index.ts';

  const { course, madeUpSessions }: { course: readonly Taught[]; madeUpSessions: readonly SharedSession[] } = $props();

  const VIEWS = ['students', 'questions', 'sessions'] as const;
  const locale = getLocale();
  const t = gradebookWords();
  const actor = createActor(
    classMachine({
      read: (files) => readSubmissions(files, locale === 'zh-hant' ? 'big5' : 'gbk'),
      findLessons: lessonFinder(locale),
    }),
  );
  const opened = follow(actor);
  const { submissions, copies, own, joins, known, isMadeUp, refusal } = $derived(opened.current.context);
  const isBusy = $derived(!opened.current.matches('ready'));

  let isReady = $state(false);
  let isDragging = $state(false);
  let isClosing = $state(false);
  let showsNames = $state(false);
  let chosenView = $state<(typeof VIEWS)[number]>();
  let lesson = $state<string>();

  const students = $derived(rollOf(submissions, joins));
  const columns = $derived(columnsOf(students, [...course, ...own.found]));
  const missing = $derived(columns.filter(({ taught }) => !taught));
  const sessions = $derived(sessionsOf(students, submissions));
  const names = $derived(namesOf(students, showsNames, locale));
  const reports = $derived([...fileReports(submissions, isTeachersCopy), ...studentReports(students, columns)]);
  const views = $derived(VIEWS.filter((name) => name === 'sessions' || students.length));
  const view = $derived(views.find((name) => name === chosenView) ?? views[0]);

  function isTeachersCopy(file: Submission): boolean {
    const copy = copies.find((each) => each.file === file);
    if (!copy || copy.origin === 'packed') return false;
    return isBusy || own.used.has(copy) || (copy.origin === 'chosen' && !missing.length);
  }

  onMount(() => {
    isReady = true;
    // Fetched now, so that opening files causes no request. If it fails, an own lesson tries again and says so.
    loadEngine().catch(() => {});
  });

  function add(files: readonly GivenFile[]) {
    // Names that were shown for the made-up class must not show a real one's.
    if (isMadeUp) close();
    actor.send({ type: 'add', files });
  }

  function close() {
    [showsNames, chosenView, lesson] = [false, undefined, undefined];
    actor.send({ type: 'close' });
  }

  function join(...groups: (readonly Student[])[]) {
    actor.send({ type: 'join', joins: [...joins, ...groups.map((same) => same.map(({ id }) => id))] });
  }

  function save() {
    const csv = gradebookCsv(students, columns, reports, locale);
    saveFile(`${isMadeUp ? 'made-up-' : ''}gradebook.csv`, new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  }
</script>

<!-- The files can be opened again, but nothing keeps the teacher's word on who is one person. -->
<svelte:window onbeforeunload={(event) => joins.length && !isMadeUp && event.preventDefault()} />
<WindowDrop ondrag={(isOver) => (isDragging = isOver)} onfiles={add} />

<div class={['class flow', { dragging: isDragging }]} aria-busy={isBusy}>
  <header class="row spread">
    <h1>{isMadeUp ? t.madeUp.title : t.title}</h1>
    {#if submissions.length}
      <div class="row tools">
        <FileButton label={t.addFiles} takes="files" look="small" onfiles={add} />
        <FileButton label={t.addFolder} takes="folder" look="small" onfiles={add} />
        <button type="button" class="button small" onclick={() => (showsNames = !showsNames)}>
          {showsNames ? t.hideNames : t.showNames}
        </button>
        <button type="button" class="button small primary" disabled={isBusy || !students.length} onclick={save}>
          <Icon name="down" />{t.download}
        </button>
        <button type="button" class="button small quiet" onclick={isMadeUp ? close : () => (isClosing = true)}>
          <Icon name="close" />{t.close}
        </button>
      </div>
    {/if}
  </header>
  {#if refusal}<p class="refusal padded" role="alert">{t.refusals[refusal]}</p>{/if}

  {#if !submissions.length}
    <Invitation
      disabled={!isReady}
      {isBusy}
      onfiles={add}
      ontry={() => actor.send({ type: 'try', submissions: madeUpClass(course, madeUpSessions, locale) })}
    />
  {:else}
    <div class="row spread">
      {#if students.length}
        <Segmented
          label={t.view}
          options={views.map((value) => ({ value, label: t.views[value] }))}
          value={view ?? 'students'}
          onchange={(value) => (chosenView = value)}
        />
      {/if}
      <p class="muted smaller" role="status">
        {#if isBusy}{t.reading}{:else if isMadeUp}<mark>{t.madeUp.note}</mark>{:else}
          {t.opened(students.length, submissions.length)}{known ? t.known(known) : ''}
        {/if}
      </p>
    </div>
    {#if missing.length && !isBusy}<MissingLessons {missing} failed={own.failed} {names} onfiles={add} />{/if}
    {#if reports.length && view === views[0]}
      <Reports
        {reports}
        {names}
        onjoin={join}
        onpart={(student) => actor.send({ type: 'join', joins: withoutJoinsOf(joins, student) })}
      />
    {/if}
    {#if view === 'students'}
      <StudentTable {students} {columns} {names} onjoin={join} />
      {#each own.found as { paper, origin } (paper.key)}
        <p class="muted smaller">{t.markedAgainst(paper.title, t.origins[origin])}</p>
      {/each}
    {:else if view === 'questions'}
      <Questions {columns} {names} bind:lesson />
    {:else}
      <Sessions {sessions} {names} />
    {/if}
  {/if}
</div>
{#if isClosing}<Confirm {...t.closing} onconfirm={close} onclose={() => (isClosing = false)} />{/if}

<style>
  .class {
    --flow: 0.7em;

    margin-top: 0.8rem;
    border-radius: var(--radius);
    /* It grows with the screen, so that a class can read it from the back of the room. */
    font-size: clamp(0.9375rem, 1.4vw, 1.25rem);
  }
  .dragging {
    outline: 3px solid var(--accent);
    outline-offset: 0.5rem;
  }
  h1 {
    font-size: 1.65em;
  }
  .tools {
    gap: 0.4em;
    font-size: 0.9375rem;
  }
  .refusal {
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--bad-wash);
  }
  mark {
    padding: 0.15em 0.5em;
    border-radius: 0.3em;
    background: var(--mark-wash);
    color: var(--ink);
    box-decoration-break: clone;
  }
</style>
