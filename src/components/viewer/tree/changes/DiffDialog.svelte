<script lang="ts">
  import type { ChangedFile } from '#analysis/calls/changed-files.ts';
  import { sum } from '#session/lookup.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { treeWords } from '../words/index.ts';
  import { firstLines } from './diff-pages.ts';
  import Hunks from './Hunks.svelte';

  const { file, onclose }: { file: ChangedFile; onclose: () => void } = $props();

  const PAGE = 300;
  let pages = $state(1);
  const t = treeWords().changes;
  const left = $derived(sum(file.hunks, (hunk) => hunk.length) - pages * PAGE);
</script>

<Dialog title={file.path} {onclose}>
  {#if file.isPartial}<p class="muted">{t.partial}</p>{/if}
  <div><Hunks hunks={firstLines(file.hunks, pages * PAGE)} /></div>
  {#if left > 0}<button type="button" class="button small" onclick={() => pages++}>{t.moreLines(left)}</button>{/if}
</Dialog>
