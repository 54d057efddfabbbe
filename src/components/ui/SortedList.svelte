<script lang="ts" module>
  export interface Column<Row> {
    readonly name: string;
    /** A track of a CSS grid. */
    readonly width: string;
    /** What it sorts by. A row without one comes last either way. */
    readonly value: (row: Row) => number | string | undefined;
    readonly text: (row: Row) => string;
    /** Words start at the left, and sort from A at the first press. */
    readonly isWords?: boolean;
  }
</script>

<!-- A table of any length in one scrolling box. Any heading sorts it, and only the rows in view are mounted. -->
<script lang="ts" generics="Row">
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import SortButton, { orderOf } from './SortButton.svelte';

  interface Props {
    label: string;
    /** In the order of the first column, which holds the button that chooses a row. */
    rows: readonly Row[];
    columns: readonly [Column<Row>, ...Column<Row>[]];
    nameOf: (row: Row) => string;
    chosen: Row | undefined;
    onchoose: (row: Row) => void;
  }

  const { label, rows, columns, nameOf, chosen, onchoose }: Props = $props();

  /** Rows have one height, so that the list is laid out once and need not correct a guess. */
  const rowHeight = Math.round(2 * parseFloat(getComputedStyle(document.documentElement).fontSize));

  let sort = $state({ column: 0, isRising: true });
  let list = $state<VirtualizerHandle>();
  let headingsHeight = $state(0);
  /** The row with the keyboard's focus stays mounted, or scrolling would drop the focus to the top of the page. */
  let focused = $state<number>();

  const sorted = $derived.by(() => {
    const { value } = columns[sort.column] ?? columns[0];
    const known = rows.map((row) => [row, value(row) ?? ''] as const);
    const direction = sort.isRising ? 1 : -1;
    known.sort(([, a], [, b]) => Number(a === '') - Number(b === '') || direction * (Number(a > b) - Number(a < b)));
    return known.map(([row]) => row);
  });

  function sortBy(column: number) {
    const isRising = sort.column === column ? !sort.isRising : column === 0 || !!columns[column]?.isWords;
    sort = { column, isRising };
    list?.scrollTo(0);
  }

  // A row that was chosen elsewhere comes into view.
  $effect(() => {
    const index = chosen === undefined ? -1 : untrack(() => sorted).indexOf(chosen);
    if (index >= 0) untrack(() => index !== focused && list?.scrollToIndex(index, { align: 'center' }));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div
  class="list table-scroll"
  role="table"
  aria-label={label}
  aria-rowcount={rows.length + 1}
  tabindex="0"
  style:--columns={columns.map(({ width }) => width).join(' ')}
>
  <div class="line headings" role="row" aria-rowindex={1} bind:offsetHeight={headingsHeight}>
    {#each columns as { name, isWords }, column (name)}
      {const order = $derived(orderOf(sort.column === column, sort.isRising))}
      <div role="columnheader" class={{ words: isWords }} aria-sort={order}>
        <SortButton {name} {order} onclick={() => sortBy(column)} />
      </div>
    {/each}
  </div>
  <Virtualizer
    bind:this={list}
    data={sorted}
    itemSize={rowHeight}
    startMargin={headingsHeight}
    keepMounted={focused === undefined ? [] : [focused]}
  >
    {#snippet children(row, index)}
      <div
        class={['line', { chosen: row === chosen }]}
        role="row"
        aria-rowindex={index + 2}
        style:height="{rowHeight}px"
      >
        <div role="rowheader">
          <button
            type="button"
            class="button small"
            aria-label={nameOf(row)}
            aria-pressed={row === chosen}
            onfocus={() => (focused = index)}
            onblur={() => (focused = undefined)}
            onclick={() => onchoose(row)}
          >
            {columns[0].text(row)}
          </button>
        </div>
        {#each columns.slice(1) as { name, text, isWords } (name)}
          <div role="cell" class={{ 'words clip': isWords }}>{text(row)}</div>
        {/each}
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(min-content, 1fr);
    max-height: min(28em, 75svh);
    overflow-anchor: none;
    font-variant-numeric: tabular-nums;
  }
  .line {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 0.6em;
    padding: 0.15em 0.3em;
    border-bottom: 1px solid var(--rule);
    text-align: end;
    white-space: nowrap;
  }
  .line > :first-child,
  .words {
    text-align: start;
  }
  .headings {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
  }
  [role='columnheader'] {
    font-size: 0.9em;
  }
  .chosen {
    background: var(--accent-wash);
  }
  [aria-pressed] {
    min-width: 3em;
    min-height: 1.7em;
  }
</style>
