<!-- The totals by day, model, agent or project. -->
<script lang="ts">
  import { UNNAMED } from '#analysis/cost/model-names.ts';
  import { GROUPINGS, groupsOf, type Group } from '#analysis/overview/overview.ts';
  import { inputFigure } from '#analysis/overview/tally.ts';
  import { count } from '#i18n/format.ts';
  import { getLocale } from '#i18n/words.ts';
  import { formatName, type LogFormat } from '#session/formats.ts';
  import Paged from '../../ui/Paged.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Bar from '../common/Bar.svelte';
  import { showFigure } from '../common/show-figure.ts';
  import CostCell from './CostCell.svelte';
  import DayChart from './DayChart.svelte';
  import { periodName } from './labels.ts';
  import type { ListView } from './list-view.svelte.ts';
  import { overviewWords } from './words/index.ts';

  const { view, showsNames }: { view: ListView; showsNames: boolean } = $props();

  const id = $props.id();
  const locale = getLocale();
  const t = overviewWords();
  const unit = $derived(view.unit ?? (view.overview.total.priced ? 'cost' : 'input'));
  const valueOf = ({ tally }: Group) => (unit === 'cost' ? tally.dollars : tally.input);
  const found = $derived(groupsOf(view.overview.rows, view.grouping));
  const groups = $derived(view.grouping === 'day' ? found : found.toSorted((a, b) => valueOf(b) - valueOf(a)));
  const most = $derived(groups.reduce((most, group) => Math.max(most, valueOf(group)), 0));

  const NAMES = {
    day: (day?: string) => (day ? periodName(locale, day) : t.breakdown.noDate),
    model: (model?: string) => (model === UNNAMED ? t.breakdown.noModel : model),
    agent: (format?: string) => formatName(format as LogFormat),
    project: (path?: string) =>
      !path ? t.breakdown.noProject : showsNames ? path : t.project(view.projects.get(path) ?? 0),
  };
</script>

{#snippet table(shown: readonly Group[])}
  <table class="data-table plain-labels" aria-labelledby={id}>
    <thead>
      <tr>
        <th scope="col">{t.columns[view.grouping]}</th>
        <th scope="col">{t.columns.sessions}</th>
        <th scope="col" class="minor">{t.columns.requests}</th>
        <th scope="col" class={{ minor: unit !== 'input' }}>{t.columns.input}</th>
        <th scope="col" class={{ minor: unit !== 'cost' }}>{t.columns.cost}</th>
      </tr>
    </thead>
    <tbody>
      {#each shown as group (group.key)}
        <tr>
          <th scope="row">
            <!-- A long path breaks at its folders. -->
            {#each NAMES[view.grouping](group.key)?.split(/(?<=[/\\])/) as piece, index (index)}{piece}<wbr />{/each}
            <Bar value={valueOf(group)} {most} />
          </th>
          <td>{count(group.sessions)}</td>
          <td class="minor">{count(group.tally.requests)}</td>
          <td class={{ minor: unit !== 'input' }}>{showFigure(inputFigure(group.tally))}</td>
          <td class={{ minor: unit !== 'cost' }}><CostCell tally={group.tally} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<section class="card padded flow" aria-labelledby={id}>
  <div class="row">
    <h3 {id}>{t.breakdown.title}</h3>
    <Segmented
      label={t.breakdown.by}
      options={GROUPINGS.map((value) => ({ value, label: t.columns[value] }))}
      value={view.grouping}
      onchange={(value) => (view.grouping = value)}
    />
    <Segmented
      label={t.breakdown.unit}
      options={[
        { value: 'cost', label: t.columns.cost },
        { value: 'input', label: t.breakdown.tokens },
      ] as const}
      value={unit}
      onchange={(value) => (view.unit = value)}
    />
  </div>
  {#if view.grouping === 'day'}
    <DayChart days={groups} inDollars={unit === 'cost'} />
    <details bind:open={view.showsDays}>
      <summary class="muted smaller">{t.breakdown.table}</summary>
      {#if view.showsDays}<Paged items={groups} size={31} more={t.breakdown.more} page={table} />{/if}
    </details>
  {:else}
    {#key view.grouping}<Paged items={groups} size={6} more={t.breakdown.more} page={table} />{/key}
  {/if}
</section>

<style>
  section {
    --flow: 0.5em;
    container-type: inline-size;
  }
  h3 {
    margin-right: auto;
  }
  tbody th {
    width: 45%;
    overflow-wrap: anywhere;
  }
  summary {
    width: fit-content;
  }
  @container (max-width: 36em) {
    h3 {
      width: 100%;
    }
    .minor {
      display: none;
    }
  }
</style>
