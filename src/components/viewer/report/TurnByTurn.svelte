<script lang="ts">
  import type { Pricing } from '#analysis/cost/prices.ts';
  import type { MessageId, Session } from '#session/types.ts';
  import RequestTable from '../../views/map/RequestTable.svelte';
  import RequestDetail from './RequestDetail.svelte';
  import { reportWords } from './words/index.ts';

  interface Props {
    session: Session;
    pricing: Pricing;
    current: number | undefined;
    onselect: (request: number) => void;
    onopen: (message: MessageId) => void;
  }

  const { session, pricing, current, onselect, onopen }: Props = $props();

  const PAGE = 10;
  const t = reportWords().requests;
  const range = $derived({ from: 0, until: session.threads[0].requests.length });
</script>

<section class="flow">
  <h2>{t.title}</h2>
  <div class="halves">
    <div><RequestTable {session} {range} size={PAGE} {pricing} label={t.title} {current} {onselect} /></div>
    {#if current === undefined}
      <p class="muted empty">{t.choose}</p>
    {:else}
      <RequestDetail {session} request={current} {onopen} />
    {/if}
  </div>
</section>

<style>
  section {
    --flow: 0.5em;
  }
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em 2.5em;
  }
  .empty {
    display: grid;
    place-content: center;
    padding: 1.5em;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  @media (min-width: 64rem) {
    .halves {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }
</style>
