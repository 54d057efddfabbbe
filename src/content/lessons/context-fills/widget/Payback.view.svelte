<script lang="ts">
  import { untrack } from 'svelte';
  import { courseOf, extraOver, paysBackAfter, WAYS, withoutCache, type Sizes } from './payback.ts';
  import type { Price } from '../../../../analysis/cost/prices.ts';
  import { count, dollars } from '../../../../i18n/format.ts';
  import { courseWords } from '../../../../components/course/words/index.ts';
  import { words } from './words/index.ts';
  import { at } from '../../../../session/lookup.ts';
  import { choiceInUrl, oneOf, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import Segmented from '../../../../components/ui/Segmented.svelte';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import { COPIES } from '../../../../components/course/copies.ts';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import { stepThrough } from '../../../../components/ui/widget/steps.ts';
  import { CASES, MOST_REQUESTS, type Case } from './cases.ts';
  import PaybackPlot from './PaybackPlot.svelte';

  const props: { cases: Record<Case, Sizes>; price: Price; date: string } = $props();
  const { cases, price, date } = untrack(() => props);

  const CACHES = ['on', 'off'] as const;
  type Cache = (typeof CACHES)[number];
  const t = words().payback;
  const length = choiceInUrl<Case>('history', 'trip', oneOf(CASES));
  const cache = choiceInUrl<Cache>('cache', 'on', oneOf(CACHES));
  const further = choiceInUrl('further', 0, wholeNumber(0, MOST_REQUESTS));

  function compare(name: Case, caching: Cache) {
    const charged = caching === 'on' ? price : withoutCache(price);
    const courses = WAYS.map((way) => ({ way, ...courseOf(way, cases[name], charged, MOST_REQUESTS) }));
    return courses.map((course) => {
      const extra = extraOver(at(courses, 0), course);
      return { ...course, extra, payback: paysBackAfter(extra) };
    });
  }

  const courses = $derived(compare(length.current, cache.current));
  const sizes = $derived(cases[length.current]);
  const status = $derived.by(() => {
    if (!further.current) return t.start;
    const { extra, payback = Infinity } = at(courses, 1);
    const difference = at(extra, further.current) * COPIES;
    return further.current < payback
      ? t.behind(further.current, difference, COPIES)
      : t.ahead(payback, -difference, COPIES);
  });

  const demonstration: [Case, Cache, number][] = [
    ['trip', 'on', 0],
    ['trip', 'on', 1],
    ['trip', 'on', at(compare('trip', 'on'), 1).payback ?? 2],
    ['trip', 'on', MOST_REQUESTS],
    ['day', 'on', MOST_REQUESTS],
    ['trip', 'off', MOST_REQUESTS],
  ];

  function show(step: number) {
    [length.current, cache.current, further.current] = at(demonstration, step);
  }

  function onbeat(direction: Direction) {
    const current = demonstration.findLastIndex(
      ([name, caching, requests]) =>
        name === length.current && caching === cache.current && requests <= further.current,
    );
    return stepThrough(demonstration.length, Math.max(0, current), direction, show);
  }
</script>

<WidgetFrame
  task={t.task}
  note="{t.sizes(sizes.history, sizes.summary)} {courseWords().lesson.prices(price.model, date)}"
  status=""
  onreset={() => show(0)}
>
  <div class="sides">
    <div>
      <PaybackPlot {courses} shown={further.current} />
      <label>
        <input type="range" max={MOST_REQUESTS} bind:value={further.current} aria-label={t.further} />
        <span>{t.further} <b>{further.current}</b></span>
      </label>
    </div>
    <div class="side">
      <table class="data-table">
        <thead><tr><td></td><th>{t.nextRequest}</th><th>{t.cost(COPIES)}</th></tr></thead>
        <tbody>
          {#each courses as { way, nextTokens, dollars: totals } (way)}
            {const total = $derived(at(totals, further.current) * COPIES)}
            {const tokens = $derived(at(nextTokens, further.current))}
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
        value={length.current}
        onchange={(value) => (length.current = value)}
      />
      <Segmented
        label={t.cache}
        options={CACHES.map((value) => ({ value, label: t.caches[value] }))}
        value={cache.current}
        onchange={(value) => (cache.current = value)}
      />
    </div>
  </div>
  <Status text={status} />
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
    }
  }
</style>
