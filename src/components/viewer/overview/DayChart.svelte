<script lang="ts">
  import type { Group } from '#analysis/overview/overview.ts';
  import { costFigure, inputFigure, type Tally } from '#analysis/overview/tally.ts';
  import { timelineOf } from '#analysis/overview/timeline.ts';
  import { ticksTo } from '#analysis/requests/ticks.ts';
  import { compact, dollars } from '#i18n/format.ts';
  import { getLocale } from '#i18n/words.ts';
  import { showFigure } from '../common/show-figure.ts';
  import { periodName } from './labels.ts';
  import { overviewWords } from './words/index.ts';

  const { days, inDollars }: { days: readonly Group[]; inDollars: boolean } = $props();

  const locale = getLocale();
  const t = overviewWords();
  const { unit, places, bars } = $derived(timelineOf(days));
  const valueOf = (tally: Tally) => (inDollars ? tally.dollars : tally.input);
  const textOf = (tally: Tally) =>
    inDollars
      ? showFigure(costFigure(tally), dollars, tally.unpriced ? t.noPrice : '–')
      : showFigure(inputFigure(tally));
  const highest = $derived(bars.toSorted((a, b) => valueOf(b.tally) - valueOf(a.tally))[0]);
  const most = $derived((highest && valueOf(highest.tally)) || 0);
  const up = (value: number) => `${(value / (most || 1)) * 100}%`;
  let pointed = $state<string>();
  const read = $derived(bars.find(({ name }) => name === pointed));

  /** The nearest bar, since one can be thinner than a finger. */
  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = (place: number) => Math.abs(place + 0.5 - ((clientX - left) / width) * places);
    pointed = bars.toSorted((a, b) => away(a.place) - away(b.place))[0]?.name;
  }
</script>

{#if highest}
  <!-- The table beside it gives the same to a keyboard and a screen reader. -->
  <div class="chart" aria-hidden="true" style:--places={places}>
    <div
      class="plot"
      role="presentation"
      onpointerdown={point}
      onpointermove={point}
      onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = undefined)}
    >
      {#each ticksTo(most) as tick (tick)}
        <div class="tick" style:bottom={up(tick)}>
          <span>{inDollars && tick ? 'US$' : ''}{compact(tick)}</span>
        </div>
      {/each}
      {#each bars as { name, place, tally } (name)}
        <div
          class={['bar', { dimmed: read && name !== pointed }]}
          style:--place={place}
          style:height={up(valueOf(tally))}
        >
          {#if inDollars && tally.unpriced}<span>?</span>{/if}
        </div>
      {/each}
    </div>
    <div class="ends">
      {#each new Set([bars[0], bars.at(-1)]) as bar (bar?.name)}<span>
          {bar && periodName(locale, bar.name)}
        </span>{/each}
    </div>
  </div>
  <p class="readout smaller">
    {#if read}
      <b>{periodName(locale, read.name)}</b>
      {textOf(read.tally)}
      {#if inDollars && read.tally.priced && read.tally.unpriced}{t.unpriced(read.tally.unpriced)}{/if}
    {:else}
      {t.breakdown.periods[unit]}
      {#if most}{t.breakdown.highest(periodName(locale, highest.name), textOf(highest.tally))}{/if}
      {#if inDollars && bars.some(({ tally }) => tally.unpriced)}{t.breakdown.hasUnpriced}{/if}
    {/if}
  </p>
{:else}
  <p class="muted">{t.breakdown.noDates}</p>
{/if}

<style>
  .chart {
    padding: 1.1em 0 0 4em;
    color: var(--muted);
  }
  span {
    font-size: 0.86em;
    white-space: nowrap;
  }
  .plot {
    position: relative;
    height: 10.5em;
    touch-action: pan-y;
  }
  .tick,
  .bar,
  .plot span {
    position: absolute;
  }
  .tick {
    inset-inline: 0;
    border-top: 1px solid var(--rule);
  }
  .tick span {
    right: calc(100% + 0.5em);
    translate: 0 -50%;
  }
  .bar {
    bottom: 0;
    left: calc((var(--place) + 0.5) / var(--places) * 100%);
    width: clamp(1px, 76% / var(--places), 3em);
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
    translate: -50%;
  }
  .bar span {
    bottom: 100%;
    left: 50%;
    translate: -50%;
  }
  .dimmed {
    opacity: 0.45;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 0.2em;
  }
  .ends :only-child {
    margin-inline: auto;
  }
  @media (max-width: 40rem) {
    .readout {
      min-height: 2lh;
    }
  }
</style>
