<!-- How a session's cost was worked out, and the ways to change its prices. -->
<script lang="ts">
  import { RATES } from '#analysis/cost/prices.ts';
  import type { SessionCost } from '#analysis/cost/session-cost.ts';
  import { count, dollars } from '#i18n/format.ts';
  import type { Session } from '#session/types.ts';
  import { chosenPrices } from './chosen-prices.svelte.ts';
  import PriceList from './PriceList.svelte';
  import UnpricedModels from './UnpricedModels.svelte';
  import { costWords } from './words/index.ts';

  const { session, cost }: { session: Session; cost: SessionCost } = $props();

  const CAVEATS = ['estimated', 'partialOutput', 'uncountedFailures', 'offPeak'] as const;
  const t = costWords();
  const { total, caveats, prices, byRate } = $derived(cost);
  const sign = $derived(total.basis === 'estimated' ? '≈' : '');
  let showsList = $state(false);
</script>

{#if total.value !== undefined}
  <p class="muted smaller">
    {prices.some(({ isOwn }) => isOwn) ? t.atOwnPrices : t.atListPrices(chosenPrices.tariff.date)}
    {t.lowerBound}
    {CAVEATS.flatMap((caveat) => (caveats[caveat] ? [t.caveats[caveat](caveats[caveat])] : [])).join(' ')}
  </p>
  {#if caveats.unpriced}<p>{t.caveats.unpriced(caveats.unpriced)}</p>{/if}
{:else if !caveats.unpriced}
  <p>{t.nothing}</p>
{/if}
<UnpricedModels threads={session.threads} canType />
<details bind:open={showsList}>
  <summary class="muted smaller">{t.list}</summary>
  {#if showsList}
    {#if total.value !== undefined}
      <table class="data-table plain-labels">
        <thead>
          <tr>
            {#each Object.values(t.columns) as column (column)}<th scope="col">{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each RATES.filter((rate) => byRate[rate].tokens > 0) as rate (rate)}
            <tr>
              <th scope="row">{t.rates[rate]}</th>
              <td>{sign}{count(byRate[rate].tokens)}</td>
              <td>{dollars(byRate[rate].dollars)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <PriceList used={prices} />
  {/if}
</details>

<style>
  table {
    max-width: 30em;
    margin-bottom: 1em;
  }
  summary {
    width: fit-content;
    padding-block: 0.2em;
  }
</style>
