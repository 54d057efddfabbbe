<script lang="ts">
  import { getLocale } from '#i18n/words.ts';
  import { meanOf, type Cell, type Column } from '#marking/class/columns.ts';
  import type { Student } from '#marking/class/roll.ts';
  import Icon from '../../ui/Icon.svelte';
  import SortButton, { orderOf } from '../../ui/SortButton.svelte';
  import { byName } from './gradebook.ts';
  import JoinStudent from './JoinStudent.svelte';
  import type { Names } from './names.ts';
  import StudentWork from './StudentWork.svelte';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    students: readonly Student[];
    columns: readonly Column[];
    names: Names;
    onjoin: (same: readonly Student[]) => void;
  }

  const { students, columns, names, onjoin }: Props = $props();

  /** A page of the table has about this many cells at most, so that sorting 500 students is as quick as sorting 30. */
  const CELLS = 720;
  const alphabetical = byName(getLocale());
  const t = gradebookWords().table;
  /** `key` is a column's, or else the rows are in the order of their first cell. */
  let order = $state<{ key?: string; sign: 1 | -1 }>({ sign: 1 });
  let openId = $state<string>();
  const open = $derived(students.find(({ id }) => id === openId));

  const rank = ({ marks }: Cell) => (marks ? marks.final * 1000 + (marks.first ?? 0) : 0);
  const rows = $derived.by(() => {
    const { key, sign } = order;
    const listed = names.areShown ? students.toSorted(alphabetical) : students;
    const cells = columns.find((column) => column.key === key)?.cells;
    if (!cells) return sign > 0 ? listed : listed.toReversed();
    const marked = listed.flatMap((student) => cells.get(student) ?? []).sort((a, b) => sign * (rank(a) - rank(b)));
    return [...marked.map(({ student }) => student), ...listed.filter((student) => !cells.has(student))];
  });
  const size = $derived(Math.min(100, Math.max(20, 10 * Math.floor(CELLS / columns.length / 10))));
  /** Another order starts at its top. */
  let from = $derived(rows && 0);
</script>

{#snippet heading(key: string | undefined, name: string, detail?: string)}
  {const shown = $derived(orderOf(order.key === key, order.sign > 0))}
  <th scope="col" aria-sort={shown}>
    <SortButton {name} {detail} order={shown} onclick={() => (order = { key, sign: shown === 'ascending' ? -1 : 1 })} />
  </th>
{/snippet}

{#snippet marks(final: number, first: number | undefined, hasChanged = false)}
  <td class="marked" style:--mark="{final}%">
    <b>{final}</b>
    <small>({first ?? '–'}){hasChanged ? '*' : ''}</small>
  </td>
{/snippet}

<div class="row spread smaller">
  <p class="muted smaller">
    {t.key}
    {#if columns.some(({ cells }) => [...cells.values()].some((cell) => cell.hasChanged))}{t.changed}{/if}
  </p>
  {#if rows.length > size}
    <p class="row">
      <button type="button" class="button small" disabled={from === 0} onclick={() => (from -= size)}>
        <Icon name="back" label={t.earlier} />
      </button>
      <span role="status">{t.range(from + 1, Math.min(rows.length, from + size), rows.length)}</span>
      <button type="button" class="button small" disabled={from + size >= rows.length} onclick={() => (from += size)}>
        <Icon name="next" label={t.later} />
      </button>
    </p>
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class="table-scroll card" role="group" aria-label={t.label} tabindex="0">
  <table class="data-table" style:--columns={columns.length} data-testid="students">
    <thead>
      <tr>
        {@render heading(undefined, t.student)}
        {#each columns as column (column.key)}
          {const { label, title } = $derived(names.paper(column))}
          {@render heading(column.key, label, title)}
        {/each}
      </tr>
      <tr class="mean">
        <th scope="row">{t.mean}</th>
        {#each columns as column (column.key)}
          {const final = $derived(meanOf(column, 'final'))}
          {#if final === undefined}<td></td>{:else}{@render marks(final, meanOf(column, 'first'))}{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      <!-- By position, so that sorting changes the text of rows and builds none. -->
      {#each rows.slice(from, from + size) as student, row (row)}
        <tr>
          <th scope="row">
            <button type="button" class="clip" onclick={() => (openId = student.id)}>{names.of(student)}</button>
          </th>
          {#each columns as { key, taught, cells } (key)}
            {const cell = $derived(cells.get(student))}
            {#if cell?.marks}
              {@render marks(cell.marks.final, cell.marks.first, cell.hasChanged)}
            {:else}
              <td><small>{cell ? (taught ? t.handedIn : t.unmarked) : '–'}</small></td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if open}
  <StudentWork student={open} {columns} {names} onclose={() => (openId = undefined)}>
    {#if names.areShown && students.length > 1}
      <JoinStudent others={rows.filter((each) => each !== open)} {names} onjoin={(other) => onjoin([open, other])} />
    {/if}
  </StudentWork>
{/if}

<style>
  .table-scroll {
    max-height: max(20em, 100dvh - 2em);
  }
  table {
    --name: clamp(7.5em, 18vw, 13em);

    min-width: calc(var(--name) + var(--columns) * 6.6em);
    max-width: calc(var(--name) + var(--columns) * 20em);
    border-collapse: separate;
    border-spacing: 0;
    table-layout: fixed;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--surface);
  }
  table :is(th, td) {
    padding-block: 0.2em;
    text-align: start;
  }
  tr > :first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    width: var(--name);
    background: var(--surface);
  }
  .mean > * {
    border-bottom-color: var(--rule-strong);
  }
  th button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    color: var(--accent);
    font-weight: 400;
    text-decoration: underline;
    text-underline-offset: 0.18em;
  }
  small {
    color: var(--muted);
  }
  .marked {
    --fill: color-mix(in srgb, var(--accent) 20%, transparent);

    background: linear-gradient(90deg, var(--fill) var(--mark), transparent 0) 0.3em 50% / calc(100% - 0.6em) 76%
      no-repeat;
  }
  @media (pointer: coarse) {
    th button {
      min-height: 2.25rem;
    }
  }
</style>
