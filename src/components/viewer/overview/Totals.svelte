<script lang="ts">
  import { spellingOf } from '#analysis/cost/model-names.ts';
  import { priceList } from '#analysis/cost/price-list.ts';
  import { groupsOf } from '#analysis/overview/overview.ts';
  import { costFigure, inputFigure, outputFigure } from '#analysis/overview/tally.ts';
  import { count, dollars } from '#i18n/format.ts';
  import { showFigure } from '../common/show-figure.ts';
  import { chosenPrices, listedPrice } from '../cost/chosen-prices.svelte.ts';
  import PriceList from '../cost/PriceList.svelte';
  import UnpricedModels from '../cost/UnpricedModels.svelte';
  import { costWords } from '../cost/words/index.ts';
  import { viewerWords } from '../words/index.ts';
  import type { ListView } from './list-view.svelte.ts';
  import { overviewWords } from './words/index.ts';

  const { view, isFinal }: { view: ListView; isFinal: boolean } = $props();

  const t = overviewWords();
  const aboutCost = costWords();
  const { bases, lowerBound } = viewerWords().figures;
  const { total, rows, undated } = $derived(view.overview);
  const models = $derived(groupsOf(rows, 'model').map(({ key = '' }) => key));
  const unlisted = $derived(
    new Map(models.filter((name) => !listedPrice(name)).map((name) => [spellingOf(name), name])),
  );
  const prices = $derived(models.flatMap((model) => chosenPrices.pricing(model) ?? []));

  const BASES = { ...bases, 'at-least': lowerBound };
  const tiles = $derived.by(() => {
    const [cost, input, output] = [costFigure(total), inputFigure(total), outputFigure(total)];
    const all = view.summaries.length;
    return [
      {
        name: 'cost',
        value: cost.value,
        text: showFigure(cost, dollars, total.unpriced ? t.noPrice : '–'),
        notes: total.priced ? [BASES[cost.basis], total.unpriced > 0 && t.unpriced(total.unpriced)] : [],
      },
      {
        name: 'sessions',
        value: rows.length,
        text: count(rows.length),
        notes: [rows.length < all && t.totals.ofAll(all)],
      },
      { name: 'requests', value: total.requests, text: count(total.requests), notes: [] },
      { name: 'input', value: input.value, text: showFigure(input), notes: [BASES[input.basis]] },
      { name: 'output', value: output.value, text: showFigure(output), notes: [BASES[output.basis]] },
    ] as const;
  });
  const notes = $derived([
    total.priced &&
      (prices.some(({ isOwn }) => isOwn) ? aboutCost.atOwnPrices : aboutCost.atListPrices(priceList.date)),
    total.priced && aboutCost.lowerBound,
    t.totals.scope,
    total.estimated && aboutCost.caveats.estimated(total.estimated),
    total.partialOutput && aboutCost.caveats.partialOutput(total.partialOutput),
    undated && t.dates.undated(undated),
  ]);
</script>

<section class="flow" aria-label={t.totals.title}>
  <dl>
    {#each tiles as { name, value, text, notes } (name)}
      <div>
        <dt>{t.columns[name]}</dt>
        <dd class={['value', { long: text.length > 12 }]} data-metric="folder-{name}" data-value={value}>{text}</dd>
        <dd class="muted smaller">{(isFinal ? notes.filter(Boolean) : [t.totals.notFinal]).join(' ')}</dd>
      </div>
    {/each}
  </dl>
  <p class="muted smaller">{notes.filter(Boolean).join(' ')}</p>
  <details bind:open={view.showsPrices}>
    <summary class={total.unpriced ? 'unpriced' : 'muted smaller'}>
      {total.unpriced ? t.totals.givePrice(total.unpriced) : aboutCost.list}
    </summary>
    {#if view.showsPrices}
      <div class="flow card padded">
        <UnpricedModels models={[...unlisted.values()]} canType />
        {#if unlisted.size}
          <details><summary>{aboutCost.list}</summary><PriceList used={prices} /></details>
        {:else}
          <PriceList used={prices} />
        {/if}
      </div>
    {/if}
  </details>
</section>

<style>
  section {
    --flow: 0.5em;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1px;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--rule);
  }
  dl div {
    padding: 0.6em 0.9em;
    background: var(--surface);
  }
  dl div:first-child {
    grid-column: span 2;
    background: var(--accent-wash);
  }
  dt {
    font-weight: 600;
  }
  .value {
    font-size: 1.75em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 2.2rem;
    white-space: nowrap;
  }
  summary {
    width: fit-content;
  }
  .unpriced {
    padding: 0.2em 0.7em;
    border-radius: var(--radius);
    background: var(--mark-wash);
  }
  .card {
    margin-top: 0.5em;
  }
  @media (max-width: 66rem) {
    div:not(:first-child) > .value {
      font-size: 1.3em;
    }
    div:not(:first-child) > .long {
      font-size: 1.1em;
    }
  }
  @media (min-width: 44rem) {
    dl {
      grid-template-columns: repeat(5, auto);
    }
    dl div:first-child {
      grid-column: auto;
    }
  }
</style>
