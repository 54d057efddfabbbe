<script lang="ts">
  import { replyWords } from '../../stage/reply/words/index.ts';
  import { hasWork } from '../../stage/reply/work.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { studioWords } from '../words/index.ts';
  import { hasGoodName } from './recording.ts';
  import RecordReplies from './RecordReplies.svelte';
  import { blankRecording, isBlank, unfinished } from './unfinished.ts';

  const { onrecorded }: { onrecorded: (yaml: string) => void } = $props();

  const t = studioWords().recorder;
  let recording = $state({ ...(unfinished.read() ?? blankRecording()) });
  const { task } = $derived(recording);
  let question = $state<'oldReplies' | 'discard'>();

  $effect(() => void (isBlank(recording) ? unfinished.clear() : unfinished.write(recording)));

  /** Has the browser refuse a field, with this message, for as long as there is one. */
  const refusing = (message: string | false) => (field: HTMLInputElement | HTMLTextAreaElement) =>
    field.setCustomValidity(message || '');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // Only the teacher knows whether this is the same task put right, or another one.
    if (recording.isTaskChanged && hasWork(recording)) question = 'oldReplies';
    else play();
  }

  function play() {
    question = undefined;
    Object.assign(recording, { isPlaying: true, isTaskChanged: false });
  }

  function removeFile(index: number) {
    task.files.splice(index, 1);
    recording.isTaskChanged = true;
  }

  function keep(yaml: string) {
    onrecorded(yaml);
    recording = blankRecording();
  }
</script>

<!-- What a tab has stored ends with the tab, and a page cannot tell being closed from being reloaded. -->
<svelte:window onbeforeunload={(event) => !isBlank(recording) && event.preventDefault()} />

{#if recording.isPlaying}
  <RecordReplies
    {task}
    start={$state.snapshot({ replies: recording.replies, typing: recording.typing, dropped: [] })}
    onchange={({ replies, typing }) => Object.assign(recording, { replies, typing })}
    onback={() => (recording.isPlaying = false)}
    onkeep={keep}
  />
{:else}
  <form class="card flow" autocomplete="off" {onsubmit} oninput={() => (recording.isTaskChanged = true)}>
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
        <button type="button" class="button small quiet" onclick={() => removeFile(index)}>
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
      <button type="button" class="button quiet" disabled={isBlank(recording)} onclick={() => (question = 'discard')}>
        {t.discard.confirm}
      </button>
    </div>
  </form>
{/if}
{#if question === 'oldReplies'}
  <Confirm
    question={t.oldReplies.question}
    detail={t.oldReplies.detail}
    confirmLabel={t.oldReplies.confirm}
    cancelLabel={replyWords().startAgain.keep}
    onconfirm={() => Object.assign(recording, { replies: [], typing: undefined })}
    onclose={play}
  />
{:else if question === 'discard'}
  <Confirm
    question={t.discard.question}
    detail={t.discard.detail}
    confirmLabel={t.discard.confirm}
    cancelLabel={t.discard.cancel}
    onconfirm={() => (recording = blankRecording())}
    onclose={() => (question = undefined)}
  />
{/if}

<style>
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
