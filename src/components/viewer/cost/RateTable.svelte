<!-- Fields for the rates of some models, listed or not. Emptying a field takes back what was typed in it. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { RATES, typedRate, type Rate } from '#analysis/cost/prices.ts';
  import { chosenPrices, listedPrice } from './chosen-prices.svelte.ts';
  import { costWords } from './words/index.ts';

  const { rows }: { rows: readonly { model: string; note?: string }[] } = $props();

  const t = costWords();
  /** What was typed into each field that holds no price, by the field's name. */
  const mistyped = new SvelteMap<string, string>();

  export const hasFaults = () => mistyped.size > 0;
  export const clearFaults = () => mistyped.clear();

  function edit(model: string, rate: Rate, field: string, text: string) {
    const value = typedRate(text);
    if (value === undefined && text.trim()) return void mistyped.set(field, text);
    mistyped.delete(field);
    chosenPrices.setRate(model, rate, value === listedPrice(model)?.[rate] ? undefined : value);
  }
</script>

<div role="status">
  {#each mistyped.keys() as field (field)}<p class="fault">{t.invalid(field)}</p>{/each}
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
      {#each rows as { model, note } (model)}
        {const shown = $derived({ ...listedPrice(model), ...chosenPrices.of(model)?.rates })}
        <tr>
          <th scope="row">{model} <small class="muted">{note}</small></th>
          {#each RATES as rate (rate)}
            {const field = $derived(t.field(model, t.rates[rate]))}
            <td>
              <small class="muted" aria-hidden="true">{t.rates[rate]}</small>
              <input
                class="field"
                inputmode="decimal"
                autocomplete="off"
                aria-label={field}
                aria-invalid={mistyped.has(field)}
                value={mistyped.get(field) ?? shown[rate] ?? ''}
                placeholder={chosenPrices.pricing(model)?.[rate].toString()}
                onchange={(event) => edit(model, rate, field, event.currentTarget.value)}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .fault {
    overflow-wrap: anywhere;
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
    min-width: 9em;
    font-weight: 500;
    white-space: normal;
    overflow-wrap: anywhere;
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
  td small {
    display: none;
  }
  /* Five fields do not fit across a phone, and the output's would be out of sight. */
  @media (max-width: 40rem) {
    thead {
      display: none;
    }
    tr {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      align-items: end;
      padding-block: 0.3em;
      border-bottom: 1px solid var(--rule);
    }
    tbody th {
      grid-column: 1 / -1;
    }
    tbody th,
    tbody td {
      padding: 0.15em 0.25em;
      border: 0;
      text-align: start;
      white-space: normal;
    }
    td small {
      display: block;
    }
    input {
      width: 100%;
    }
  }
</style>
