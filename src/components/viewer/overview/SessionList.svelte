<script lang="ts">
  import { isPartial, type SessionRow } from '#analysis/overview/overview.ts';
  import { COLUMNS, type Column } from '#analysis/overview/sorting.ts';
  import { inputFigure } from '#analysis/overview/tally.ts';
  import { count } from '#i18n/format.ts';
  import { getLocale } from '#i18n/words.ts';
  import { formatName } from '#session/formats.ts';
  import Icon from '../../ui/Icon.svelte';
  import SortButton, { orderOf } from '../../ui/SortButton.svelte';
  import { showFigure } from '../common/show-figure.ts';
  import CostCell from './CostCell.svelte';
  import { folderName, startName } from './labels.ts';
  import type { ListView } from './list-view.svelte.ts';
  import { overviewWords } from './words/index.ts';

  interface Props {
    view: ListView;
    showsNames: boolean;
    canOpen: boolean;
    onopen: (keys: readonly number[], control: HTMLElement) => void;
  }

  const { view, showsNames, canOpen, onopen }: Props = $props();

  /** One page is drawn at a time, so a list of any length costs the same. */
  const PAGE = 25;
  const locale = getLocale();
  const { list: t, columns: names } = overviewWords();
  const TEXTS: Record<Exclude<Column, 'cost'>, (row: SessionRow) => string> = {
    start: ({ summary }) => startName(locale, summary.startMs),
    agent: ({ summary }) => formatName(summary.format),
    turns: ({ summary }) => count(summary.figures.turns),
    requests: ({ tally }) => count(tally.requests),
    input: ({ tally }) => showFigure(inputFigure(tally)),
  };

  const { sort, sorted } = $derived(view);
  const pages = $derived(Math.ceil(sorted.length / PAGE));
  const page = $derived(Math.max(0, Math.min(view.page, pages - 1)));
  const rows = $derived(sorted.slice(page * PAGE, (page + 1) * PAGE));
  const noticed = $derived(view.overview.rows.filter(({ summary }) => summary.notices.length).length);
  /** A narrow screen has room for one figure, and gives the start under the session's name. */
  const isMinor = (column: Column) => column !== (sort.column === 'start' ? 'cost' : sort.column);

  function sortBy(column: Column) {
    const isRising = column === sort.column ? !sort.isRising : column === 'agent';
    [view.sort, view.page] = [{ column, isRising }, 0];
  }

  function turnTo(wanted: number) {
    if (Number.isInteger(wanted)) view.page = Math.max(0, Math.min(wanted, pages - 1));
  }
</script>

<div class="row spread tools">
  <h3>{t.title}</h3>
  <div class="row sorter">
    <label>
      {t.sortBy}
      <select class="field" bind:value={() => sort.column, sortBy}>
        {#each COLUMNS as column (column)}<option value={column}>{names[column]}</option>{/each}
      </select>
    </label>
    <button type="button" class="button small" onclick={() => sortBy(sort.column)}>
      <Icon name={sort.isRising ? 'up' : 'down'} label={t.reverse} />
    </button>
  </div>
  {#if pages > 1}
    <div class="row">
      {#snippet step(name: 'back' | 'next', label: string, to: number)}
        <button type="button" class="button small" aria-disabled={to < 0 || to >= pages} onclick={() => turnTo(to)}>
          <Icon {name} {label} />
        </button>
      {/snippet}
      {@render step('back', t.previous, page - 1)}
      <input
        class="field"
        type="number"
        min="1"
        max={pages}
        aria-label={t.page}
        value={page + 1}
        onchange={({ currentTarget }) => {
          turnTo(currentTarget.valueAsNumber - 1);
          currentTarget.valueAsNumber = page + 1;
        }}
      />
      {@render step('next', t.next, page + 1)}
      <span class="muted" aria-live={canOpen ? 'polite' : 'off'}>
        {t.showing(page * PAGE + 1, page * PAGE + rows.length, sorted.length)}
      </span>
    </div>
  {/if}
</div>
<div class="card table-scroll">
  <table class="data-table" aria-label={t.title}>
    <thead>
      <tr>
        <th scope="col">{names.session}</th>
        {#each COLUMNS as column (column)}
          {const order = $derived(orderOf(sort.column === column, sort.isRising))}
          <th scope="col" class={{ minor: isMinor(column) }} aria-sort={order}>
            <SortButton name={names[column]} {order} onclick={() => sortBy(column)} />
          </th>
        {/each}
        <th scope="col" class="tick">{names.compare}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.summary.key)}
        {const { key, title, project, notices } = $derived(row.summary)}
        {const name = $derived(t.session(row.number))}
        <tr class={{ ticked: view.ticked.includes(key) }}>
          <th scope="row">
            <button
              type="button"
              class="open"
              data-exit={key}
              aria-disabled={!canOpen}
              onclick={({ currentTarget }) => canOpen && onopen([key], currentTarget)}
            >
              {(showsNames && title) || name}
            </button>
            {#if notices.length}<span class="notice" role="img" aria-label={t.hasNotice} title={t.hasNotice}>
                !
              </span>{/if}
            <small class="muted started">{TEXTS.start(row)}</small>
            {#if showsNames && project}<small class="muted">{folderName(project)}</small>{/if}
            {#if isPartial(row)}<small class="muted">{t.partial}</small>{/if}
          </th>
          {#each COLUMNS as column (column)}
            <td class={{ minor: isMinor(column) }}>
              {#if column === 'cost'}<CostCell tally={row.tally} />{:else}{TEXTS[column](row)}{/if}
            </td>
          {/each}
          <td class="tick">
            <label>
              <input
                type="checkbox"
                aria-label={t.tick(name)}
                checked={view.ticked.includes(key)}
                onchange={() => view.tick(key)}
              />
            </label>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if noticed}<p class="muted smaller">{t.noticed(noticed)}</p>{/if}

<style>
  .tools .row {
    gap: 0.4em;
  }
  .started,
  .sorter {
    display: none;
  }
  [type='number'] {
    width: 4.6em;
    text-align: center;
  }
  .data-table tbody th {
    max-width: 26em;
    font-weight: 400;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .data-table tbody tr:last-child > * {
    border: 0;
  }
  .ticked {
    background: var(--accent-wash);
  }
  .open {
    padding: 0.15em 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 0.18em;
  }
  .open[aria-disabled='true'] {
    color: var(--muted);
    text-decoration: none;
    cursor: default;
  }
  small {
    display: block;
  }
  .notice {
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--mark-wash);
  }
  .data-table .tick {
    width: 1%;
    padding-block: 0;
    text-align: center;
  }
  .tick label {
    display: block;
    padding-block: 0.4em;
  }
  @media (max-width: 56rem) {
    .data-table {
      font-size: 0.93em;
    }
    .data-table :is(th, td) {
      padding-inline: 0.4em;
    }
    .data-table td {
      white-space: normal;
    }
    thead .tick {
      font-size: 0.85em;
    }
  }
  @media (max-width: 44rem) {
    .sorter {
      display: flex;
    }
    .started {
      display: block;
    }
    .minor {
      display: none;
    }
    .open {
      min-height: 2rem;
    }
  }
</style>
