<script lang="ts">
  import { onMount } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import { createStudio } from '../share/actor.ts';
  import { hasSharedScenario, rewindStage } from '../share/address.ts';
  import Problems from '../share/Problems.svelte';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import { showOf } from '../stage/show.ts';
  import { follow } from '../ui/actor.svelte.ts';
  import { changeQuery, currentQuery } from '../ui/address.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Schema } from './editor/completion.ts';
  import type { TextEditor } from './editor/editor.ts';
  import HandOut, { type Host } from './HandOut.svelte';
  import LogEntry from './LogEntry.svelte';
  import Notice from './Notice.svelte';
  import { OpenDraft } from './open-draft.svelte.ts';
  import OtherTab from './OtherTab.svelte';
  import Preview from './Preview.svelte';
  import { unfinished } from './recorder/unfinished.ts';
  import Starts from './Starts.svelte';
  import Toolbar, { MODES, type Mode } from './Toolbar.svelte';
  import { studioWords } from './words/index.ts';

  interface Props {
    loop: HighlightedLoop;
    schema: Schema;
    titles: Record<'lessons' | 'scenarios', Record<string, string>>;
    lessons: readonly Host[];
  }

  const { loop, schema, titles, lessons }: Props = $props();

  const locale = getLocale();
  const actor = createStudio(locale);
  const studio = follow(actor);
  /** The text as it was opened. A new object gets a new editor, so Undo never crosses into another draft. */
  let opened = $state.raw<{ text: string }>();
  let mode = $state<Mode>('write');
  /** Once loaded, the recorder stays, even out of sight: it asks before the tab closes on a half-made recording. */
  let hasRecorder = $state(false);
  /** So does the form, for a part that is half filled in. */
  let hasForm = $state(false);
  let hasUnsavedPart = $state(false);
  let dialog = $state<'start' | 'handOut'>();
  /** Closing it, unlike removing it, gives the focus back to its button. */
  let box = $state<Dialog>();
  const open = new OpenDraft(locale, onopen);

  const t = studioWords().studio;
  const { yaml, playable, playedYaml, problems } = $derived(studio.current.context);
  const show = $derived(playable && showOf(playable, loop));
  const isStale = $derived(playable && playedYaml !== yaml);
  const status = $derived(
    !studio.current.matches('checked') ? 'checking' : !problems.length ? 'good' : isStale ? 'stale' : 'bad',
  );
  const title = $derived(studio.current.context.title ?? open.draft?.title ?? '');

  function setMode(next: Mode) {
    mode = next;
    hasRecorder ||= next === 'record';
    hasForm ||= next === 'form';
    changeQuery((query) => (next === 'write' ? query.delete('mode') : query.set('mode', next)));
  }

  function onopen(text: string) {
    if (opened) {
      rewindStage();
      if (mode === 'record') setMode('write');
    }
    opened = { text };
    box?.close();
    actor.send({ type: 'open', yaml: text });
  }

  /** Whoever records has no need of the YAML to go on with the lesson. */
  function onrecorded(text: string) {
    setMode('form');
    open.openText(text);
  }

  function onchange(text: string) {
    open.save(text, title);
    actor.send({ type: 'edit', yaml: text });
  }

  onMount(() => {
    hasRecorder = unfinished.read() !== undefined;
    setMode(MODES.find((each) => each === currentQuery().get('mode')) ?? 'write');
    void open.resume();
  });

  $effect(() => {
    if (open.log) dialog = undefined;
  });

  // The title is known only once the check has begun.
  $effect(() => {
    if (open.draft && open.draft.title !== title) open.save(open.draft.yaml, title);
  });
</script>

<svelte:window
  onhashchange={() => hasSharedScenario() && open.resume()}
  onbeforeunload={(event) => open.hasUnsaved && event.preventDefault()}
/>

<LogEntry {open} takesDrops={mode !== 'record'} />
<Toolbar
  {mode}
  {status}
  isSaved={open.draft !== undefined && !open.hasUnsaved && !hasUnsavedPart}
  disabled={!opened}
  onmode={setMode}
  ondialog={(next) => (dialog = next)}
/>
{#if open.missing}<Notice>{t.missing[open.missing]}</Notice>{/if}
{#if open.hasUnsaved}<Notice>{t.unsaved}</Notice>{/if}
<OtherTab shelf={open.drafts} draft={open.draft} text={t.otherTab} />
<Problems problems={open.refusal ? [open.refusal] : []} />

{#snippet form(editor: TextEditor)}
  <div class="filling" hidden={mode !== 'form'}>
    {#if hasForm}
      <Lazy load={() => import('./form/Form.svelte')}>
        {#snippet children({ default: Form })}
          <Form
            {yaml}
            {playable}
            {editor}
            problems={status === 'checking' ? [] : problems}
            isShown={mode === 'form'}
            onunsaved={(is) => (hasUnsavedPart = is)}
          />
        {/snippet}
      </Lazy>
    {/if}
  </div>
{/snippet}

{#if hasRecorder}
  <div hidden={mode !== 'record'}>
    <Lazy load={() => import('./recorder/Recorder.svelte')}>
      {#snippet children({ default: Recorder })}
        <Recorder isShown={mode === 'record' && !open.log} {onrecorded} />
      {/snippet}
    </Lazy>
  </div>
{/if}
<div class="panes" hidden={mode === 'record'}>
  <div class={['text card', mode]}>
    {#if opened}
      <Lazy load={() => import('./editor/Editor.svelte')}>
        {#snippet children({ default: Editor })}
          {#key opened}
            <Editor
              text={opened?.text ?? ''}
              {schema}
              {problems}
              {onchange}
              isShown={mode === 'write'}
              onshow={() => setMode('write')}
              children={form}
            />
          {/key}
        {/snippet}
      </Lazy>
    {/if}
  </div>
  <Preview {show} followsForm={mode === 'form'} />
</div>

{#if dialog}
  <Dialog title={t[dialog]} onclose={() => (dialog = undefined)} bind:this={box}>
    {#if dialog === 'start'}
      <Starts {open} {titles} />
    {:else}
      {#if hasUnsavedPart}<Notice>{t.ways.unsavedPart}</Notice>{/if}
      <HandOut {yaml} {title} show={status === 'good' ? show : undefined} {lessons} />
    {/if}
  </Dialog>
{/if}

<style>
  .panes {
    --height: clamp(34rem, 100svh - 10rem, 44rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75em;
    margin-top: 0.5em;
  }
  .text {
    display: flex;
    flex-direction: column;
  }
  .write {
    height: 60svh;
  }
  .filling {
    display: contents;
  }
  @media (min-width: 56.5rem) {
    .panes {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    .text {
      position: sticky;
      top: 0.5rem;
      height: var(--height);
    }
  }
</style>
