<script lang="ts">
  import type { DroppedFile } from '#machines/viewer.ts';
  import { droppedFiles } from '#workers/dropped-files.ts';
  import { replyWords } from '../../stage/reply/words/index.ts';
  import { hasWork } from '../../stage/reply/work.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Notice from '../Notice.svelte';
  import TextField from '../TextField.svelte';
  import { studioWords } from '../words/index.ts';
  import { readFiles, withFiles, type Refused } from './files.ts';
  import { hasGoodName } from './recording.ts';
  import RecordReplies from './RecordReplies.svelte';
  import { blankRecording, isBlank, unfinished } from './unfinished.ts';

  const { isShown, onrecorded }: { isShown: boolean; onrecorded: (yaml: string) => void } = $props();

  const MOST_NAMED = 20;
  const t = studioWords().recorder;
  let recording = $state({ ...(unfinished.read() ?? blankRecording()) });
  const { task } = $derived(recording);
  let question = $state<'oldReplies' | 'discard'>();
  let refused = $state.raw<Refused[]>([]);
  let isDragging = $state(false);

  $effect(() => void (isBlank(recording) ? unfinished.clear() : unfinished.write(recording)));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // Only the teacher knows whether this is the same task put right, or another one.
    if (recording.isTaskChanged && hasWork(recording)) question = 'oldReplies';
    else play();
  }

  function play() {
    [question, refused] = [undefined, []];
    Object.assign(recording, { isPlaying: true, isTaskChanged: false });
  }

  function removeFile(index: number) {
    task.files.splice(index, 1);
    recording.isTaskChanged = true;
  }

  async function add(files: readonly DroppedFile[]) {
    const read = await readFiles(files);
    const added = withFiles($state.snapshot(task), read);
    refused = added.refused;
    recording.isTaskChanged ||= refused.length < read.length;
    task.files = added.files;
    recording.isPlaying = false;
  }

  /** The whole window takes files, since a near miss would have the browser open them instead. */
  function ondrag(event: DragEvent) {
    if (!isShown || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDragging = event.type === 'dragover';
    if (event.type === 'drop') void droppedFiles(event.dataTransfer).then(add);
  }

  function keep(yaml: string) {
    onrecorded(yaml);
    recording = blankRecording();
  }
</script>

<!-- What a tab has stored ends with the tab, and a page cannot tell being closed from being reloaded. -->
<svelte:window
  onbeforeunload={(event) => !isBlank(recording) && event.preventDefault()}
  ondragover={ondrag}
  ondragleave={ondrag}
  ondrop={ondrag}
/>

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
    <TextField label={t.title} bind:value={task.title} refusal={!task.title.trim() && t.blank} />
    <TextField label={t.prompt} rows={2} bind:value={task.prompt} refusal={!task.prompt.trim() && t.blank} />
    {#each task.files as file, index (file)}
      <div class="file">
        <TextField
          label={t.fileName(index + 1)}
          isCode
          bind:value={file.name}
          refusal={!hasGoodName(task, index) && t.badName}
        />
        <button type="button" class="button small quiet" onclick={() => removeFile(index)}>
          <Icon name="close" label={t.removeFile(index + 1)} />
        </button>
        <div class="text"><TextField label={t.fileText(index + 1)} isCode rows={3} bind:value={file.text} /></div>
      </div>
    {/each}
    <div class={['drop row', { isDragging }]}>
      <button type="button" class="button small" onclick={() => task.files.push({ name: '', text: '' })}>
        {t.addFile}
      </button>
      <FileButton label={t.chooseFiles} takes="files" look="small" onfiles={add} />
      <span class="muted">{t.dropFiles}</span>
    </div>
    {#if refused.length}
      <Notice isRefusal>
        {#each refused.slice(0, MOST_NAMED) as file (file)}<p>{t.refused[file.cause](file.name)}</p>{/each}
        {#if refused.length > MOST_NAMED}<p>{t.moreRefused(refused.length - MOST_NAMED)}</p>{/if}
      </Notice>
    {/if}
    <div class="row">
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
    onconfirm={() => ([recording, refused] = [blankRecording(), []])}
    onclose={() => (question = undefined)}
  />
{/if}

<style>
  form {
    max-width: var(--column);
    margin: 1em auto 0;
    padding: 1.25em;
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
  .drop {
    padding: 0.75em;
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
  }
  .isDragging {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .text {
    grid-column: 1 / -1;
  }
</style>
