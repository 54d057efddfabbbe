<script lang="ts">
  import { count, dateAndTime } from '#i18n/format.ts';
  import { languages } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import type { Listed } from '#machines/viewer.ts';
  import { formatName, LOG_FORMATS } from '#session/formats.ts';
  import { logText } from './common/log-text.svelte.ts';
  import { showFigure } from './common/show-figure.ts';
  import { viewerWords } from './words/index.ts';

  interface Props {
    summaries: readonly Listed[];
    onchoose: (key: number) => void;
  }

  const { summaries, onchoose }: Props = $props();

  interface Column {
    readonly name: string;
    readonly key: (summary: Listed) => number;
    readonly text?: (summary: Listed) => string;
  }

  const PAGE = 50;
  const locale = getLocale();
  const t = viewerWords().viewer;
  const names = viewerWords().figures;
  const columns: Column[] = [
    {
      name: t.columns.start,
      key: ({ startMs }) => startMs ?? -1,
      text: ({ startMs }) => (startMs ? dateAndTime(languages[locale].tag, startMs) : '–'),
    },
    {
      name: t.columns.format,
      key: ({ format }) => Object.keys(LOG_FORMATS).indexOf(format),
      text: ({ format }) => formatName(format),
    },
    { name: names.turns, key: ({ figures }) => figures.turns },
    { name: names.requests, key: ({ figures }) => figures.requests },
    {
      name: names.totalSent,
      key: ({ figures }) => figures.totalSent.value ?? -1,
      text: ({ figures }) => showFigure(figures.totalSent, count, names.bases['not-reported']),
    },
  ];

  let sort = $state({ column: 0, isRising: false });
  let pages = $state(1);
  const showsTitles = logText().reveal(false);
  const sorted = $derived.by(() => {
    const key = columns[sort.column]?.key ?? (() => 0);
    return [...summaries.entries()].sort(([, a], [, b]) => (key(a) - key(b)) * (sort.isRising ? 1 : -1));
  });
</script>

<div class="flow">
  <div class="row spread">
    <h2>{t.sessions(summaries.length)}</h2>
    <label>
      <input type="checkbox" bind:checked={showsTitles.current} />
      {t.showTitles}
    </label>
  </div>
  <div class="card table-scroll">
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">{t.columns.session}</th>
          {#each columns as { name }, column (name)}
            {const isSorted = $derived(sort.column === column)}
            <th scope="col" aria-sort={isSorted ? (sort.isRising ? 'ascending' : 'descending') : undefined}>
              <button
                type="button"
                class="button small quiet"
                onclick={() => (sort = { column, isRising: isSorted && !sort.isRising })}
              >
                {name}<span aria-hidden="true">{isSorted ? (sort.isRising ? '↑' : '↓') : '↕'}</span>
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sorted.slice(0, pages * PAGE) as [index, summary] (index)}
          <tr>
            <th scope="row">
              <button type="button" class="button small" onclick={() => onchoose(summary.key)}>
                <span class="clip">{(showsTitles.current && summary.title) || t.session(index + 1)}</span>
              </button>
              {#if summary.notices.length}<span class="notice" role="img" aria-label={t.hasNotice} title={t.hasNotice}>
                  !
                </span>{/if}
            </th>
            {#each columns as { name, key, text } (name)}<td>{text?.(summary) ?? count(key(summary))}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if summaries.length > pages * PAGE}<button type="button" class="button" onclick={() => pages++}>
      {t.showMore}
    </button>{/if}
</div>

<style>
  .clip {
    max-width: min(28em, 50vw);
  }
  thead button {
    padding-inline: 0;
    font-weight: 600;
  }
  .notice {
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--mark-wash);
  }
</style>
