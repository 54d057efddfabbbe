<!-- What a student typed, as text. -->
<script lang="ts">
  import type { Names } from './names.ts';
  import { gradebookWords } from './words/index.ts';

  const { text, names, isCode = false }: { text: string; names: Names; isCode?: boolean } = $props();

  /** Far more than a page lets a student type. A file can hold megabytes, which would hold up the page. */
  const LONGEST = 50_000;
  const t = gradebookWords();
</script>

<div class={isCode ? 'verbatim' : 'words'}>{names.text(text.slice(0, LONGEST))}</div>
{#if text.length > LONGEST}<p class="muted">{t.cut(text.length - LONGEST)}</p>{/if}

<style>
  .words {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
