<!-- Picks a listed model to stand in for one with no price. It brings the whole price list with it. -->
<script lang="ts">
  import { priceList } from '../../../analysis/cost/price-list.ts';
  import type { Price } from '../../../analysis/cost/prices.ts';
  import { costWords } from '../../viewer/cost/words/index.ts';

  interface Props {
    /** The model that has no price. */
    model: string;
    standIn: string | undefined;
    onchange: (price: Price | undefined) => void;
  }

  const { model, standIn, onchange }: Props = $props();

  const t = costWords();
  const names = priceList.models.map((price) => price.model).sort();
</script>

<label class="row">
  <span>{t.priceAs(model)}</span>
  <select
    class="field"
    value={standIn ?? ''}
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
