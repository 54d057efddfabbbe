<script lang="ts">
  import type { OpeningProblem } from '#scenario/format/refusals.ts';
  import { openFile, openLink, type Opened } from '#scenario/format/share-link.ts';
  import Problems from './Problems.svelte';
  import { shareWords } from './words/index.ts';

  const { onopen }: { onopen: (yaml: string) => void } = $props();

  const t = shareWords();
  let problems = $state.raw<OpeningProblem[]>([]);

  function take(opened: Opened) {
    problems = opened.ok ? [] : [opened.problem];
    if (opened.ok) onopen(opened.yaml);
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) take(await openFile(file));
    // Otherwise choosing the same file again, once it has been corrected, would do nothing.
    input.value = '';
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    take(await openLink(String(new FormData(event.currentTarget).get('link'))));
  }
</script>

<form class="row" autocomplete="off" {onsubmit}>
  <label class="button small">{t.chooseFile}<input class="visually-hidden" type="file" {onchange} /></label>
  <input class="field" name="link" aria-label={t.pasteLink} placeholder={t.pasteLink} required />
  <button type="submit" class="button small">{t.openLink}</button>
</form>
<Problems {problems} />

<style>
  form {
    position: relative;
  }
  .field {
    flex: 1 1 10em;
    min-width: 0;
  }
  .field::placeholder {
    color: var(--muted);
  }
</style>
