<script lang="ts">
  import { problemText } from '#i18n/logs/sentences.ts';
  import { logWords } from '#i18n/logs/words/index.ts';
  import type { Reading } from '#machines/viewer.ts';
  import { groupBy } from '#session/lookup.ts';
  import { viewerWords } from './words/index.ts';

  const { reading }: { reading: Pick<Reading, 'skipped' | 'unread'> } = $props();

  const aboutLogs = logWords();
  const MOST_NAMED = 3;
  const t = viewerWords().passedOver;
  const { skipped, unread } = $derived(reading);
  const causes = $derived([...groupBy(unread, ({ problem }) => problemText(aboutLogs, problem))]);
</script>

{#if unread.length}
  <div class="unread" data-testid="unread">
    <b>{t.unread(unread.length)}</b>
    {#each causes as [cause, files] (cause)}
      <p>
        {#each files.slice(0, MOST_NAMED) as file (file)}<code>{file.name}</code>{/each}
        {#if files.length > MOST_NAMED}{t.more(files.length - MOST_NAMED)}{/if}
      </p>
      <p>{cause}</p>
    {/each}
  </div>
{/if}
{#if skipped > 0}<p class="muted">{t.skipped(skipped)}</p>{/if}

<style>
  .unread {
    padding: 0.7em 1em;
    border-radius: var(--radius);
    background: var(--mark-wash);
    overflow-wrap: anywhere;
  }
  code {
    margin-right: 0.6em;
  }
</style>
