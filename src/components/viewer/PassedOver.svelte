<script lang="ts">
  import { problemText } from '../../i18n/loading.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { passedOverText } from '../../i18n/passed-over.ts';
  import type { Reading } from '../../machines/viewer.ts';
  import { groupBy } from '../../session/lookup.ts';

  const { locale, reading }: { locale: Locale; reading: Pick<Reading, 'skipped' | 'unread'> } = $props();

  const MOST_NAMED = 3;
  const t = $derived(passedOverText[locale]);
  const { skipped, unread } = $derived(reading);
  const causes = $derived([...groupBy(unread, ({ problem }) => problemText(locale, problem))]);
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
