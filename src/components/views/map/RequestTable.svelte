<script lang="ts">
  import { requestDollars } from '#analysis/cost/cost.ts';
  import type { Pricing } from '#analysis/cost/prices.ts';
  import { newTokensOf, type Range } from '#analysis/requests/request-map.ts';
  import { count, dollars } from '#i18n/format.ts';
  import { at, groupBy, sum } from '#session/lookup.ts';
  import { turnNumbers } from '#session/turns.ts';
  import type { Request, Session } from '#session/types.ts';
  import { isEstimated } from '#session/usage.ts';
  import { inputText } from './input-text.ts';
  import { mapWords } from './words/index.ts';

  interface Props {
    session: Session;
    /** The requests to list, `size` on a page. Each turn's heading gives the figures of the whole turn. */
    range: Range;
    size: number;
    pricing: Pricing;
    label: string;
    /** How many requests have been sent, while a run is being played. */
    sent?: number;
    current?: number;
    /** Leaves out the cache, the output and the cost. */
    sizesOnly?: boolean;
  }

  const { session, range, size, pricing, label, sent, current = -1, sizesOnly }: Props = $props();

  const t = { ...mapWords().map, ...mapWords().table };
  const columns = $derived(
    sizesOnly ? [t.columns.request, t.columns.input, t.columns.fresh] : Object.values(t.columns),
  );
  const all = $derived(session.threads[0].requests);
  // Turns to the page of the selected request, until the student turns it.
  let first = $derived(
    current < range.from || current >= range.until ? range.from : current - ((current - range.from) % size),
  );
  const end = $derived(Math.min(range.until, first + size));
  const requests = $derived(Array.from({ length: end - first }, (_, offset) => first + offset));
  const newTokens = $derived(newTokensOf(session));
  const numbers = $derived(turnNumbers(session));
  const turns = $derived([...groupBy(requests, (request) => at(all, request).turn ?? 0)]);
  const sign = $derived(session.usageBasis === 'estimated' ? '≈' : '');
  const known = (tokens: number | undefined) => (tokens === undefined ? t.notReported : sign + count(tokens));

  /** Scrolls the table to the current row, and leaves the page where it is. */
  function scrollToCurrent(frame: HTMLElement) {
    void [current, requests];
    const row = frame.querySelector('.current')?.getBoundingClientRect();
    const { top, bottom, height } = frame.getBoundingClientRect();
    if (row && (row.top < top || row.bottom > bottom)) frame.scrollTop += row.top - top - height / 2;
  }

  function requestsIn(turn: number) {
    const { from, until } = at(session.turns, turn);
    return all.slice(from, Math.min(until, sent ?? until));
  }

  function costText(some: readonly Request[]): string {
    const cost = sum(some, (request) => requestDollars(session, request, pricing) ?? NaN);
    return Number.isNaN(cost) ? t.noPrice : `≈${dollars(cost)}`;
  }

  function turnInput(turn: number): string {
    const { from } = at(session.turns, turn);
    const some = requestsIn(turn);
    const isEstimate = some.some((_, offset) => isEstimated(session, from + offset));
    return (isEstimate ? '≈' : '') + count(sum(some, (request) => request.inputTokens));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class="table-scroll" role="region" aria-label={label} tabindex="0" {@attach scrollToCurrent}>
  <table class="data-table">
    <thead>
      <tr>
        {#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    {#each turns as [turn, indexes] (turn)}
      {const number = $derived(numbers[turn])}
      {const whole = $derived(requestsIn(turn))}
      <tbody>
        {#if !sizesOnly}<tr class="turn">
            <th scope="rowgroup">{number === undefined ? t.automatic : t.turn(number)}</th>
            <td>{turnInput(turn)}</td>
            <td colspan="3" class="muted whole">
              {indexes.length < whole.length ? t.wholeTurn(whole.length) : ''}
            </td>
            <td>{costText(whole)}</td>
          </tr>{/if}
        {#each indexes as index (index)}
          {const request = $derived(at(all, index))}
          <tr class={{ current: index === current }}>
            <th scope="row">{count(index + 1)}</th>
            <td>{inputText(session, index)}</td>
            <td>≈{count(at(newTokens, index))}</td>
            {#if !sizesOnly}
              <td>{known(request.usage?.cacheRead)}</td>
              <td>{request.usage?.outputIsLowerBound ? '≥' : ''}{known(request.usage?.output)}</td>
              <td>{costText([request])}</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</div>
{#if range.until - range.from > size}
  <div class="row">
    <button type="button" class="button small" disabled={first === range.from} onclick={() => (first -= size)}>
      {t.previous}
    </button>
    <button type="button" class="button small" disabled={end === range.until} onclick={() => (first += size)}>
      {t.following}
    </button>
    <span class="muted">{t.showing(first + 1, end, all.length)}</span>
  </div>
{/if}

<style>
  .table-scroll {
    max-height: 34em;
  }
  .row {
    margin-top: 0.5em;
  }
  .turn {
    background: var(--sunken);
    font-weight: 700;
  }
  .data-table .whole {
    font-weight: 400;
    text-align: start;
  }
  .current {
    background: var(--accent-wash);
  }
  tbody :is(th, td) {
    padding-block: 0.15em;
  }
  [scope='row'] {
    font-weight: 400;
  }
</style>
