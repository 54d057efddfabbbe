<script lang="ts" module>
  export { paybackLogic as logic } from './payback-machine.ts';
</script>

<script lang="ts">
  import { COPIES } from '#components/course/copies.ts';
  import type { ViewProps } from '#components/course/view.ts';
  import { courseWords } from '#components/course/words/index.ts';
  import Segmented from '#components/ui/Segmented.svelte';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import { count, dollars } from '#i18n/format.ts';
  import { at } from '#session/lookup.ts';
  import { CACHES, type paybackLogic } from './payback-machine.ts';
  import { billsOf, CASES, MOST_REQUESTS, withoutCache } from './payback.ts';
  import PaybackPlot from './PaybackPlot.svelte';
  import { words } from './words/index.ts';

  const { cases, price, date, snapshot, send }: ViewProps<typeof paybackLogic> = $props();

  const t = words().payback;
  const { history, cache, further } = $derived(snapshot.context.values);
  const sizes = $derived(cases[history]);
  const bills = $derived(billsOf(sizes, cache === 'on' ? price : withoutCache(price)));

  const status = $derived.by(() => {
    if (!further) return t.start;
    const { extra, payback = Infinity } = bills.compact;
    const difference = at(extra, further) * COPIES;
    return further < payback ? t.behind(further, difference, COPIES) : t.ahead(payback, -difference, COPIES);
  });

  const set = (values: Partial<typeof snapshot.context.values>) => send({ type: 'set', values });
</script>

<WidgetFrame
  task={t.task}
  note="{t.sizes(sizes.history, sizes.summary)} {courseWords().lesson.prices(price.model, date)}"
  {status}
  onreset={() => send({ type: 'visit', place: '' })}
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
        <thead><tr><td></td><th>{t.nextRequest}</th><th>{t.cost(COPIES)}</th></tr></thead>
        <tbody>
          {#each Object.values(bills) as { way, nextTokens, dollars: totals } (way)}
            {const total = $derived(at(totals, further) * COPIES)}
            {const tokens = $derived(at(nextTokens, further))}
            <tr>
              <th scope="row">{t.ways[way]}</th>
              <td data-metric="{way}-tokens" data-value={tokens}>{count(tokens)}</td>
              <td data-metric="{way}-cost" data-value={total}>{dollars(total)}</td>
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
    text-align: center;
  }
  input {
    width: 100%;
    height: 2.2em;
    margin: 0;
  }
  table {
    table-layout: fixed;
  }
  thead th {
    font-size: 0.85em;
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
    td:first-child {
      width: 5.5em;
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
