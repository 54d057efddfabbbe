<!-- The student's name, all that their file will hold, and saving it. Under that, restoring such a file. -->
<script lang="ts">
  import { onMount, type Component, type Snippet } from 'svelte';
  import { createActor } from 'xstate';
  import { LONGEST_NAME, tidyName, writeHandIn } from '#marking/hand-in.ts';
  import { handInFileName, standingOn } from '#marking/handed-work.ts';
  import type { SharedSession } from '#marking/shared-session.ts';
  import { fingerprint } from '#outline/fingerprint.ts';
  import { sum } from '#session/lookup.ts';
  import { follow } from '../../ui/actor.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { saveFile } from '../../ui/save-file.ts';
  import { showFigure } from '../../viewer/common/show-figure.ts';
  import { announceChange, forget, hasRoom, randomCode, storedText, studentKey, writeAll } from './device.ts';
  import { formMachine, keptForm } from './form-machine.ts';
  import { gather } from './gather.ts';
  import './hand-in.css';
  import type { OfferedLesson } from './lessons.ts';
  import PaperContents from './PaperContents.svelte';
  import Restore from './Restore.svelte';
  import Verbatim from './Verbatim.svelte';
  import { handInWords } from './words/index.ts';

  interface Props {
    picked: readonly OfferedLesson[];
    /** Those that a restored file is compared with. */
    known?: readonly OfferedLesson[];
    /** The unit's title. */
    unit?: string;
    /** Whether to restore instructors' lessons that are not among `known`. */
    takesOwn?: boolean;
    /** Opens a log. A one-file player has none. */
    figures?: Component<{ onadd: (session: SharedSession) => void }>;
    /** Shown first. */
    children?: Snippet;
  }

  const { picked, known = picked, unit, takesOwn = false, figures: Figures, children }: Props = $props();

  const t = handInWords();
  const actor = createActor(formMachine, { input: keptForm.read() });
  const form = follow(actor);
  const { name, sessions, hasLostFigures, saved } = $derived(form.current.context);
  $effect(() => void keptForm.write({ name, hadFigures: hasLostFigures || sessions.length > 0 }));

  /** It is set again whenever the device is read again. */
  let readAt = $state.raw(new Date());
  let isCramped = $state(false);
  let nameField: HTMLInputElement;
  const refresh = () => void (readAt = new Date());
  onMount(() => void (isCramped = !hasRoom()));

  const sheets = $derived(readAt && picked.flatMap(gather));
  const work = $derived(sheets.flatMap((sheet) => sheet.work ?? []));
  const code = $derived(sheets.find((sheet) => sheet.code)?.code);
  const unanswered = $derived(sum(sheets, ({ paper, work }) => (work ? standingOn(paper, work).open.length : 0)));
  const isEmpty = $derived(!work.length && !sessions.length);

  /** For a name that storage does not know, and perhaps cannot keep. */
  let seed = $state(randomCode());
  const student = $derived((readAt && storedText(studentKey(name))) || seed + fingerprint(studentKey(name)));
  const contents = $derived({ name, student, unit, work, code, sessions });
  const text = $derived(writeHandIn({ ...contents, madeAt: readAt.toISOString() }));
  const fileName = $derived(handInFileName(name, (picked.length === 1 ? picked[0]?.title : unit) ?? ''));
  const isSaved = $derived(saved === JSON.stringify(contents));

  function save() {
    if (!tidyName(name)) return (actor.send({ type: 'nameless' }), nameField.focus());
    writeAll([[studentKey(name), student]]);
    refresh();
    saveFile(fileName, new Blob([text], { type: 'application/json' }));
    actor.send({ type: 'saved', contents: JSON.stringify(contents) });
  }

  function remove() {
    // Another tab may have added to the work while the question was open.
    refresh();
    if (!isSaved) return;
    forget(
      name,
      work.map(({ key }) => key),
      code !== undefined,
    );
    seed = randomCode();
    actor.send({ type: 'removed' });
    announceChange();
  }
</script>

<svelte:window onstorage={refresh} onpageshow={refresh} />

<div class="hand-in">
  <section class="flow">
    {#if isCramped}<p class="caution" role="alert">{t.cramped}</p>{/if}
    <label class="name">
      <b>{t.name}</b>
      <input
        class="field"
        autocomplete="off"
        spellcheck="false"
        maxlength={LONGEST_NAME}
        aria-invalid={form.current.matches('nameless')}
        bind:this={nameField}
        bind:value={() => name, (name) => actor.send({ type: 'name', name })}
      />
    </label>
    {#if form.current.matches('nameless')}<p class="refusal" role="alert">{t.nameless}</p>{/if}
    {@render children?.()}
  </section>

  <section class="flow">
    <h2>{t.contents}</h2>
    {#each sheets as sheet (sheet.paper.key)}
      <PaperContents {sheet} isOpen={picked.length === 1} />
    {:else}
      <p class="muted">{t.nonePicked}</p>
    {/each}
    {#each picked.filter((lesson) => !lesson.sheets.length) as { key, title } (key)}
      <p class="refusal" role="alert">{t.unplayable(title)}</p>
    {/each}
    {#each sessions as session (session)}
      <div class="card padded row spread" data-testid="figures">
        <p>
          <b>{t.figures.title}</b><br />
          {t.figures.says(session.turns, session.requests, showFigure(session.totalSent))}<br />
          <small class="muted">{t.figures.also}</small>
        </p>
        <button type="button" class="button small" onclick={() => actor.send({ type: 'dropFigures', session })}>
          {t.figures.remove}
        </button>
      </div>
    {/each}
    {#if Figures}
      {#if hasLostFigures}<p class="caution" role="status">{t.figures.lost}</p>{/if}
      <Figures onadd={(session) => actor.send({ type: 'addFigures', session })} />
    {/if}
    <p class="muted smaller">{t.besides}</p>
    <Verbatim label={t.raw} {text} />
  </section>

  <section class="flow">
    {#if unanswered}<p class="caution">{t.stillOpen(unanswered)}</p>{/if}
    <p class="row">
      <button type="button" class="button primary" disabled={isEmpty} onclick={save}>{t.save}</button>
      <span class="muted smaller">{isEmpty ? t.nothing : fileName}</span>
    </p>
    <div role="status">
      {#if isSaved}
        <div class="success flow">
          <p>{t.saved}</p>
          {#if work.length}
            <p class="row smaller">
              {t.shared}
              <button type="button" class="button small" onclick={() => actor.send({ type: 'ask' })}>
                {t.remove}
              </button>
            </p>
          {/if}
        </div>
      {:else if form.current.matches('removed')}
        <p class="success">{t.removed}</p>
      {/if}
    </div>
  </section>

  <Restore {known} {takesOwn} onrestored={(name) => actor.send({ type: 'name', name })} />
</div>
{#if form.current.matches('asking')}
  <Confirm {...t.removal} onconfirm={remove} onclose={() => actor.send({ type: 'decline' })} />
{/if}

<style>
  .name {
    display: grid;
    gap: 0.25em;
  }
  input {
    min-height: 2.75rem;
    padding-inline: 0.7em;
  }
</style>
