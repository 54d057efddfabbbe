<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Pricing } from '#analysis/cost/prices.ts';
  import type { MapBlock } from '#analysis/requests/map-blocks.ts';
  import { rowHolding, type Pen } from '#analysis/requests/map-drawing.ts';
  import { fullestRequest, mapRows, rangeAround, type MapRow, type Range } from '#analysis/requests/request-map.ts';
  import { at } from '#session/lookup.ts';
  import { timesSent } from '#session/spans.ts';
  import type { MessageId, Session } from '#session/types.ts';
  import { isEstimated } from '#session/usage.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { viewWords } from '../words/index.ts';
  import MapLegend from './MapLegend.svelte';
  import MapPlot from './MapPlot.svelte';
  import MapZoom from './MapZoom.svelte';
  import RequestTable from './RequestTable.svelte';
  import { mapWords } from './words/index.ts';

  interface Props {
    session: Session;
    /** How many requests have been sent, while a run is being played. */
    sent?: number;
    current?: number;
    onseek?: (request: number) => void;
    /** Messages to highlight, such as those that hold a word. Selecting a block overrides it. */
    lit?: readonly MessageId[];
    pricing: Pricing;
    priceDate: string;
    unit?: 'tokens' | 'money';
    heightEm?: number;
    /** Leaves out turns, the cache and money, for a student who has yet to meet them. */
    sizesOnly?: boolean;
    /** Shown while the map is in money, such as a way to price an unlisted model. */
    children?: Snippet;
    overlay?: Snippet<[readonly MapRow[], Pen]>;
  }

  let {
    session,
    sent,
    current,
    onseek,
    lit,
    pricing,
    priceDate,
    unit = $bindable('tokens'),
    heightEm,
    sizesOnly,
    children,
    overlay,
  }: Props = $props();

  const TABLE_ROWS = 200;
  const id = $props.id();
  const t = mapWords().map;
  const names = viewWords().blocks;
  const main = $derived(session.threads[0]);
  const total = $derived(main.requests.length);
  const sentCount = $derived(sent ?? total);

  let showsTable = $state(false);
  // The zoom and the selection are reset for a new session. The selection is also reset when `lit` changes.
  let range: Range = $derived({ from: 0, until: session.threads[0].requests.length });
  let selected: MapBlock | undefined = $derived(void [session, lit]);

  const rows = $derived(
    mapRows(session, { ...range, selected: current, pricing: unit === 'money' ? pricing : undefined }).map((row) =>
      sizesOnly ? { ...row, cachedEnd: 0 } : row,
    ),
  );
  const binSize = $derived(rows[0] ? rows[0].until - rows[0].from : 1);
  const shown = $derived(rows.filter((row) => row.request < sentCount));
  const pricedAs = $derived([...new Set(main.requests.flatMap(({ model }) => pricing(model) ?? []))]);
  const fullest = $derived(fullestRequest(session));

  const readout = $derived.by(() => {
    if (!sentCount) return t.nothingYet;
    if (!selected) return binSize > 1 ? t.howToReadBinned : t.howToRead;
    if (selected.message === undefined)
      return t.unlogged(names.about(main.requests[current ?? 0]?.unloggedTokens ?? 0));
    const { kind, tokens } = at(session.messages, selected.message);
    return t.block(names.kinds[kind], names.about(tokens), timesSent(main, selected.message, sentCount));
  });

  const notes = $derived.by(() => {
    const estimated = rows.filter((row) => isEstimated(session, row.request)).length;
    return [
      binSize > 1 && t.binned(binSize),
      estimated === rows.length ? t.allEstimated : t.blocksEstimated,
      estimated > 0 && estimated < rows.length && t.someEstimated,
      unit === 'money' &&
        pricedAs.length > 0 &&
        (pricedAs.some(({ isOwn }) => isOwn)
          ? t.atOwnPrices
          : t.atPrices(priceDate, pricedAs.map(({ model }) => model).join(', '))),
      fullest &&
        fullest.request < sentCount &&
        t.context(fullest.request + 1, fullest.tokens / fullest.limit, fullest.limit),
    ].filter(Boolean);
  });

  // Pans to the current request whenever it or `lit` changes.
  $effect(() => {
    void lit;
    const { from, until } = untrack(() => range);
    if (current !== undefined && (current < from || current >= until))
      range = rangeAround(current, until - from, total);
  });

  function pick(row: MapRow, block: MapBlock | undefined) {
    selected = block;
    onseek?.(row.request);
  }

  function onkeydown(event: KeyboardEvent) {
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const right = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!down && !right) return;
    event.preventDefault();
    const row = shown[Math.max(0, rowHolding(shown, current) + (down ?? 0))];
    if (!row) return;
    // A row can have several blocks that the log does not hold, and only their places tell them apart.
    const position = row.blocks.findIndex(
      ({ message, start }) => message === selected?.message && (message !== undefined || start === selected?.start),
    );
    pick(
      row,
      right ? row.blocks.at((position < 0 && right < 0 ? -1 : position + right) % row.blocks.length) : selected,
    );
  }
</script>

<section class="map flow" aria-labelledby="{id}-title">
  <header class="row">
    <h2 id="{id}-title">{t.title}</h2>
    <p class={{ muted: !selected }} aria-live={selected ? 'polite' : 'off'} data-testid="map-readout">{readout}</p>
    {#if !sizesOnly}
      <Segmented
        label={t.unit}
        options={[
          { value: 'tokens', label: t.tokens },
          { value: 'money', label: t.money },
        ]}
        value={unit}
        onchange={(value) => (unit = value)}
      />
    {/if}
  </header>
  {#if unit === 'money'}{@render children?.()}{/if}
  <MapZoom {range} {total} focus={current} onchange={(to) => (range = to)} />
  <!-- A click does not take the focus, so that a clicker's arrows go on stepping the stage. -->
  <div
    role="slider"
    tabindex="0"
    aria-labelledby="{id}-title"
    aria-describedby="{id}-keys"
    aria-orientation="vertical"
    aria-valuemin={1}
    aria-valuemax={total}
    aria-valuenow={(current ?? 0) + 1}
    aria-valuetext={t.request((current ?? 0) + 1)}
    {onkeydown}
    onmousedown={(event) => event.preventDefault()}
  >
    <MapPlot
      {session}
      {rows}
      {heightEm}
      drawn={shown.length}
      inDollars={unit === 'money'}
      hidesTurns={sizesOnly}
      {current}
      lit={new Set(selected ? [selected.message] : lit)}
      onpick={pick}
      {overlay}
    />
  </div>
  <p id="{id}-keys" hidden>{t.keys}</p>
  <MapLegend {session} {rows} />
  <p class="muted smaller">{notes.join(' ')}</p>
  <details bind:open={showsTable}>
    <summary class="muted smaller">{t.table}</summary>
    {#if showsTable}<RequestTable
        label={t.table}
        {sent}
        {session}
        range={{ from: range.from, until: Math.min(range.until, sentCount) }}
        size={TABLE_ROWS}
        {current}
        {pricing}
        {sizesOnly}
      />{/if}
  </details>
</section>

<style>
  .map {
    --flow: 0.5em;
    container-type: inline-size;
  }
  h2 {
    font: 700 1.05em/1.3 var(--sans);
  }
  header p {
    flex: 1;
  }
  summary {
    width: fit-content;
    padding-block: 0.2em;
  }
  [role='slider'] {
    display: flow-root;
  }
  @container (max-width: 46em) {
    header {
      justify-content: space-between;
    }
    header p {
      flex: 100%;
      order: 1;
      min-height: 3.2em;
    }
  }
</style>
