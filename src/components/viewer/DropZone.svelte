<script lang="ts">
  import type { DroppedFile } from '#machines/viewer.ts';
  import FileButton from '../ui/FileButton.svelte';
  import { logText } from './common/log-text.svelte.ts';
  import { viewerWords } from './words/index.ts';

  interface Props {
    disabled: boolean;
    /** While a log is open, only the buttons are shown. */
    isCompact: boolean;
    onfiles: (files: DroppedFile[]) => void;
  }

  const { disabled, isCompact, onfiles }: Props = $props();

  const t = viewerWords().viewer;
  /** The box can hold a log's text. Hiding it keeps what was typed. */
  const box = logText().reveal(false);
  const isPasting = $derived(box.current);
  let pasted = $state('');

  function read(text: string) {
    onfiles([{ path: 'pasted', blob: new Blob([text]) }]);
    [box.current, pasted] = [false, ''];
  }

  /** What is pasted is read at once and never shown: it may be private, and is often too long for a text box. */
  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text');
    if (!text || pasted) return;
    event.preventDefault();
    read(text);
  }
</script>

<div class={['zone flow', { open: !isCompact }]}>
  {#if !isCompact}
    <p class="invite">{t.drop}</p>
    <p class="muted formats">{t.formats}</p>
  {/if}
  <div class="row">
    <FileButton label={t.chooseFiles} takes="files" look={isCompact ? 'small' : 'primary'} {disabled} {onfiles} />
    <FileButton label={t.chooseFolder} takes="folder" look={{ small: isCompact }} {disabled} {onfiles} />
    {#if !isCompact}
      <button
        type="button"
        class="button"
        aria-expanded={isPasting}
        {disabled}
        onclick={() => (box.current = !isPasting)}
      >
        {t.paste}
      </button>
    {/if}
  </div>
  {#if isPasting && !isCompact}
    <!-- Spell checkers and form restoring would send or store the text. -->
    <textarea
      class="field"
      rows="3"
      aria-label={t.pasteLabel}
      placeholder={t.pasteLabel}
      spellcheck="false"
      autocomplete="off"
      bind:value={pasted}
      {onpaste}
      {@attach (field) => field.focus()}></textarea>
    <button type="button" class="button small" disabled={!pasted.trim()} onclick={() => read(pasted)}>
      {t.readPasted}
    </button>
  {/if}
</div>

<style>
  .open {
    display: grid;
    place-content: center stretch;
    justify-items: center;
    padding: 2.25em 1em;
    border: 2px dashed var(--rule-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  .invite {
    font-size: 1.25em;
    font-weight: 600;
  }
  .zone .formats {
    margin-top: 0.1em;
  }
  .row {
    justify-content: center;
    gap: 0.5em;
  }
  textarea {
    width: 100%;
  }
</style>
