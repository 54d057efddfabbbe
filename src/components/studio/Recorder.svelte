<script lang="ts">
  import type { Locale } from '../../i18n/locales.ts';
  import { recorderText } from '../../i18n/recorder.ts';
  import type { OwnReply } from '../../scenario/own-reply.ts';
  import Icon from '../ui/Icon.svelte';
  import ModelSeat from '../widgets/be-the-model/ModelSeat.svelte';
  import { hasGoodName, yamlOf, type Task } from './recording.ts';

  const { locale, onrecorded }: { locale: Locale; onrecorded: (yaml: string) => void } = $props();

  const t = $derived(recorderText[locale]);
  const task = $state<Task>({ title: '', prompt: '', files: [{ name: 'notes.md', text: '' }] });
  const yaml = $derived(yamlOf(task));
  let isPlaying = $state(false);
  let replies = $state.raw<readonly OwnReply[]>([]);
  /** The whole scenario, once the turn has ended. */
  let recorded = $state<string>();
  let hasUnkeptWork = $state(false);

  /** Has the browser refuse a field, with this message, for as long as there is one. */
  const refusing = (message: string | false) => (field: HTMLInputElement | HTMLTextAreaElement) =>
    field.setCustomValidity(message || '');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    [isPlaying, recorded] = [true, undefined];
  }

  function keep() {
    hasUnkeptWork = false;
    if (recorded) onrecorded(recorded);
  }
</script>

<svelte:window onbeforeunload={(event) => hasUnkeptWork && event.preventDefault()} />

{#if isPlaying}
  <div class="seat flow">
    <ModelSeat
      {locale}
      {yaml}
      bind:replies={() => replies, (next) => ([replies, recorded, hasUnkeptWork] = [next, undefined, true])}
      onreplies={([turn], isOver) => (recorded = isOver ? yamlOf(task, turn) : undefined)}
    />
    <div class="row">
      <button type="button" class="button" onclick={() => (isPlaying = false)}><Icon name="back" />{t.change}</button>
      <button type="button" class="button primary" disabled={!recorded} onclick={keep}>{t.finish}</button>
      {#if !recorded}<p class="muted">{t.finishNote}</p>{/if}
    </div>
  </div>
{:else}
  <form class="card flow" autocomplete="off" {onsubmit} oninput={() => (hasUnkeptWork = true)}>
    <p>{t.intro}</p>
    <label>
      {t.title}
      <input class="field" bind:value={task.title} {@attach refusing(!task.title.trim() && t.blank)} />
    </label>
    <label>
      {t.prompt}
      <textarea class="field" rows="2" bind:value={task.prompt} {@attach refusing(!task.prompt.trim() && t.blank)}
      ></textarea>
    </label>
    {#each task.files as file, index (file)}
      <div class="file">
        <label>
          {t.fileName(index + 1)}
          <input class="field" bind:value={file.name} {@attach refusing(!hasGoodName(task, index) && t.badName)} />
        </label>
        <button type="button" class="button small quiet" onclick={() => task.files.splice(index, 1)}>
          <Icon name="close" label={t.removeFile(index + 1)} />
        </button>
        <label class="text">
          {t.fileText(index + 1)}<textarea class="field" rows="4" bind:value={file.text}></textarea>
        </label>
      </div>
    {/each}
    <div class="row">
      <button type="button" class="button" onclick={() => task.files.push({ name: '', text: '' })}>{t.addFile}</button>
      <button type="submit" class="button primary">{t.begin}</button>
    </div>
  </form>
{/if}

<style>
  .seat {
    max-width: 78rem;
    margin-inline: auto;
  }
  form {
    max-width: var(--column);
    margin: 1em auto 0;
    padding: 1.25em;
  }
  label {
    display: grid;
    gap: 0.2em;
    font-weight: 600;
  }
  .field {
    width: 100%;
    font-weight: 400;
    resize: vertical;
  }
  .file {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5em;
    padding: 0.75em;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .file .field {
    font-family: var(--mono);
  }
  .text {
    grid-column: 1 / -1;
  }
</style>
