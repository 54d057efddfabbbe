<script lang="ts" module>
  export { paybackLogic as logic } from './payback-machine.ts';
</script>

<script lang="ts">
  import { COPIES } from '#components/course/copies.ts';
  import type { ViewProps } from '#components/course/view.ts';
  import { courseWords } from '#components/course/words/index.ts';
  import Segmented from '#components/ui/Segmented.svelte';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import { dollars } from '#i18n/format.ts';
  import { at } from '#session/lookup.ts';
  import { billsAt, CACHES, type paybackLogic } from './payback-machine.ts';
  import { CASES, MOST_REQUESTS } from './payback.ts';
  import PaybackPlot from './PaybackPlot.svelte';
  import { words } from './words/index.ts';

  const { cases, price, date, snapshot, send, onreset }: ViewProps<typeof paybackLogic> = $props();

  const t = words().payback;
  const { history, cache, further } = $derived(snapshot.context.values);
  const sizes = $derived(cases[history]);
  const bills = $derived(billsAt({ history, cache }, { cases, price }));
  const least = $derived(Math.min(...Object.values(bills).map((bill) => at(bill.dollars, further))));

  const status = $derived.by(() => {
    if (!further) return t.start;
    const { payback = Infinity } = bills.compact;
    return further < payback ? t.behind(further) : t.ahead(payback);
  });

  const set = (values: Partial<typeof snapshot.context.values>) => send({ type: 'set', values });
</script>

<WidgetFrame
  task={t.task}
  note="{t.sizes(sizes.history, sizes.summary)} {courseWords().lesson.prices(price.model, date)}"
  {status}
  {onreset}
>
  <div class="sides">
    <div>
      <PaybackPlot bills={Object.values(bills)} shown={further} />
      <label>
        <input
          type="range"
          max={MOST_REQUESTS}
          value={further}
          oninput={({ currentTarget }) => set({ further: currentTarget.valueAsNumber })}
          aria-label={t.further}
        />
        <span>{t.further} <b>{further}</b></span>
      </label>
    </div>
    <div class="side">
      <table class="data-table">
        <thead><tr><th colspan="2">{t.cost(COPIES)}</th></tr></thead>
        <tbody>
          {#each Object.values(bills) as { way, dollars: totals } (way)}
            {const total = $derived(at(totals, further))}
            <tr>
              <th scope="row">
                <span class="key" data-way={way}></span>{t.ways[way]}
                {#if further && total === least}<b class="cheapest">{t.cheapest}</b>{/if}
              </th>
              <td data-metric="{way}-cost" data-value={total * COPIES}>{dollars(total * COPIES)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <Segmented
        label={t.history}
        options={CASES.map((value) => ({ value, label: t.cases[value] }))}
        value={history}
        onchange={(history) => set({ history })}
      />
      <Segmented
        label={t.cache}
        options={CACHES.map((value) => ({ value, label: t.caches[value] }))}
        value={cache}
        onchange={(cache) => set({ cache })}
      />
    </div>
  </div>
</WidgetFrame>

<style>
  .sides {
    --scale-width: 4.2em;

    display: grid;
    grid-template-columns: minmax(0, 1fr) 22em;
    gap: 0.8em 2em;
  }
  .side {
    display: grid;
    align-content: center;
    gap: 0.8em;
  }
  label {
    display: grid;
    margin-left: var(--scale-width);
    text-align: center;
  }
  input {
    width: 100%;
    height: 2.2em;
    margin: 0;
  }
  .sides :global([data-way='continue']) {
    --line: var(--muted);
  }
  .sides :global([data-way='compact']) {
    --line: var(--kind-summary);
  }
  .sides :global([data-way='restart']) {
    --line: var(--kind-assistant);
    --line-style: dashed;
    stroke-dasharray: 7 5;
  }
  .key {
    display: inline-block;
    width: 1.6em;
    margin-right: 0.4em;
    border-top: 3px var(--line-style, solid) var(--line);
    vertical-align: middle;
  }
  .cheapest {
    color: var(--good);
    font-size: 0.85em;
  }
  thead th {
    white-space: normal;
  }
  @container (max-width: 46em) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.2em;
    }
    .side {
      gap: 0.2em;
    }
    input {
      height: 2.5rem;
    }
    table {
      line-height: 1.2;
    }
    table :is(th, td) {
      padding: 0.12em 0.3em;
      word-break: normal;
    }
  }
</style>
