<!-- Asks for a file or a link. -->
<script lang="ts">
  import FileButton from '../ui/FileButton.svelte';
  import { shareWords } from './words/index.ts';

  const { onfile, onlink }: { onfile: (file: File) => Promise<void>; onlink: (link: string) => Promise<void> } =
    $props();

  const t = shareWords();

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    await onlink(String(new FormData(event.currentTarget).get('link')));
  }
</script>

<form class="row" autocomplete="off" {onsubmit}>
  <FileButton label={t.chooseFile} look="small" onfiles={([{ blob }]) => onfile(blob)} />
  <input class="field" name="link" aria-label={t.pasteLink} placeholder={t.pasteLink} required />
  <button type="submit" class="button small">{t.openLink}</button>
</form>

<style>
  .field {
    flex: 1 1 10em;
    min-width: 0;
  }
  .field::placeholder {
    color: var(--muted);
  }
</style>
