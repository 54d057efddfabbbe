<script lang="ts">
  import { isEdited, priceList, RATES, type Price, type Rate } from '../../analysis/prices.ts';
  import { typedNumber } from '../../analysis/typed-number.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { priceText } from '../../i18n/prices.ts';

  interface Props {
    locale: Locale;
    prices: readonly Price[];
    /** Listed models to put first. */
    used?: readonly string[];
  }

  let { locale, prices = $bindable(), used = [] }: Props = $props();

  const HIGHEST_PRICE = 1e6;
  const t = $derived(priceText[locale]);
  const rows = $derived(prices.toSorted((a, b) => Number(used.includes(b.model)) - Number(used.includes(a.model))));
  /** What was typed into each field that holds no price, by the field's name. */
  let mistyped = $state<Record<string, string | undefined>>({});
  const faults = $derived(Object.keys(mistyped).filter((field) => mistyped[field] !== undefined));

  function edit(model: string, rate: Rate, field: string, text: string) {
    const value = typedNumber(text);
    const isPrice = value !== undefined && value <= HIGHEST_PRICE;
    mistyped[field] = isPrice ? undefined : text;
    if (isPrice) prices = prices.map((price) => (price.model === model ? { ...price, [rate]: value } : price));
  }

  function reset() {
    [prices, mistyped] = [priceList.models, {}];
  }
</script>

<div class="flow">
  <div class="row">
    <p class="muted">{t.unit(priceList.date)}</p>
    <button type="button" class="button small" disabled={!isEdited(prices) && !faults.length} onclick={reset}>
      {t.reset}
    </button>
  </div>
  <div role="status">
    {#each faults as field (field)}<p class="fault">{t.invalid(field)}</p>{/each}
  </div>
  <div class="table-scroll">
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">{t.model}</th>
          {#each RATES as rate (rate)}<th scope="col">{t.rates[rate]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as price (price.model)}
          {const notes = $derived([
            used.includes(price.model) && t.used,
            price.long && t.long(price.long.above),
            price.offPeak && t.offPeak,
          ])}
          <tr>
            <th scope="row">{price.model} <small class="muted">{notes.filter(Boolean).join(' · ')}</small></th>
            {#each RATES as rate (rate)}
              {const field = $derived(t.field(price.model, t.rates[rate]))}
              <td>
                <input
                  class="field"
                  inputmode="decimal"
                  autocomplete="off"
                  aria-label={field}
                  aria-invalid={mistyped[field] !== undefined}
                  value={mistyped[field] ?? price[rate]}
                  onchange={(event) => edit(price.model, rate, field, event.currentTarget.value)}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .flow {
    --flow: 0.4em;
  }
  .row {
    justify-content: space-between;
  }
  .table-scroll {
    max-height: 22em;
  }
  thead th {
    position: sticky;
    white-space: normal;
    top: 0;
    background: var(--surface);
  }
  tbody th {
    font-weight: 500;
  }
  small {
    display: block;
    font-weight: 400;
    line-height: 1.2;
  }
  input {
    width: 5em;
    max-width: none;
    text-align: end;
  }
</style>
