<script lang="ts">
  import { isEdited, priceList, pricingFrom, RATES, type Price } from '../../analysis/prices.ts';
  import { costOf, hasUnlistedModel } from '../../analysis/session-cost.ts';
  import { showFigure } from '../../i18n/figures.ts';
  import { count, dollars } from '../../i18n/format.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { priceText } from '../../i18n/prices.ts';
  import type { Session } from '../../session/types.ts';
  import PriceList from './PriceList.svelte';

  interface Props {
    locale: Locale;
    session: Session;
    prices: readonly Price[];
    standIn: string | undefined;
  }

  let { locale, session, prices = $bindable(), standIn = $bindable() }: Props = $props();

  const SPENDERS = ['main', 'subagent', 'auxiliary', 'failed'] as const;
  const CAVEATS = ['unpriced', 'estimated', 'partialOutput', 'uncountedFailures', 'offPeak'] as const;
  const id = $props.id();
  const t = $derived(priceText[locale]);
  const { total, bySpender, byRate, caveats, models } = $derived(costOf(session, pricingFrom(prices, standIn)));
  const tables = $derived([
    {
      columns: [t.columns.rate, t.columns.tokens, t.columns.cost],
      rows: RATES.map((rate) => ({ name: t.rates[rate], amount: byRate[rate].tokens, ...byRate[rate] })),
    },
    {
      columns: [t.columns.spender, t.columns.requests, t.columns.cost],
      rows: SPENDERS.map((who) => ({ name: t.spenders[who], amount: bySpender[who].requests, ...bySpender[who] })),
    },
  ]);
  let showsList = $state(false);
</script>

<section aria-labelledby={id}>
  <h2 {id}>{t.title}</h2>
  <div class="card flow">
    <div class="columns">
      <div class="flow">
        {#if total.value !== undefined}
          <p class="total" data-metric="cost" data-value={total.value}>{showFigure(locale, total, dollars)}</p>
          <p>{isEdited(prices) ? t.atOwnPrices : t.atListPrices(priceList.date)} {t.lowerBound}</p>
        {:else if caveats.unpriced}
          <p class="total" data-metric="cost">{t.noPrice}</p>
        {:else}
          <p>{t.nothing}</p>
        {/if}
        {#each CAVEATS.filter((caveat) => caveats[caveat]) as caveat (caveat)}
          <p class="muted">{t.caveats[caveat](caveats[caveat])}</p>
        {/each}
        {#if caveats.unpriced || hasUnlistedModel(session, prices)}
          <label class="row">
            {t.standIn}
            <select class="field" bind:value={standIn}>
              <option value={undefined}>{t.choose}</option>
              {#each prices as { model } (model)}<option>{model}</option>{/each}
            </select>
          </label>
        {/if}
      </div>
      {#each total.value === undefined ? [] : tables as { columns, rows }, index (index)}
        <table class="data-table">
          <thead>
            <tr>
              {#each columns as column (column)}<th scope="col">{column}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows.filter((row) => row.amount > 0) as row (row.name)}
              <tr><th scope="row">{row.name}</th><td>{count(row.amount)}</td><td>{dollars(row.dollars)}</td></tr>
            {/each}
          </tbody>
        </table>
      {/each}
    </div>
    <details bind:open={showsList}>
      <summary>{t.list}</summary>
      {#if showsList}<PriceList {locale} bind:prices used={models} />{/if}
    </details>
  </div>
</section>

<style>
  h2 {
    margin-bottom: 0.6em;
  }
  .card {
    --flow: 0.5em;
    padding: 0.9em 1em;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr));
    align-items: start;
    gap: 1em 1.75em;
  }
  .total {
    font-size: 1.75em;
    font-weight: 700;
    line-height: 1.2;
  }
  .data-table th {
    white-space: normal;
  }
  tbody th {
    font-weight: 400;
  }
  summary {
    width: fit-content;
    padding-block: 0.4em;
  }
</style>
