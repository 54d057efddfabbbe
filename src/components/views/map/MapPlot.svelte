<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MapBlock } from '#analysis/requests/map-blocks.ts';
  import {
    blockAt,
    bracketsOf,
    cachedOutline,
    layersOf,
    MARK_SIGNS,
    marksOf,
    penFor,
    rowHolding,
    WIDTH,
    type Pen,
  } from '#analysis/requests/map-drawing.ts';
  import type { MapRow } from '#analysis/requests/request-map.ts';
  import { ticksTo } from '#analysis/requests/ticks.ts';
  import { compact, count, dollars } from '#i18n/format.ts';
  import type { MessageId, Session } from '#session/types.ts';
  import { inputText } from './input-text.ts';
  import MapLayers from './MapLayers.svelte';
  import MapNames from './MapNames.svelte';
  import { mapWords } from './words/index.ts';

  interface Props {
    session: Session;
    /** All of them set the height and the scale, but only the first `drawn` are shown. */
    rows: readonly MapRow[];
    drawn?: number;
    /** The height to share among the rows. A few rows take less, and very many take more. */
    heightEm?: number;
    inDollars?: boolean;
    hidesTurns?: boolean;
    current?: number;
    /** Blocks whose stripes are lit. */
    lit?: ReadonlySet<MessageId | undefined>;
    /** SVG to draw over the blocks. */
    overlay?: Snippet<[readonly MapRow[], Pen]>;
    onpick?: (row: MapRow, block: MapBlock | undefined) => void;
  }

  const {
    session,
    rows,
    drawn = rows.length,
    heightEm = 30,
    inDollars = false,
    hidesTurns = false,
    current,
    lit,
    overlay,
    onpick,
  }: Props = $props();

  const t = mapWords().map;
  const shown = $derived(rows.slice(0, drawn));
  const max = $derived(Math.max(0, ...rows.map((row) => row.end ?? 0)));
  /** In em. */
  const rowHeight = $derived(Math.min(2.3, Math.max(0.3, heightEm / rows.length)));
  const isRoomy = $derived(rowHeight >= 1.6);
  const gap = $derived(rowHeight >= 0.6 ? 0.14 : 0);
  const pen = $derived(penFor(max, gap));
  const labelEvery = $derived(Math.ceil(1.15 / rowHeight));
  const currentRow = $derived(rowHolding(shown, current));
  const stripe = $derived(
    lit?.size
      ? shown
          .flatMap((row, index) =>
            row.blocks
              .filter((block) => lit.has(block.message))
              .slice(0, 40)
              .map((block) => pen.box(index, block.start, block.end)),
          )
          .join('')
      : '',
  );
  const replies = $derived(
    shown.map(({ inputEnd, end = 0 }, row) => (end > inputEnd ? pen.box(row, inputEnd, end) : '')).join(''),
  );

  /** The current row always has a label, and labels that would overlap it are left out. */
  const isLabelled = (row: number) =>
    row === currentRow || (row % labelEvery === 0 && (currentRow < 0 || Math.abs(row - currentRow) >= labelEvery));
  const across = (value: number) => `${(pen.x(value) / WIDTH) * 100}%`;
  const down = (row: number) => `${(row / rows.length) * 100}%`;

  function valueOf({ end, request }: MapRow): string {
    if (end === undefined) return t.noPrice;
    return inDollars ? dollars(end) : inputText(session, request);
  }

  function pick(event: MouseEvent & { currentTarget: Element }) {
    const box = event.currentTarget.getBoundingClientRect();
    const row = shown[Math.floor(((event.clientY - box.top) / box.height) * rows.length)];
    if (row) onpick?.(row, blockAt(row, ((event.clientX - box.left) / box.width) * max));
  }
</script>

{#snippet labels(textOf: (row: MapRow) => string)}
  {#each shown as row, index (row.from)}
    {#if isLabelled(index)}
      <span class={{ chosen: index === currentRow && !isRoomy }} style:top={down(index + 0.5)}>{textOf(row)}</span>
    {/if}
  {/each}
{/snippet}

<div
  class={['plot', { roomy: isRoomy, dollars: inDollars }]}
  style:--rows={rows.length}
  style:--row="{rowHeight}em"
  aria-hidden="true"
>
  {#if currentRow >= 0}<div class="current" style:top={down(currentRow)}></div>{/if}
  <div class="turns">
    {#each hidesTurns ? [] : bracketsOf(session, shown) as { row, rows: length, number } (row)}
      <div class="bracket" style:top={down(row)} style:height={down(length)}>
        {#if length * rowHeight >= 1.1}<span>{number === undefined ? t.automatic : t.turn(number)}</span>{/if}
      </div>
    {/each}
  </div>
  <div class="numbers">{@render labels(({ request }) => count(request + 1))}</div>
  <!-- The keyboard reaches the same choices through the map's slider. -->
  <div class={['rows', { pickable: onpick }]} role="presentation" onclick={pick}>
    {#each ticksTo(max) as tick (tick)}
      <div class="tick" style:left={across(tick)}><span>{inDollars && tick ? dollars(tick) : compact(tick)}</span></div>
    {/each}
    <svg viewBox="0 0 {WIDTH} {rows.length}" preserveAspectRatio="none" class={{ dimmed: stripe }}>
      <MapLayers layers={layersOf(shown, max, pen)} />
      <path class="reply" d={replies} />
    </svg>
    <div class="cached" style:clip-path={cachedOutline(shown, rows.length, pen, gap)}></div>
    <svg viewBox="0 0 {WIDTH} {rows.length}" preserveAspectRatio="none">
      {@render overlay?.(shown, pen)}<path class="stripe" d={stripe} />
    </svg>
    {#if isRoomy}<MapNames rows={shown} least={max * 0.04} {across} {down} />{/if}
    {#each marksOf(session, shown) as { kind, row } (kind + row)}
      <div class="mark {kind}" style:top={down(row)}><span>{MARK_SIGNS[kind]}</span></div>
    {/each}
  </div>
  <div class="values">{@render labels(valueOf)}</div>
</div>

<style>
  .plot {
    position: relative;
    display: grid;
    grid-template-columns: 4.6em 3.2em 1fr 5em;
    height: calc(var(--rows) * var(--row));
    margin-block: 0.5em 1.9em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .plot.roomy {
    grid-template-columns: 4.6em 2.2em 1fr 5em;
  }
  .plot.dollars .values {
    min-width: 7em;
    margin-left: -2em;
  }
  .plot.dollars .rows {
    margin-right: 2em;
  }
  .plot > div {
    position: relative;
  }
  .plot > .current {
    position: absolute;
    inset-inline: 4.6em -0.3em;
    height: var(--row);
    border-radius: 0.25em;
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  span {
    color: var(--muted);
    font-size: 0.86em;
    white-space: nowrap;
  }
  :is(.numbers, .values) span {
    position: absolute;
    right: 0;
    translate: 0 -50%;
  }
  span.chosen {
    color: var(--accent);
    font-weight: 700;
  }
  .numbers span {
    right: 0.9em;
  }
  .bracket {
    position: absolute;
    right: 0.2em;
    display: flex;
    align-items: center;
  }
  .bracket::after {
    content: '';
    width: 0.35em;
    height: calc(100% - 2px);
    margin-left: 0.3em;
    border: 1px solid var(--rule-strong);
    border-right: 0;
  }
  .pickable {
    cursor: pointer;
  }
  svg,
  .cached {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .roomy svg {
    stroke: var(--surface);
  }
  .dimmed {
    opacity: 0.55;
  }
  path.reply {
    fill: var(--surface);
    stroke: var(--kind-assistant);
    stroke-width: 1.5;
  }
  path.stripe {
    fill: color-mix(in srgb, var(--ink) 30%, transparent);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .cached {
    background: var(--hatch);
  }
  .tick {
    position: absolute;
    height: calc(100% + 0.3em);
    border-left: 1px solid var(--rule);
  }
  .tick span {
    position: absolute;
    top: 100%;
    translate: -50%;
  }
  .mark {
    position: absolute;
    inset-inline: 0;
    border-top: 1.5px dashed var(--kind-summary);
    color: var(--kind-summary);
  }
  .mark span {
    position: absolute;
    right: 0;
    color: inherit;
    translate: 0 -55%;
  }
  .mark.failed {
    border: 0;
    color: var(--bad);
  }
  .mark.failed span {
    right: 100%;
    font-weight: 700;
  }

  @container (max-width: 34em) {
    .plot {
      grid-template-columns: 0.6em 2.6em 1fr 4.4em;
    }
    .plot.roomy {
      grid-template-columns: 0.6em 1.8em 1fr 4.4em;
    }
    .plot > .current {
      left: 0.6em;
    }
    .bracket span,
    .dollars .tick:nth-of-type(even) span {
      display: none;
    }
  }
</style>
