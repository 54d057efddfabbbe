<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Range } from '../../../analysis/requests/request-map.ts';
  import RequestTable from './RequestTable.svelte';
  import { mapWords } from './words/index.ts';

  interface Props extends Omit<ComponentProps<typeof RequestTable>, 'requests'> {
    /** Every request in it is listed, `size` on a page. */
    range: Range;
    size: number;
  }

  const { range, size, ...table }: Props = $props();

  const { session, current = -1 } = $derived(table);
  const t = mapWords().table;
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
      <span class="muted">{mapWords().map.showing(from + 1, until, session.threads[0].requests.length)}</span>
    </div>
  {/if}
</div>
