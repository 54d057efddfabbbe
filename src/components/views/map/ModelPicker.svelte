<!-- Picks a listed model whose prices to use for one that has none. It imports the whole price list. -->
<script lang="ts">
  import { UNNAMED } from '#analysis/cost/model-names.ts';
  import { priceList } from '#analysis/cost/price-list.ts';
  import type { Price } from '#analysis/cost/prices.ts';
  import { mapWords } from './words/index.ts';

  interface Props {
    /** The model that has no price. */
    model: string;
    pricedAs: string | undefined;
    onchange: (price: Price | undefined) => void;
  }

  const { model, pricedAs, onchange }: Props = $props();

  const t = mapWords().picker;
  const names = priceList.models.map((price) => price.model).sort();
</script>

<label class="row">
  <span>{model === UNNAMED ? t.priceUnnamedAs : t.priceAs(model)}</span>
  <select
    class="field"
    value={pricedAs ?? ''}
    onchange={({ currentTarget }) => onchange(priceList.models.find((price) => price.model === currentTarget.value))}
  >
    <option value="">{t.choose}</option>
    {#each names as name (name)}<option>{name}</option>{/each}
  </select>
</label>

<style>
  span {
    overflow-wrap: anywhere;
  }
  select {
    width: 14em;
  }
</style>
