<!-- Puts a unit together. Each change is saved as a draft, which the address names. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { createActor } from 'xstate';
  import { unopened, type AnyUnitProblem } from '#i18n/unit/sentences.ts';
  import { getLocale } from '#i18n/words.ts';
  import { kindOf, readFile, readLink, type Opened } from '#scenario/format/share-link.ts';
  import { UNIT_LIMITS } from '#scenario/limits.ts';
  import { readUnit } from '#scenario/unit/read.ts';
  import { textIn } from '#scenario/unit/unit.ts';
  import type { Listed } from '../../course/course-map/listed.ts';
  import { problemSayer } from '../../course/unit/problems.ts';
  import { hasSharedScenario } from '../../share/address.ts';
  import Chooser from '../../share/Chooser.svelte';
  import { Drafts, UNIT_DRAFTS, type Draft } from '../../share/drafts.ts';
  import { follow } from '../../ui/actor.svelte.ts';
  import { changeQuery, currentQuery } from '../../ui/address.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { link } from '../../ui/links.ts';
  import DraftList from '../DraftList.svelte';
  import Notice from '../Notice.svelte';
  import OtherTab from '../OtherTab.svelte';
  import { checkLesson } from './check-lesson.ts';
  import HandOutUnit from './HandOutUnit.svelte';
  import LessonList from './LessonList.svelte';
  import { builderMachine, yamlOf, type Building } from './machine.ts';
  import Shelf from './Shelf.svelte';
  import { builderWords } from './words/index.ts';

  const { course }: { course: Readonly<Record<string, Listed>> } = $props();

  const locale = getLocale();
  const t = builderWords();
  const say = problemSayer(locale);
  const slugs = untrack(() => Object.keys(course));
  const drafts = new Drafts(UNIT_DRAFTS);
  const actor = createActor(
    builderMachine({ slugs, check: (yaml, signal) => checkLesson(yaml, locale, signal), save }),
  );
  const builder = follow(actor);
  const { context } = $derived(builder.current);
  const title = $derived(textIn(context.title, locale));

  /** Undefined for a new unit that has not been changed. */
  let draft = $state.raw<Draft>();
  let hasUnsaved = $state(false);
  let isReady = $state(false);
  let dialog = $state<'start' | 'handOut'>();
  /** Closing it, unlike removing it, gives the focus back to its button. */
  let box = $state<Dialog>();
  /** Why the last file or link was not opened. */
  let unread = $state.raw<AnyUnitProblem>();
  const refusal = $derived(unread ?? context.refusal);

  function hold(next: Draft | undefined) {
    [draft, hasUnsaved, unread] = [next, drafts.hasUnsaved, undefined];
    changeQuery((query) => query.set('draft', next?.id ?? 'new'));
  }

  function save(unit: Building) {
    const isUnchanged = !draft && !unit.entries.length && !unit.title;
    hold(isUnchanged ? undefined : drafts.save(draft, yamlOf(unit), textIn(unit.title, locale)));
  }

  function startNew() {
    actor.send({ type: 'open', unit: { title: '', entries: [] } });
    hold(undefined);
    box?.close();
  }

  /** A unit from a file or a link becomes a draft at once, beside the one that was open. */
  function openUnit(yaml: string, known = drafts.list().find((each) => each.yaml === yaml)) {
    const read = readUnit(yaml, slugs);
    if (!read.ok) return void (unread = read.problem);
    actor.send({ type: 'open', unit: read.unit });
    hold(known ?? drafts.save(undefined, yaml, textIn(read.unit.title, locale)));
    box?.close();
  }

  /** A unit is opened, and anything else is added to the open one as a lesson. */
  function take(opened: Opened) {
    if (!opened.ok) unread = unopened(opened.problem);
    else if (kindOf(opened.yaml) === 'unit') openUnit(opened.yaml);
    else {
      box?.close();
      actor.send({ type: 'add', source: opened.yaml });
    }
  }

  async function takeLink(text: string) {
    const [, slug] = (!/#v\d+=/.test(text) && /\/lessons\/([\w-]+)/.exec(text)) || [];
    take(slug ? { ok: true, yaml: slug } : await readLink(text));
  }

  async function takeAddress() {
    if (!hasSharedScenario()) return;
    const { hash, pathname, search } = location;
    history.replaceState(history.state, '', pathname + search);
    take(await readLink(hash));
  }

  onMount(() => {
    const id = currentQuery().get('draft');
    const named = drafts.list().find((each) => !id || each.id === id);
    if (named) openUnit(named.yaml, named);
    isReady = true;
    void takeAddress();
  });

  /** A title that was written in several languages keeps the others. */
  function name(text: string) {
    actor.send({
      type: 'name',
      title: typeof context.title === 'string' ? text : { ...context.title, [locale]: text },
    });
  }
</script>

<svelte:window onhashchange={takeAddress} onbeforeunload={(event) => hasUnsaved && event.preventDefault()} />

{#snippet chooser()}
  <Chooser onfile={async (file) => take(await readFile(file))} onlink={takeLink} />
  {#if refusal}
    {#key refusal}
      <Notice isRefusal {@attach (alert: Element) => alert.scrollIntoView({ block: 'nearest' })}>{say(refusal)}</Notice>
    {/key}
  {/if}
{/snippet}

<fieldset disabled={!isReady}>
  <div class="bar row">
    <button type="button" class="button small" onclick={() => (dialog = 'start')}>{t.start}</button>
    <a class="button small quiet" href={link(`${locale}/studio/`)}>{t.toStudio}</a>
    <p class="muted saved">{draft && !hasUnsaved ? t.saved : ''}</p>
    <button type="button" class="button small primary" onclick={() => (dialog = 'handOut')}>{t.handOut}</button>
  </div>
  {#if hasUnsaved}<Notice>{t.unsaved}</Notice>{/if}
  <OtherTab shelf={drafts} {draft} text={t.otherTab} />
  <div class="panes">
    <section class="unit card">
      <label>
        <span class="muted">{t.unitTitle}</span>
        <input
          class="field"
          autocomplete="off"
          maxlength={UNIT_LIMITS.title}
          placeholder={t.titleExample}
          bind:value={() => (typeof context.title === 'string' ? title : (context.title[locale] ?? title)), name}
        />
      </label>
      <LessonList {...context} {course} send={actor.send} />
    </section>
    <Shelf entries={context.entries} {course} onadd={(source) => actor.send({ type: 'add', source })}>
      {#if dialog !== 'start'}{@render chooser()}{/if}
    </Shelf>
  </div>
</fieldset>

{#if dialog}
  <Dialog title={t[dialog]} onclose={() => (dialog = undefined)} bind:this={box}>
    {#if dialog === 'start'}
      <button type="button" class="button small primary" onclick={startNew}>{t.startNew}</button>
      <DraftList shelf={drafts} openId={draft?.id} onopen={(saved) => openUnit(saved.yaml, saved)} />
      <h3>{t.existing}</h3>
      {@render chooser()}
    {:else}
      <HandOutUnit {...context} />
    {/if}
  </Dialog>
{/if}
{#if context.offered}
  <Confirm
    question={t.replace.question(context.offered.index + 1)}
    detail={t.replace.detail}
    confirmLabel={t.replace.yes}
    cancelLabel={t.replace.no}
    onconfirm={() => actor.send({ type: 'replace' })}
    onclose={() => actor.send({ type: 'cancel' })}
  />
{/if}

<style>
  .bar {
    gap: 0.4em 0.5em;
    margin-bottom: 0.75em;
  }
  .saved {
    flex: 1;
    text-align: end;
  }
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.5em 2.5em;
  }
  .unit {
    padding: clamp(0.75em, 2vw, 1.4em);
  }
  input {
    width: 100%;
    margin-block: 0.2em 0.7em;
    padding: 0.25em 0.45em;
    font: 700 1em var(--display);
  }
  label {
    display: block;
    font-size: 1.5rem;
  }
  label span {
    display: block;
    font-size: 0.9375rem;
  }
  input::placeholder {
    color: var(--muted);
    font-weight: 400;
  }
  h3 {
    font-size: 1em;
  }
  @media (max-width: 36rem) {
    .saved {
      height: 0;
      overflow: hidden;
    }
    label {
      font-size: 1.2rem;
    }
  }
  @media (min-width: 56.5rem) {
    .panes {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
