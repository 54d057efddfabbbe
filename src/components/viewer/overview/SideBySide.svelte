<!-- Two sessions: their figures, causes and request maps, each on one scale. -->
<script lang="ts">
  import type { CauseKind } from '#analysis/cost/causes/charges.ts';
  import { NOT_REPORTED, type Figure } from '#analysis/figures.ts';
  import { isBounded } from '#analysis/overview/days.ts';
  import { summaryOf, type Summary } from '#analysis/overview/summary.ts';
  import { causeFigure, outputFigure, rankedCauses, sumOf } from '#analysis/overview/tally.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import { count, dollars, factor, percent } from '#i18n/format.ts';
  import { noticeText } from '#i18n/logs/sentences.ts';
  import { logWords } from '#i18n/logs/words/index.ts';
  import { getLocale } from '#i18n/words.ts';
  import type { Opened } from '#machines/viewer.ts';
  import { formatName } from '#session/formats.ts';
  import { at, sum } from '#session/lookup.ts';
  import Bar from '../common/Bar.svelte';
  import { logText } from '../common/log-text.svelte.ts';
  import { showFigure } from '../common/show-figure.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import { viewerWords } from '../words/index.ts';
  import CostCell from './CostCell.svelte';
  import { folderName, startName } from './labels.ts';
  import type { ListView } from './list-view.svelte.ts';
  import PairedMaps from './PairedMaps.svelte';
  import { overviewWords } from './words/index.ts';

  interface Props {
    view: ListView;
    keys: readonly number[];
    opened: readonly Opened<unknown>[];
  }

  const { view, keys, opened }: Props = $props();

  const locale = getLocale();
  const t = overviewWords();
  const { figures: figureNames } = viewerWords();
  const { kinds, title: causesTitle } = causeWords();
  const aboutLogs = logWords();
  const names = logText().reveal(false);

  const sides = $derived(
    opened.map(({ session, hasChanged }, side) => {
      const number = view.numberOf(at(keys, side));
      const listed = at(view.summaries, number - 1);
      const { title, project } = listed;
      const summary = hasChanged
        ? summaryOf({ session, content: { title, project, parts: [] } }, chosenPrices.pricing)
        : listed;
      return { name: t.list.session(number), session, summary, tally: sumOf(summary.spend) };
    }),
  );

  interface Line {
    readonly name: string;
    readonly metric: string;
    readonly of: (summary: Summary) => Figure;
    readonly format?: (value: number) => string;
    readonly cause?: CauseKind;
  }

  const counted = (value: number): Figure => ({ basis: 'reported', value });
  const FIGURES: Line[] = [
    { name: t.columns.cost, metric: 'cost', of: ({ cost }) => cost },
    { name: figureNames.turns, metric: 'turns', of: ({ figures }) => counted(figures.turns) },
    { name: figureNames.requests, metric: 'requests', of: ({ figures }) => counted(figures.requests) },
    { name: figureNames.toolCalls, metric: 'tool-calls', of: ({ figures }) => counted(figures.toolCalls) },
    { name: figureNames.totalSent, metric: 'total-sent', of: ({ figures }) => figures.totalSent },
    { name: t.columns.output, metric: 'output', of: ({ spend }) => outputFigure(sumOf(spend)) },
    {
      name: figureNames.resendFactor,
      metric: 'resend-factor',
      of: ({ figures }) => figures.resendFactor,
      format: factor,
    },
    {
      name: figureNames.cacheHitRate,
      metric: 'cache-hit-rate',
      of: ({ figures }) => figures.cacheHitRate,
      format: percent,
    },
  ];
  const causes = $derived(
    rankedCauses(sides.flatMap(({ summary }) => summary.spend)).map(({ kind }): Line => ({
      name: kinds[kind],
      metric: `cause-${kind}`,
      // A cause that was charged nothing can lie within another, as a system prompt does in inherited history.
      of({ cost, spend }) {
        const value = sum(spend, (entry) => entry.causes[kind] ?? 0);
        return value ? causeFigure(kind, value, cost) : NOT_REPORTED;
      },
      cause: kind,
      format: dollars,
    })),
  );
  const mostOf = (lines: readonly Line[]) =>
    Math.max(...lines.flatMap(({ of }) => sides.map(({ summary }) => of(summary).value ?? 0)));
</script>

{#snippet row({ name, metric, of, format = count, cause }: Line, most: number)}
  <tr>
    <th scope="row">{name}</th>
    {#each sides as { summary, tally }, side (side)}
      {const figure = $derived(of(summary))}
      {const unknown = $derived(!cause ? figureNames.bases['not-reported'] : tally.priced ? '–' : t.noPrice)}
      <td data-metric={metric} data-value={figure.value}>
        {#if metric === 'cost'}<CostCell {tally} />{:else}{showFigure(figure, format, unknown)}{/if}
        <Bar value={figure.value ?? 0} {most} {cause} />
      </td>
    {/each}
  </tr>
{/snippet}

<div class="row spread">
  <p class="muted">
    {#if isBounded(view.range)}{t.comparison.whole}{/if}
  </p>
  <label><input type="checkbox" bind:checked={names.current} /> {t.showNames}</label>
</div>
<div class="card padded">
  <table class="data-table plain-labels" aria-label={t.comparison.title}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t.comparison.figure}</span></th>
        {#each sides as { name, summary: { format, startMs, title, project } }, side (side)}
          <th scope="col">
            <b>{name}</b>
            <small>{formatName(format)} · {startName(locale, startMs)}</small>
            {#if names.current}<small>{[title, project && folderName(project)].filter(Boolean).join(' · ')}</small>{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each FIGURES as line (line.metric)}{@render row(line, mostOf([line]))}{/each}
    </tbody>
    {#if causes.length}
      <tbody>
        <tr><th scope="rowgroup" colspan="3"><b>{causesTitle}</b></th></tr>
        {#each causes as line (line.metric)}{@render row(line, mostOf(causes))}{/each}
      </tbody>
    {/if}
  </table>
  {#each sides as { name, session } (name)}
    {#each session.notices as notice (notice)}<p class="muted smaller">
        <b>{name}</b>
        {noticeText(aboutLogs, notice)}
      </p>{/each}
  {/each}
</div>
<PairedMaps {sides} />

<style>
  table {
    table-layout: fixed;
  }
  .data-table :is(td, thead th) {
    text-align: start;
    vertical-align: top;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  thead th:first-child {
    width: min(30%, 17em);
  }
  thead b {
    color: var(--ink);
  }
  small {
    display: block;
    font-weight: 400;
  }
  .data-table [scope='rowgroup'] {
    padding-top: 1em;
  }
  .card p {
    margin-top: 0.5em;
  }
  @media (max-width: 40rem) {
    .card {
      padding-inline: 0.3em;
      font-size: 0.93em;
    }
  }
</style>
