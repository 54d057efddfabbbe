<!-- The fields of one part. -->
<script lang="ts">
  import { getLocale } from '#i18n/words.ts';
  import type { Playable } from '#scenario/run.ts';
  import { isRecord } from '#session/json.ts';
  import Notice from '../Notice.svelte';
  import TextField from '../TextField.svelte';
  import { hasOptions, rowIn, type Editing, type Entry } from './entry.ts';
  import Facts from './Facts.svelte';
  import { refusalOf } from './labels.ts';
  import { isInLesson, isQuestion, type Lesson } from './lesson.ts';
  import type { FormEvent } from './machine.ts';
  import NumberFields from './NumberFields.svelte';
  import Options from './Options.svelte';
  import Place from './Place.svelte';
  import { placeOf } from './save.ts';
  import WidgetChoice from './WidgetChoice.svelte';
  import { formWords } from './words/index.ts';

  interface Props {
    lesson: Lesson;
    editing: Editing;
    playable: Playable | undefined;
    send: (event: FormEvent) => void;
  }

  const { lesson, editing, playable, send }: Props = $props();

  const locale = getLocale();
  const t = formWords();
  const { entry, start } = $derived(editing);
  const { kind } = $derived(entry);
  const row = $derived(rowIn(lesson, editing));
  const place = $derived(placeOf(lesson, editing));
  const pauses = $derived(!isInLesson(place ?? row?.path ?? []));
  const facts = $derived(playable?.facts ?? {});
  const hasEditions = $derived(/"(en|zh-han[st])":/.test(JSON.stringify(isRecord(row?.data) && row.data)));
  const onchange = (fields: Partial<Entry>) => send({ type: 'change', fields });
  let form = $state<HTMLFormElement>();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    send({ type: 'save' });
  }
</script>

{#snippet field(key: 'text' | 'outcome' | 'notes', label: string, note: string, rows: number, isNeeded: boolean)}
  <TextField
    {label}
    {note}
    {rows}
    bind:value={() => entry[key], (text) => onchange({ [key]: text })}
    refusal={refusalOf(entry[key], isNeeded, locale)}
  />
{/snippet}

<form autocomplete="off" {onsubmit} bind:this={form}>
  <div class="fields flow">
    <h2 tabindex="-1" data-first>{row ? t.kinds[kind] : t.add(t.kinds[kind])}</h2>
    {#if editing.row && !row}<Notice>{t.changedMeanwhile}</Notice>{/if}
    {#if hasEditions}<p class="muted">{t.editions}</p>{/if}
    {#if kind === 'widget'}
      <WidgetChoice
        {lesson}
        own={row && start.text}
        chosen={entry.text}
        lacks={playable?.lacks ?? {}}
        onchange={(text) => onchange({ text })}
      />
    {:else if kind === 'text' || kind === 'summary' || kind === 'outcome'}
      {@render field('text', t.labels[kind], t.hints[kind], kind === 'text' ? 7 : 4, true)}
    {:else}
      {@render field('text', t.question, '', 1, true)}
    {/if}
    {#if hasOptions(kind)}
      <Options
        options={entry.options}
        hasFeedback={kind === 'check' || start.options.some(({ feedback }) => feedback)}
        onchange={(options) => onchange({ options })}
      />
    {:else if kind === 'number'}
      <NumberFields {entry} {facts} {onchange} />
    {/if}
    {#if !row || isQuestion(kind)}
      <Place {lesson} {kind} {row} {place} onchange={(place) => onchange({ place })} />
    {/if}
    {#if kind === 'predict' && (!pauses || entry.outcome || start.outcome)}
      {@render field(
        'outcome',
        t.labels.outcome,
        pauses ? t.outcomeAsText : t.hints.outcome,
        2,
        row ? start.outcome !== '' : !pauses,
      )}
    {/if}
    {@render field('notes', t.notes, t.notesNote, 1, false)}
    <Facts {facts} {form} />
  </div>
  <footer class="row">
    <button type="submit" class="button primary">{t.save}</button>
    <button type="button" class="button quiet" onclick={() => send({ type: 'cancel' })}>{t.cancel}</button>
  </footer>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    min-height: 100%;
  }
  .fields {
    --flow: 0.8em;
    flex: 1;
    padding: 0.9em 1em 1em;
  }
  .fields :global(:is(input, textarea, select, button)) {
    scroll-margin-block: 2.5em 4.5em;
  }
  h2 {
    outline: none;
    font: 600 1.15em/1.3 var(--sans);
  }
  p {
    font-size: 0.875em;
  }
  footer {
    position: sticky;
    bottom: 0;
    padding: 0.5em 1em;
    border-top: 1px solid var(--rule);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--surface);
  }
</style>
