<script lang="ts">
  import { sortedRows } from '#analysis/overview/sorting.ts';
  import { causeFigure, costFigure, topCauses } from '#analysis/overview/tally.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import { dollars, percent } from '#i18n/format.ts';
  import Bar from '../common/Bar.svelte';
  import { showFigure } from '../common/show-figure.ts';
  import type { ListView } from './list-view.svelte.ts';
  import { overviewWords } from './words/index.ts';

  interface Props {
    view: ListView;
    canOpen: boolean;
    onopen: (keys: readonly number[], control: HTMLElement) => void;
  }

  const { view, canOpen, onopen }: Props = $props();

  const id = $props.id();
  const t = overviewWords().causes;
  const { kinds, title } = causeWords();
  const { total, rows } = $derived(view.overview);
  const lines = $derived(topCauses(view.causes, (kind) => kinds[kind], t.others));
  const [dearest] = $derived(sortedRows(rows, { column: 'cost', isRising: false }));
</script>

<section class="card padded flow" aria-labelledby={id}>
  <h3 {id}>{title}</h3>
  {#if lines.length && dearest}
    <ol class="plain">
      {#each lines as { kind, name, dollars: value } (kind)}
        <li>
          <span>{name}</span>
          <span data-metric="folder-cause" data-value={value}>
            {showFigure(causeFigure(kind, value, costFigure(total)), dollars)}
          </span>
          <b>{percent(value / total.dollars)}</b>
          <Bar {value} most={total.dollars} cause={kind} />
        </li>
      {/each}
    </ol>
    <p class="row">
      <button
        type="button"
        class="button small"
        data-exit="dearest"
        aria-disabled={!canOpen}
        onclick={({ currentTarget }) => canOpen && onopen([dearest.summary.key], currentTarget)}
      >
        {t.openDearest}
      </button>
      <span class="muted smaller">{t.dearest(percent(dearest.tally.dollars / total.dollars))}</span>
    </p>
  {:else}
    <p class="muted">{t.none}</p>
  {/if}
</section>

<style>
  h3 ~ * {
    margin-top: 0.6em;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 3.4em;
    gap: 0 0.6em;
    margin-top: 0.45em;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }
  b {
    text-align: end;
  }
</style>
