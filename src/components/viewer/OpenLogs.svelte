<!-- From choosing files to one open session. What is done with that session is up to the parent. -->
<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { noticeText, problemText } from '#i18n/logs/sentences.ts';
  import { logWords } from '#i18n/logs/words/index.ts';
  import type { DroppedFile } from '#machines/viewer.ts';
  import { formatName } from '#session/formats.ts';
  import { at } from '#session/lookup.ts';
  import type { Session } from '#session/types.ts';
  import { createViewer } from '#workers/log-client.ts';
  import type { AskLog } from '#workers/queries.ts';
  import { follow } from '../ui/actor.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import { provideLogText } from './common/log-text.svelte.ts';
  import { provideUnsavedWork, UnsavedWork } from './common/unsaved-work.svelte.ts';
  import { chosenPrices } from './cost/chosen-prices.svelte.ts';
  import DropZone from './DropZone.svelte';
  import HideText from './HideText.svelte';
  import { followBackButton } from './overview/back-button.svelte.ts';
  import { ListView } from './overview/list-view.svelte.ts';
  import Overview from './overview/Overview.svelte';
  import SideBySide from './overview/SideBySide.svelte';
  import { overviewWords } from './overview/words/index.ts';
  import PassedOver from './PassedOver.svelte';
  import ProblemText from './ProblemText.svelte';
  import ReadingProgress from './ReadingProgress.svelte';
  import Samples from './Samples.svelte';
  import { loadSample } from './samples.ts';
  import WhereLogsLive from './WhereLogsLive.svelte';
  import WindowDrop from './WindowDrop.svelte';
  import { viewerWords } from './words/index.ts';

  interface Props {
    samples: readonly string[];
    /** Read at once. */
    files?: readonly DroppedFile[];
    /** The one-file viewer has no other page to link to. */
    isAlone?: boolean;
    /** Puts the totals of several sessions above their list. Otherwise the reader is here to pick one. */
    leadsWithTotals?: boolean;
    above?: Snippet<[UnsavedWork]>;
    /** Shown while no log is open. */
    idle?: Snippet;
    children: Snippet<[AskLog, Session]>;
  }

  const { samples, files, isAlone = false, leadsWithTotals = false, above, idle, children }: Props = $props();

  const aboutLogs = logWords();
  const actor = createViewer();
  const viewer = follow(actor);
  const text = provideLogText();
  const work = provideUnsavedWork(new UnsavedWork());
  let isReady = $state(false);
  onMount(() => {
    isReady = true;
    if (files?.length) read(files);
  });

  const t = viewerWords().viewer;
  const aboutList = overviewWords();
  const { summaries, keys, opened, setback, problems, progress } = $derived(viewer.current.context);
  const is = (state: Parameters<typeof viewer.current.matches>[0]) => viewer.current.matches(state);
  const hasList = $derived(summaries.length > 1);
  const isBusy = $derived(is('reading') || is('opening'));
  const isOpen = $derived(hasList || is('showing'));
  const only = $derived(opened.length === 1 ? opened[0] : undefined);
  let view = $state.raw(new ListView(() => summaries));
  let heading = $state<HTMLElement>();
  let isDragging = $state(false);
  /** The sample that was asked for last, unless the student has chosen files since. */
  let sample = $state<string>();
  let hasSampleFailed = $state(false);

  // Text that was shown for one session must not stay shown for the next.
  $effect(() => {
    if (isBusy) untrack(() => text.hide());
  });

  $effect(() => {
    const { tariff } = chosenPrices;
    untrack(() => actor.send({ type: 'price', tariff }));
  });

  $effect(() => {
    if (opened.length) heading?.focus();
  });

  followBackButton({
    place: () => (!hasList ? 'none' : is('opening') || is('showing') ? 'away' : 'list'),
    onback: () => toList(),
    onforward: () => keys.length && actor.send({ type: 'choose', keys }),
  });

  const title = $derived.by(() => {
    if (only && hasList) {
      return aboutList.opened(aboutList.list.session(view.numberOf(at(keys, 0))), formatName(only.session.format));
    }
    if (only) return t.samples[sample?.split('.')[0] ?? ''] ?? t.opened(formatName(only.session.format));
    if (opened.length) return aboutList.comparison.title;
    return aboutList[is('reading') ? 'soFar' : leadsWithTotals ? 'sessions' : 'chooseOne'](summaries.length);
  });

  function start(files: readonly DroppedFile[]) {
    view = new ListView(() => summaries);
    actor.send({ type: 'read', files, tariff: chosenPrices.tariff });
  }

  function read(files: readonly DroppedFile[]) {
    work.leave(() => {
      [sample, hasSampleFailed] = [undefined, false];
      start(files);
    });
  }

  const cancel = () => actor.send({ type: 'cancel' });
  const toList = () => work.leave(() => actor.send({ type: 'list' }));

  function close() {
    work.leave(() => {
      actor.send({ type: 'close' });
      // The button that had the focus is gone.
      void tick().then(() => heading?.focus());
    });
  }

  async function readSample(name: string) {
    sample = name;
    const file = await loadSample(name).catch(() => undefined);
    if (sample !== name) return;
    hasSampleFailed = !file;
    if (file) start([file]);
  }
</script>

<svelte:window onbeforeunload={(event) => work.exists && event.preventDefault()} />
<WindowDrop ondrag={(isOver) => (isDragging = isOver)} onfiles={read} />

<div class={['viewer flow', { dragging: isDragging }]}>
  {@render above?.(work)}
  {#if !isOpen}
    <h2 class="visually-hidden" tabindex="-1" bind:this={heading}>{t.load}</h2>
    <p class="privacy"><Icon name="lock" /><span><b>{t.privacyTitle}</b> {t.privacy}</span></p>
  {/if}

  <div role="alert">
    {#if problems.length || hasSampleFailed}
      <div class="problem">
        <b>{hasSampleFailed ? t.sampleFailed : t.failed}</b>
        {#each problems as problem (problem)}<ProblemText {problem} {isAlone} />{/each}
      </div>
    {/if}
  </div>
  {#if isBusy && !hasList}<ReadingProgress {progress} oncancel={cancel} />{/if}

  <div class={isOpen ? 'row bar' : 'choices'}>
    {#if isOpen}
      <h2 tabindex="-1" bind:this={heading}>{title}</h2>
      {#if hasList && opened.length}
        <button type="button" class="button small" onclick={toList}>
          <Icon name="back" />{t.allSessions}
        </button>
      {:else}
        <button type="button" class="button small" onclick={close}>
          <Icon name="close" />{hasList ? aboutList.close : t.close}
        </button>
      {/if}
    {/if}
    <DropZone disabled={!isReady} isCompact={isOpen} onfiles={read} />
    {#if !isOpen && samples.length}<Samples names={samples} disabled={!isReady} onchoose={readSample} />{/if}
  </div>

  {#if !isOpen}
    <WhereLogsLive />
    {@render idle?.()}
  {:else}
    {#if sample}<p class="muted">{t.sampleNote}</p>{/if}
    {#if !hasList || !opened.length}<PassedOver reading={viewer.current.context} />{/if}
    {#each keys.filter((_, side) => opened[side]?.hasChanged) as key (key)}
      <p class="notices">{aboutList.hasChanged(aboutList.list.session(view.numberOf(key)))}</p>
    {/each}
    {#if only}
      {#if only.session.notices.length}
        <ul class="plain notices" data-testid="notices">
          {#each only.session.notices as notice (notice)}<li>{noticeText(aboutLogs, notice)}</li>{/each}
        </ul>
      {/if}
      {@render children(only.ask, only.session)}
    {:else if opened.length}
      <SideBySide {view} {keys} {opened} />
    {:else}
      {#if is('reading')}
        <ReadingProgress {progress} caveat={aboutList.notFinal} oncancel={cancel} />
      {:else if is('repricing')}
        <ReadingProgress {progress} caveat={aboutList.repricing} />
      {:else if setback && setback.key === undefined}
        <p class="problem" role="alert">{aboutList.notRepriced} {problemText(aboutLogs, setback.problem)}</p>
      {/if}
      <Overview
        {view}
        {leadsWithTotals}
        {setback}
        isFinal={!is('reading') && !is('repricing')}
        opening={is('opening') ? keys : []}
        onchoose={(keys) => actor.send({ type: 'choose', keys })}
        oncancel={cancel}
        onfirst={() => heading?.focus()}
      />
    {/if}
  {/if}
  <HideText />
</div>
{#if work.waiting}<Confirm {...t.discard} onconfirm={work.waiting} onclose={() => (work.waiting = undefined)} />{/if}

<style>
  .viewer {
    border-radius: var(--radius);
    font-size: var(--widget-size);
  }
  .dragging {
    outline: 3px solid var(--accent);
    outline-offset: 0.5rem;
  }
  .viewer > [role='alert']:not(:has(*)) {
    margin: 0;
  }
  .privacy,
  .problem,
  .notices {
    padding: 0.7em 1em;
    border-radius: var(--radius);
  }
  .privacy {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    background: var(--accent-wash);
  }
  .problem {
    border: 1px solid var(--bad);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
  .notices {
    background: var(--mark-wash);
  }
  .choices {
    display: grid;
    gap: 1.25em 1.75em;
    margin-bottom: 1.75em;
  }
  .bar {
    justify-content: end;
    gap: 0.5em;
  }
  .bar h2 {
    margin-right: auto;
    outline: 0;
  }
  @media (max-width: 40rem) {
    .bar {
      justify-content: start;
    }
    /* The figures need the room. Closing the log leads to the same buttons. */
    .bar :global(.zone) {
      display: none;
    }
  }
  @media (min-width: 60rem) {
    .choices {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }
  }
</style>
