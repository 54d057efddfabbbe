<script lang="ts">
  import type { ChangedFile } from '../../../../analysis/calls/changed-files.ts';
  import { blockText } from '../../../../i18n/blocks.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { changeText } from '../../../../i18n/tree.ts';
  import { sum } from '../../../../session/lookup.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { firstLines } from './diff-pages.ts';
  import Hunks from './Hunks.svelte';

  const { locale, file, onclose }: { locale: Locale; file: ChangedFile; onclose: () => void } = $props();

  const PAGE = 300;
  let pages = $state(1);
  const t = $derived(changeText[locale]);
  const left = $derived(sum(file.hunks, (hunk) => hunk.length) - pages * PAGE);
</script>

<Dialog title={file.path} closeLabel={blockText[locale].close} {onclose}>
  {#if file.isPartial}<p class="muted">{t.partial}</p>{/if}
  <div><Hunks {locale} hunks={firstLines(file.hunks, pages * PAGE)} /></div>
  {#if left > 0}<button type="button" class="button small" onclick={() => pages++}>{t.moreLines(left)}</button>{/if}
</Dialog>
