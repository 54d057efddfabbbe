<script lang="ts">
  import { publicToolName } from '#analysis/calls/tool-name.ts';
  import type { Pricing } from '#analysis/cost/prices.ts';
  import { requestRows, toolOf, type RequestRow } from '#analysis/requests/request-rows.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import { count } from '#i18n/format.ts';
  import { at, groupBy } from '#session/lookup.ts';
  import type { MessageId, Session } from '#session/types.ts';
  import SortedList, { type Column } from '../../ui/SortedList.svelte';
  import { inputText } from '../../views/map/input-text.ts';
  import { mapWords } from '../../views/map/words/index.ts';
  import { viewWords } from '../../views/words/index.ts';
  import { logText } from '../common/log-text.svelte.ts';
  import { dollarColumn } from './dollar-column.ts';
  import RequestDetail from './RequestDetail.svelte';
  import { reportWords } from './words/index.ts';

  interface Props {
    session: Session;
    pricing: Pricing;
    current: number | undefined;
    onselect: (request: number) => void;
    onopen: (message: MessageId) => void;
  }

  const { session, pricing, current, onselect, onopen }: Props = $props();

  const t = reportWords().requests;
  const { map, table } = mapWords();
  const { kinds } = viewWords().blocks;
  const { showNames, hideNames } = causeWords();
  const names = logText().reveal(false);
  const hasPrivateNames = $derived(session.calls.some((call) => !publicToolName(call)));
  const rows = $derived(requestRows(session, pricing));
  const dollars = $derived(dollarColumn(rows.map((row) => row.dollars)));
  const sign = $derived(session.usageBasis === 'estimated' ? '≈' : '');

  const nameOf = (message: MessageId) =>
    toolOf(session, message, names.current) ?? kinds[at(session.messages, message).kind];
  function addedBy({ added, isMostlyUnlogged }: RequestRow): string {
    const names = [...groupBy(added, nameOf)].map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name));
    return (isMostlyUnlogged ? [kinds.unlogged, ...names] : names).join(', ');
  }

  /** Room for ≈9,999,999 tokens and for ≈US$0.0000123. */
  const WIDTHS = { turn: '3.2em', fresh: '9ch', cached: '9ch', input: '9ch', dollars: '13.5ch' };

  function figure(name: string, key: 'turn' | 'fresh' | 'cached' | 'dollars', print: (value: number) => string) {
    const text = (row: RequestRow) => (row[key] === undefined ? '–' : print(row[key]));
    return {
      name,
      width: WIDTHS[key],
      value: (row: RequestRow) => row[key],
      text,
    };
  }

  const columns: [Column<RequestRow>, ...Column<RequestRow>[]] = [
    {
      name: table.columns.request,
      width: '4.6em',
      value: ({ request }) => request,
      text: ({ request }) => count(request + 1),
    },
    {
      name: t.added,
      width: 'minmax(6.5em, 1fr)',
      value: (row) => addedBy(row).toLowerCase(),
      text: addedBy,
      isWords: true,
    },
    figure(table.columns.cost, 'dollars', (cost) => `≈${dollars(cost)}`),
    figure(table.columns.fresh, 'fresh', (tokens) => `≈${count(tokens)}`),
    {
      name: table.columns.input,
      width: WIDTHS.input,
      value: ({ input }) => input,
      text: ({ request }) => inputText(session, request),
    },
    figure(table.columns.cached, 'cached', (tokens) => sign + count(tokens)),
    figure(t.turn, 'turn', count),
  ];
</script>

<section class="flow">
  <div class="row spread">
    <h2>{t.title}</h2>
    {#if hasPrivateNames}
      <button type="button" class="button small" onclick={() => (names.current = !names.current)}>
        {names.current ? hideNames : showNames}
      </button>
    {/if}
  </div>
  <div class="halves">
    <SortedList
      label={t.title}
      {rows}
      {columns}
      nameOf={({ request }) => map.request(request + 1)}
      chosen={rows[current ?? -1]}
      onchoose={({ request }) => onselect(request)}
    />
    {#if current === undefined}
      <p class="muted empty">{t.choose}</p>
    {:else}
      <RequestDetail {session} request={current} showsNames={names.current} {onopen} />
    {/if}
  </div>
</section>

<style>
  section {
    --flow: 0.5em;
  }
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em 2em;
  }
  .empty {
    display: grid;
    place-content: center;
    padding: 1.5em;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  @media (min-width: 64rem) {
    .halves {
      grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    }
  }
</style>
