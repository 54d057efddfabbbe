<!-- A drop of several sessions: their totals, and the list to open one from. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import type { ViewerContext } from '#machines/viewer.ts';
  import { logText } from '../common/log-text.svelte.ts';
  import '../common/viewer.css';
  import Breakdown from './Breakdown.svelte';
  import DateFilter from './DateFilter.svelte';
  import { periodName } from './labels.ts';
  import type { ListView } from './list-view.svelte.ts';
  import ListBar from './ListBar.svelte';
  import SessionList from './SessionList.svelte';
  import TopCauses from './TopCauses.svelte';
  import Totals from './Totals.svelte';
  import { overviewWords } from './words/index.ts';

  interface Props {
    view: ListView;
    /** Otherwise the list comes first, for a reader who is here to pick a session. */
    leadsWithTotals: boolean;
    /** False while the logs are being read. */
    isFinal: boolean;
    opening: readonly number[];
    setback: ViewerContext<unknown>['setback'];
    onchoose: (keys: readonly number[]) => void;
    oncancel: () => void;
    /** Called instead of putting the focus back, when the list is shown for the first time. */
    onfirst: () => void;
  }

  const { view, leadsWithTotals, isFinal, opening, setback, onchoose, oncancel, onfirst }: Props = $props();

  const locale = getLocale();
  const t = overviewWords();
  const names = logText().reveal(false);
  const canOpen = $derived(isFinal && !opening.length);
  const { range, extent, overview } = $derived(view);
  let root: HTMLElement;

  onMount(() => {
    if (!view.returnTo(root)) onfirst();
  });

  function onopen(keys: readonly number[], control: HTMLElement) {
    view.leaveBy(control, root);
    onchoose(keys);
  }
</script>

{#snippet totals()}
  <Totals {view} {isFinal} />
  <div class="charts">
    <Breakdown {view} showsNames={names.current} />
    <TopCauses {view} {canOpen} {onopen} />
  </div>
{/snippet}

<div class="flow overview" aria-busy={!isFinal} bind:this={root}>
  <div class="row spread">
    <DateFilter {view} />
    <label><input type="checkbox" bind:checked={names.current} /> {t.showNames}</label>
  </div>
  <div role="status">
    {#if !overview.rows.length}
      <p class="card padded">
        {range.since && range.until && range.since > range.until ? t.dates.backwards : t.dates.nothing}
        {#if extent.since && extent.until}
          {t.dates.extent(periodName(locale, extent.since), periodName(locale, extent.until))}
        {/if}
      </p>
    {/if}
  </div>
  {#if overview.rows.length}
    {#if leadsWithTotals}{@render totals()}{/if}
    <section class="flow" aria-label={t.list.title}>
      <SessionList {view} showsNames={names.current} {canOpen} {onopen} />
      <ListBar {view} {opening} {setback} {canOpen} {onopen} {oncancel} />
    </section>
    {#if !leadsWithTotals}{@render totals()}{/if}
  {/if}
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
  }
  .overview :global(h3) {
    font-size: 1.05em;
  }
  section {
    --flow: 0.5em;
  }
  .overview > :global(section) {
    margin-top: 1em;
  }
  @media (min-width: 60rem) {
    .charts {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
