<script lang="ts">
  import { at } from '#session/lookup.ts';
  import { MOST_REQUESTS, type Bill } from './payback.ts';
  import { words } from './words/index.ts';

  interface Props {
    bills: readonly Bill[];
    /** How many requests to draw. The rest is for the student to find. */
    shown: number;
  }

  const { bills, shown }: Props = $props();

  const t = words().payback;
  const all = $derived(bills.flatMap(({ extra }) => extra));
  const span = $derived(Math.max(...all) - Math.min(...all));
  const x = (request: number) => (request / MOST_REQUESTS) * 100;
  /** In percent from the top, with room for the words above and below. */
  const y = $derived.by(() => {
    const most = Math.max(...all);
    return (dollars: number) => 16 + ((most - dollars) / span) * 70;
  });
  const line = (extra: readonly number[]) => extra.map((dollars, index) => `${x(index)},${y(dollars)}`).join(' ');
</script>

<div aria-hidden="true">
  <p class="row">
    {#each bills as { way } (way)}<span class="key {way}">{t.ways[way]}</span>{/each}
  </p>
  <div class="plot" style:--zero="{y(0)}%">
    <small class="dearer">{t.dearer}</small>
    <small class="cheaper">{t.cheaper}</small>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each bills as { way, extra } (way)}
        <polyline class={way} points={line(way === 'continue' ? extra : extra.slice(0, shown + 1))} />
      {/each}
    </svg>
    {#each bills.toReversed() as { way, extra, payback = Infinity } (way)}
      <span class="dot {way}" style:left="{x(shown)}%" style:top="{y(at(extra, shown))}%"></span>
      {#if payback <= shown}<b class={way} style:left="{x(payback)}%">{payback}</b>{/if}
    {/each}
  </div>
</div>

<style>
  .continue {
    --line: var(--muted);
  }
  .compact {
    --line: var(--kind-summary);
  }
  .restart {
    --line: var(--kind-assistant);
    stroke-dasharray: 7 5;
  }
  .key::before {
    content: '';
    display: inline-block;
    width: 1.6em;
    margin-right: 0.4em;
    border-top: 3px solid var(--line);
    vertical-align: middle;
  }
  .key.restart::before {
    border-top-style: dashed;
  }
  .plot {
    position: relative;
    height: 14.5em;
    margin: 0.4em 8px 0;
    background: linear-gradient(var(--bad-wash) var(--zero), var(--good-wash) 0);
  }
  .plot > * {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  polyline {
    fill: none;
    stroke: var(--line);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  small {
    font-size: 0.85em;
  }
  .dearer {
    inset: 0.3em 0.6em auto auto;
  }
  .cheaper {
    inset: auto auto 0.3em 0.6em;
  }
  .dot {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    background: var(--line);
    translate: -50% -50%;
  }
  b {
    top: var(--zero);
    padding-inline: 0.3em;
    border: 2px solid var(--line);
    border-radius: 0.3em;
    background: var(--surface);
    font-size: 0.85em;
    line-height: 1.2;
    translate: -50% 0.5em;
  }
  b.restart {
    border-style: dashed;
    translate: -50% calc(-100% - 0.5em);
  }
  @container (max-width: 46em) {
    .plot {
      height: 10.5em;
      margin-top: 0.1em;
    }
  }
</style>
