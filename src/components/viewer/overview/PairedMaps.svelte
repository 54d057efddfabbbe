<!-- Two request maps with the same tokens across and the same requests down. -->
<script lang="ts">
  import { mapRows } from '#analysis/requests/request-map.ts';
  import type { Session } from '#session/types.ts';
  import { isEstimated } from '#session/usage.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import MapLegend from '../../views/map/MapLegend.svelte';
  import MapPlot from '../../views/map/MapPlot.svelte';
  import RequestTable from '../../views/map/RequestTable.svelte';
  import { mapWords } from '../../views/map/words/index.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import { viewerWords } from '../words/index.ts';
  import { overviewWords } from './words/index.ts';

  const { sides }: { sides: readonly { name: string; session: Session }[] } = $props();

  const MOST_ROWS = 60;
  const HEIGHT_EM = 24;
  const id = $props.id();
  const t = { ...mapWords().map, ...overviewWords().comparison };
  const { noRequests } = viewerWords().noAnswer;
  const { pricing } = $derived(chosenPrices);
  let unit = $state<'tokens' | 'money'>('tokens');
  const showsTable = $state([false, false]);

  const lengthOf = ({ threads: [main] }: Session) => main.requests.length;
  const longest = $derived(Math.max(...sides.map(({ session }) => lengthOf(session))));
  const maps = $derived(
    sides.map(({ name, session }) => {
      const share = lengthOf(session) / longest;
      const view = { maxRows: Math.ceil(MOST_ROWS * share), pricing: unit === 'money' ? pricing : undefined };
      return { name, session, share, rows: share > 0 ? mapRows(session, view) : [] };
    }),
  );
  // A plot takes its scale from all of its rows, drawn or not, so each gets the widest of both as an undrawn last row.
  const widest = $derived(
    maps
      .flatMap(({ rows }) => rows)
      .sort((a, b) => (b.end ?? 0) - (a.end ?? 0))
      .slice(0, 1),
  );
</script>

<section class="card padded flow" aria-labelledby={id}>
  <div class="row spread">
    <h3 {id}>{t.maps}</h3>
    <Segmented
      label={t.unit}
      options={[
        { value: 'tokens', label: t.tokens },
        { value: 'money', label: t.money },
      ] as const}
      value={unit}
      onchange={(value) => (unit = value)}
    />
  </div>
  <p class="muted smaller">{t.scale}</p>
  <div class="abreast">
    {#each maps as { name, session, share, rows }, side (side)}
      <div class="map">
        <h4>{name}</h4>
        {#if rows[0]}
          {const estimated = $derived(rows.filter(({ request }) => isEstimated(session, request)).length)}
          <MapPlot
            {session}
            rows={[...rows, ...widest]}
            drawn={rows.length}
            heightEm={(HEIGHT_EM * share * (rows.length + 1)) / rows.length}
            inDollars={unit === 'money'}
          />
          <MapLegend {session} {rows} />
          <p class="muted smaller">
            {#if rows[0].until > 1}{t.binned(rows[0].until)}{/if}
            {#if estimated === rows.length}{t.allEstimated}{:else}{t.blocksEstimated}
              {#if estimated}{t.someEstimated}{/if}{/if}
          </p>
          <details bind:open={showsTable[side]}>
            <summary class="muted smaller">{t.table}</summary>
            {#if showsTable[side]}
              <RequestTable label={name} {session} range={{ from: 0, until: lengthOf(session) }} size={100} {pricing} />
            {/if}
          </details>
        {:else}
          <p class="muted">{noRequests}</p>
        {/if}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    --flow: 0.5em;
    --least: 24em;

    margin-top: 1em;
  }
  h3 {
    font-size: 1.05em;
  }
  .map {
    container-type: inline-size;
  }
  summary {
    width: fit-content;
  }
</style>
