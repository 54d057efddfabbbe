<!-- The title, the goal, the parts in their order, and what can be added. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import { LIMITS } from '#scenario/limits.ts';
  import Icon from '../../ui/Icon.svelte';
  import TextField from '../TextField.svelte';
  import { KINDS, textIn, type Lesson, type Row } from './lesson.ts';
  import type { FormEvent } from './machine.ts';
  import PartList from './PartList.svelte';
  import { formWords } from './words/index.ts';

  interface Props {
    lesson: Lesson;
    faulty: readonly Row[];
    send: (event: FormEvent) => void;
    /** Buttons beside the list's heading. */
    children: Snippet;
  }

  const { lesson, faulty, send, children }: Props = $props();

  const locale = getLocale();
  const t = formWords();
  const { rows, source } = $derived(lesson);
  /** An outcome comes with its prediction, and a lesson has one summary. */
  const kinds = $derived(
    KINDS.filter((kind) => kind !== 'outcome' && (kind !== 'summary' || !rows.some((row) => row.kind === kind))),
  );
  let title = $derived(textIn(source.data['title'], locale));
  let goal = $derived(textIn(source.data['goal'], locale));

  function setTitle() {
    if (title.trim()) send({ type: 'head', key: 'title', text: title });
    else title = textIn(source.data['title'], locale);
  }

  const setGoal = () => send({ type: 'head', key: 'goal', text: goal });
</script>

<!-- A field reports a change only when it loses the focus, which a reload does not wait for. -->
<svelte:document onvisibilitychange={() => document.hidden && (setTitle(), setGoal())} />

<div class="flow">
  <TextField
    label={t.title}
    note={source.data['id'] ? undefined : t.titleNote}
    bind:value={title}
    onchange={setTitle}
  />
  <TextField label={t.goal} note={t.goalNote} bind:value={goal} onchange={setGoal} />
  <header class="row">
    <h2 tabindex="-1" data-first>{t.parts}</h2>
    {@render children()}
  </header>
  <PartList {lesson} {faulty} {send} />
  <div class="row adding" role="group" aria-label={t.addPart}>
    {#each kinds as kind (kind)}
      <button
        type="button"
        class="button small"
        aria-label={t.add(t.kinds[kind])}
        disabled={rows.length >= LIMITS.parts}
        onclick={() => send({ type: 'open', kind })}
      >
        <Icon name="plus" />{t.kinds[kind]}
      </button>
    {/each}
  </div>
</div>

<style>
  .flow {
    --flow: 0.6em;
    padding: 0.8em 1em 1em;
  }
  header,
  .adding {
    gap: 0.4em;
  }
  h2 {
    flex: 1;
    outline: none;
    font: 600 1em/1.3 var(--sans);
  }
</style>
