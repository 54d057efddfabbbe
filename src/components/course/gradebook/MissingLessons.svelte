<!-- Asks for the lessons that students worked on and this page does not have. -->
<script lang="ts">
  import type { Column } from '#marking/class/columns.ts';
  import type { GivenFile } from '#marking/class/read-submissions.ts';
  import type { OpeningProblem } from '#scenario/format/refusals.ts';
  import { readLink } from '#scenario/format/share-link.ts';
  import Problems from '../../share/Problems.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import type { Names } from './names.ts';
  import type { OwnLessons } from './own-lessons.ts';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    missing: readonly Column[];
    failed: OwnLessons['failed'];
    names: Names;
    onfiles: (files: GivenFile[]) => void;
  }

  const { missing, failed, names, onfiles }: Props = $props();

  const t = gradebookWords().missing;
  let address = $state('');
  let problem = $state<OpeningProblem>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const opened = await readLink(address);
    problem = opened.ok ? undefined : opened.problem;
    if (opened.ok) onfiles([{ path: t.pasted, blob: new Blob([opened.yaml]) }]);
  }
</script>

<form class="padded flow smaller" data-testid="missing" {onsubmit}>
  <p><b>{t.unmarked(missing.map((column) => names.paper(column).title))}</b> {t.ask}</p>
  <div class="row">
    <FileButton label={t.choose} takes="files" look="small" {onfiles} />
    <input class="field" aria-label={t.link} placeholder={t.link} autocomplete="off" bind:value={address} />
    <button type="submit" class="button small" disabled={!address.trim()}>{t.useLink}</button>
  </div>
  <Problems problems={problem ? [problem] : missing.flatMap(({ key }) => failed.get(key)?.slice(0, 1) ?? [])} />
</form>

<style>
  form {
    --flow: 0.5em;

    border-radius: var(--radius);
    background: var(--accent-wash);
    overflow-wrap: anywhere;
  }
  .field {
    flex: 0 1 20em;
    min-width: 0;
  }
</style>
