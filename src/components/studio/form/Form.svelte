<!-- The lesson without its YAML. It reads the studio's text, and writes through the editor. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { createActor } from 'xstate';
  import type { AnyProblem } from '#i18n/scenario/sentences.ts';
  import { getLocale } from '#i18n/words.ts';
  import type { Playable } from '#scenario/run.ts';
  import { follow } from '../../ui/actor.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { keptInTab } from '../../ui/storage.ts';
  import type { TextEditor } from '../editor/editor.ts';
  import { isChanged, isEditing } from './entry.ts';
  import { shortened, wordsOf } from './labels.ts';
  import { rowsAt } from './lesson.ts';
  import { formMachine, type FormEvent } from './machine.ts';
  import Overview from './Overview.svelte';
  import PartForm from './PartForm.svelte';
  import { outcomeOf } from './places.ts';
  import { formWords } from './words/index.ts';

  interface Props {
    yaml: string;
    /** The last good run, for its facts and for the widgets that it can have. */
    playable: Playable | undefined;
    /** Those of exactly this text. */
    problems: readonly AnyProblem[];
    editor: TextEditor;
    isShown: boolean;
    /** Told whether something has been typed that is not yet in the text. */
    onunsaved: (isUnsaved: boolean) => void;
  }

  const { yaml, playable, problems, editor, isShown, onunsaved }: Props = $props();

  const locale = getLocale();
  const t = formWords();
  /** The number is the format's version. */
  const unsaved = keptInTab('agent-loop-lab:part:1', isEditing);
  const actor = untrack(() =>
    createActor(formMachine({ yaml, locale, editing: unsaved.read(), write: editor.replace })),
  );
  const form = follow(actor);
  const { lesson, editing, removing, refusal } = $derived(form.current.context);
  const isUnsaved = $derived(editing !== undefined && isChanged(editing));
  const faulty = $derived(
    lesson && isShown
      ? rowsAt(
          lesson,
          problems.flatMap((each) => ('line' in each ? each.line : [])),
        )
      : [],
  );
  const history = $derived.by(() => {
    // The editor's history changes whenever its text does.
    void yaml;
    return editor.history();
  });
  let frame: HTMLElement;

  // Out of sight it need not follow each key that is pressed in the text.
  $effect(() => void (isShown && actor.send({ type: 'text', yaml })));
  $effect(() => void (editing && isUnsaved ? unsaved.write(editing) : unsaved.clear()));
  $effect(() => onunsaved(isUnsaved));

  /** What was pressed is often gone afterwards, so the keyboard is taken to the part that it was about. */
  async function send(event: FormEvent) {
    const [before, known] = [editing?.row ?? removing, lesson];
    actor.send(event);
    await tick();
    if (event.type === 'change' || event.type === 'head' || frame.contains(document.activeElement)) return;
    const rows = [...(lesson?.rows ?? []), ...(lesson?.pauses ?? [])];
    const old = new Set([...(known?.rows ?? []), ...(known?.pauses ?? [])].map(({ data }) => JSON.stringify(data)));
    const { path } = rows.find(({ data }) => !old.has(JSON.stringify(data))) ?? before ?? {};
    const target = frame.querySelector<HTMLElement>(`[data-path="${path}"]`) ?? frame.querySelector('[data-first]');
    target?.focus();
  }
</script>

<svelte:window onbeforeunload={(event) => isUnsaved && event.preventDefault()} />

<section aria-label={t.name} bind:this={frame}>
  {#if isShown && !lesson}
    <p class="notice" role="alert">
      {t.unreadable}
      {isUnsaved ? t.stillHere : ''}
    </p>
  {:else if isShown && lesson && editing}
    <PartForm {lesson} {editing} {playable} {send} />
  {:else if isShown && lesson}
    <Overview {lesson} {faulty} {send}>
      <button type="button" class="button small quiet" disabled={!history.canUndo} onclick={editor.undo}>
        {t.undo}
      </button>
      <button type="button" class="button small quiet" disabled={!history.canRedo} onclick={editor.redo}>
        {t.redo}
      </button>
    </Overview>
  {/if}
  {#if refusal}<p class="notice" role="alert">{t.refusals[refusal]}</p>{/if}
</section>
{#if form.current.matches('discarding')}
  <Confirm {...t.discard} onconfirm={() => send({ type: 'confirm' })} onclose={() => send({ type: 'cancel' })} />
{:else if lesson && removing}
  <Confirm
    question={t.removal.question(shortened(wordsOf(removing, locale)))}
    detail={outcomeOf(lesson.rows, removing) ? t.removal.withOutcome : t.removal.detail}
    confirmLabel={t.removal.confirm}
    cancelLabel={t.removal.cancel}
    onconfirm={() => send({ type: 'confirm' })}
    onclose={() => send({ type: 'cancel' })}
  />
{/if}

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .notice {
    position: sticky;
    bottom: 0;
    padding: 0.7em 1em;
    background: var(--mark-wash);
  }
  @media (min-width: 56.5rem) {
    section {
      overflow: hidden auto;
      scroll-padding-block: 1em 4.5em;
    }
  }
</style>
