<script lang="ts">
  import type { ChangedFile } from '#analysis/calls/changed-files.ts';
  import DiffLines from '../../../views/DiffLines.svelte';
  import { treeWords } from '../words/index.ts';

  const { hunks }: { hunks: ChangedFile['hunks'] } = $props();
</script>

{#each hunks as lines, index (index)}
  <div><DiffLines {lines} /></div>
{:else}
  <p class="muted">{treeWords().changes.noLines}</p>
{/each}

<style>
  div + div {
    margin-top: 0.4em;
    padding-top: 0.4em;
    border-top: 1px dashed var(--rule-strong);
  }
</style>
