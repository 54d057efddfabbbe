<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Range } from '../../../analysis/requests/request-map.ts';
  import { mapText } from '../../../i18n/map.ts';
  import { requestText } from '../../../i18n/requests.ts';
  import RequestTable from './RequestTable.svelte';

  interface Props extends Omit<ComponentProps<typeof RequestTable>, 'requests'> {
    /** Every request in it is listed, `size` on a page. */
    range: Range;
    size: number;
  }

  const { range, size, ...table }: Props = $props();

  const { locale, session, current = -1 } = $derived(table);
  const t = $derived(requestText[locale]);
  // Turns to the page of the selected request, until the student turns it.
  let from = $derived(
    current < range.from || current >= range.until ? range.from : current - ((current - range.from) % size),
  );
  const until = $derived(Math.min(range.until, from + size));
</script>

<div class="flow">
  <RequestTable {...table} requests={Array.from({ length: until - from }, (_, offset) => from + offset)} />
  {#if range.until - range.from > size}
    <div class="row">
      <button type="button" class="button small" disabled={from === range.from} onclick={() => (from -= size)}>
        {t.previous}
      </button>
      <button type="button" class="button small" disabled={until === range.until} onclick={() => (from += size)}>
        {t.following}
      </button>
      <span class="muted">{mapText[locale].showing(from + 1, until, session.threads[0].requests.length)}</span>
    </div>
  {/if}
</div>
