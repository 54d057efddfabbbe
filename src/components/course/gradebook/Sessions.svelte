<script lang="ts">
  import { count } from '#i18n/format.ts';
  import type { ClassSession } from '#marking/class/sessions.ts';
  import { largestRequestOf, mapOf } from '#marking/shared-session.ts';
  import { formatName } from '#session/formats.ts';
  import Paged from '../../ui/Paged.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { showFigure } from '../../viewer/common/show-figure.ts';
  import Legend from '../../views/Legend.svelte';
  import { hasBlocks, turnsOf } from './figures.ts';
  import type { Names } from './names.ts';
  import SessionPlot from './SessionPlot.svelte';
  import SmallMap from './SmallMap.svelte';
  import { gradebookWords } from './words/index.ts';

  const { sessions, names }: { sessions: readonly ClassSession[]; names: Names } = $props();

  const MAPS = 9;
  /** Past this many times the middle session, the largest would press the others flat on an even scale. */
  const LOPSIDED = 20;
  const { sessions: t, more } = gradebookWords();
  const plotted = $derived(sessions.filter(({ session }) => session.totalSent.value !== undefined));
  const sentAt = (index: number) => plotted[index]?.session.totalSent.value ?? 0;
  let scale = $derived(sentAt(0) > LOPSIDED * sentAt(plotted.length >> 1) ? 'log' : 'even');
  let selected = $state.raw<ClassSession>();
  let showsTable = $state(false);
  const frame = $derived({
    tokens: sessions.reduce((most, { session }) => Math.max(most, largestRequestOf(session)), 1),
    requests: sessions.reduce((most, { session }) => Math.max(most, session.requests), 1),
  });

  const ownersOf = ({ owners }: ClassSession) =>
    owners.map((owner) => ('path' in owner ? (names.paths([owner])[0] ?? t.anExport) : names.of(owner)));

  /** A dot that is pressed brings its map into view. */
  const withSelected = (shown: readonly ClassSession[]) =>
    selected && sessions.includes(selected) && !shown.includes(selected) ? [selected, ...shown] : shown;
</script>

{#snippet maps(page: readonly ClassSession[])}
  {const shown = $derived(withSelected(page))}
  <ul class="plain">
    {#each shown as each (each)}
      {const [owner = '', ...others] = $derived(ownersOf(each))}
      <li>
        <button type="button" class="card" aria-pressed={each === selected} onclick={() => (selected = each)}>
          <SmallMap session={each.session} {frame} />
          <b class="clip">{others.length ? t.andOthers(owner, others.length) : owner}</b>
          <span class="muted">{t.figures(turnsOf(each.session), showFigure(each.session.totalSent))}</span>
        </button>
      </li>
    {/each}
  </ul>
  <Legend
    blocks={shown
      .slice(0, MAPS)
      .flatMap(({ session }) => (hasBlocks(session) ? mapOf(session).flatMap(({ blocks }) => blocks) : []))}
  >
    {#if shown.some(({ session }) => !hasBlocks(session))}<li><span class="swatch"></span>{t.sizesOnly}</li>{/if}
  </Legend>
{/snippet}

{#if sessions.length}
  <div class="halves">
    <section class="card padded flow plot">
      <div class="row spread">
        <h2>{t.plot}</h2>
        <span class="smaller">
          <Segmented
            label={t.scale}
            options={[
              { value: 'even', label: t.even },
              { value: 'log', label: t.log },
            ]}
            value={scale}
            onchange={(value) => (scale = value)}
          />
        </span>
      </div>
      <SessionPlot sessions={plotted} isLog={scale === 'log'} {selected} onselect={(each) => (selected = each)} />
      <p class="muted note">
        {t.dots}
        {#if plotted.length < sessions.length}{t.unplotted}{/if}
      </p>
    </section>
    <section class="flow maps">
      <h2>{t.maps} <small class="muted">{t.frame(frame.tokens, frame.requests)}</small></h2>
      <Paged items={sessions} size={MAPS} {more} page={maps} />
    </section>
  </div>
  <details bind:open={showsTable}>
    <summary>{t.asTable}</summary>
    {#if showsTable}
      <Paged items={sessions} size={60} {more}>
        {#snippet page(shown)}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
          <div class="table-scroll" role="group" aria-label={t.asTable} tabindex="0">
            <table class="data-table plain-labels">
              <thead>
                <tr>
                  {#each [t.whose, t.tool, t.turns, t.requests, t.sent] as name (name)}<th scope="col">
                      {name}
                    </th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each shown as each (each)}
                  {const { session } = $derived(each)}
                  <tr>
                    <th scope="row">{t.list(ownersOf(each))}</th>
                    <td>{session.format ? formatName(session.format) : '–'}</td>
                    <td data-metric="turns" data-value={session.turns}>{turnsOf(session)}</td>
                    <td data-metric="requests" data-value={session.requests}>{count(session.requests)}</td>
                    <td data-metric="total-sent" data-value={session.totalSent.value}>
                      {showFigure(session.totalSent)}
                    </td>
                  </tr>
                {/each}
              </tbody>
            </table>
          </div>
        {/snippet}
      </Paged>
    {/if}
  </details>
{:else}
  <p class="muted">{t.none}</p>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 1em;
    align-items: start;
  }
  section {
    --flow: 0.4em;
  }
  h2 {
    font: 700 1em/1.35 var(--sans);
  }
  h2:lang(zh) {
    word-break: normal;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .note,
  .maps > :global(.legend) {
    font-size: 0.8em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    gap: 0.4em;
  }
  ul button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.45em;
    font-size: 0.8em;
    line-height: 1.35;
    text-align: start;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .swatch {
    --band: var(--ink);
  }
  @media (min-width: 60rem) {
    .plot {
      position: sticky;
      top: 0.5em;
    }
  }
</style>
