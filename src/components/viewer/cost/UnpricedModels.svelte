<!-- Names each model that is not in the price list, and lets the student give it a price. -->
<script lang="ts">
  import { unpricedModels } from '#analysis/cost/session-cost.ts';
  import type { Thread } from '#session/types.ts';
  import ModelPicker from '../../views/map/ModelPicker.svelte';
  import { chosenPrices, listedPrice } from './chosen-prices.svelte.ts';
  import RateTable from './RateTable.svelte';
  import { costWords } from './words/index.ts';

  interface Props {
    threads?: readonly Thread[];
    /** In place of `threads`, where only the names of the unlisted models are at hand. */
    models?: readonly string[];
    /** Also offers fields for the rates. */
    canType?: boolean;
  }

  const { threads = [], models, canType = false }: Props = $props();

  const STEP = 4;
  const t = costWords();
  const unlisted = $derived(models ?? unpricedModels(threads, listedPrice).map(({ model }) => model));
  let most = $state(STEP);
  const shown = $derived(unlisted.slice(0, most));
  const typeable = $derived(canType ? shown.filter((model) => !chosenPrices.of(model)?.pricedAs) : []);
</script>

{#each shown as model (model)}
  <ModelPicker
    {model}
    pricedAs={chosenPrices.of(model)?.pricedAs}
    onchange={(price) => chosenPrices.choose({ model, pricedAs: price?.model })}
  />
{/each}
{#if unlisted.length > most}
  <button type="button" class="button small" onclick={() => (most += STEP)}>{t.more(unlisted.length - most)}</button>
{/if}
{#if typeable.length}
  <p>{t.orType}</p>
  <RateTable rows={typeable.map((model) => ({ model }))} />
{/if}
{#if canType && shown.length}<p class="muted">{t.lasts}</p>{/if}
