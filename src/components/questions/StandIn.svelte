<script lang="ts">
  import type { Price } from '../../analysis/prices.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { priceText } from '../../i18n/prices.ts';

  interface Props {
    locale: Locale;
    prices: readonly Price[];
    standIn: string | undefined;
  }

  let { locale, prices, standIn = $bindable() }: Props = $props();
</script>

<label class="row">
  {priceText[locale].standIn}
  <select class="field" bind:value={standIn}>
    <option value={undefined}>{priceText[locale].choose}</option>
    {#each prices as { model } (model)}<option>{model}</option>{/each}
  </select>
</label>
