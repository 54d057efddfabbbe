<!-- A lesson inside a learning platform, which keeps its work and takes its mark. -->
<script lang="ts">
  import { setContext, untrack } from 'svelte';
  import { Attempt } from '#marking/scorm/attempt.ts';
  import { hostOf, isQuestion } from '#outline/types.ts';
  import Lesson from '../../course/Lesson.svelte';
  import type { WorkStore } from '../../course/progress.ts';
  import type { Views } from '../../course/view.ts';
  import { CODE_KEEPER, type CodeKeeper } from '../../ui/code-keeper.ts';
  import { refuseFiles } from '../../ui/refuse-files.ts';
  import type { PackagedLesson } from './contents.ts';
  import { findApi } from './find-api.ts';
  import { partInView, resumeAt } from './position.ts';
  import Standing from './Standing.svelte';
  import Trouble from './Trouble.svelte';

  const props: PackagedLesson & { views: Views } = $props();
  const { key, outline, views, kicker, language, note } = untrack(() => props);

  const paper = { questions: outline.parts.filter(isQuestion) };
  const attempt = new Attempt(findApi(), paper);
  const { sending } = attempt;
  const parts = outline.parts.filter((part) => !hostOf(part)).map(({ id }) => id);

  const standingNow = () => ({
    mode: attempt.mode,
    mark: attempt.mark,
    answers: attempt.work.answers,
    isCodeSaved: attempt.isCodeSaved,
    isFull: attempt.isFull,
  });
  let standing = $state.raw(standingNow());
  let sent = $state.raw(sending.getSnapshot());
  sending.subscribe((snapshot) => (sent = snapshot));
  if (!navigator.onLine) sending.send({ type: 'offline' });

  const trouble = $derived.by(() => {
    if (standing.mode === 'replaced') return 'replaced';
    if (standing.mode !== 'normal') return undefined;
    if (sent.matches('offline')) return 'offline';
    if (sent.context.isRefused) return 'refused';
    return standing.isFull ? 'full' : undefined;
  });

  function onbeforeunload(event: Event) {
    if ((trouble === 'offline' || trouble === 'refused') && sent.context.hasUnsent) event.preventDefault();
    sending.send({ type: 'hide' });
  }

  const notePosition = () => attempt.reach(partInView(outline.parts, attempt.work));

  const store: WorkStore = {
    read: () => attempt.work,
    write(work) {
      attempt.saveWork(work);
      notePosition();
      standing = standingNow();
    },
  };

  setContext<CodeKeeper>(CODE_KEEPER, {
    read: () => attempt.code,
    write(code) {
      attempt.saveCode(code);
      standing = standingNow();
    },
    problem: () => (standing.mode !== 'normal' ? 'notRecorded' : standing.isCodeSaved ? undefined : 'tooLong'),
  });

  // A visit that is not recorded opens at the top, where it says so.
  resumeAt(attempt.work, attempt.mode === 'normal' ? attempt.stoppedAt(parts) : undefined);

  // Each tab has its own copy of the platform's data, so an older tab would write a lower mark over a newer one's.
  if (attempt.mode === 'normal') {
    const tabs = new BroadcastChannel(`${location.pathname} ${key} ${attempt.student}`);
    tabs.postMessage('opened');
    tabs.onmessage = () => (attempt.giveWay(), (standing = standingNow()));
  }
</script>

<svelte:window
  ondragovercapture={refuseFiles}
  ononline={() => sending.send({ type: 'online' })}
  onoffline={() => sending.send({ type: 'offline' })}
  onscroll={notePosition}
  onblur={() => sending.send({ type: 'blur' })}
  {onbeforeunload}
  onpagehide={() => attempt.leave(performance.now())}
  onpageshow={({ persisted }) => persisted && location.reload()}
/>
<svelte:document onvisibilitychange={() => sending.send({ type: document.hidden ? 'hide' : 'show' })} />

{#if trouble}<Trouble {trouble} onretry={() => sending.send({ type: 'sendAgain' })} />{/if}
<Lesson {outline} {views} {kicker} {language} {store} frame="page">
  {#snippet after(part)}
    {#if !part}
      <Standing {...standing} {paper} isWide={outline.parts.find(({ id }) => id === parts[0])?.kind === 'widget'} />
    {:else if part.id === parts.at(-1)}
      <Standing {...standing} {paper} isAtEnd />
      {#if note}<p class="muted"><small>{note}</small></p>{/if}
    {/if}
  {/snippet}
</Lesson>

<style>
  :global(main) {
    padding-bottom: 2rem;
  }
</style>
