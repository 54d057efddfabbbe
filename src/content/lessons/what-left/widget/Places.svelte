<script lang="ts">
  import { words } from './words/index.ts';
  import type { Stop, TrailRow } from './trail.ts';
  import { carries } from './walk.ts';

  const { rows, stop, secret }: { rows: readonly TrailRow[]; stop: Stop; secret: string } = $props();

  const t = words();
  const carried = $derived(rows.filter(carries).length);
</script>

{#snippet place(label: string, metric: string, holds: boolean, how = t.yes)}
  <dt>{label}</dt>
  <dd class={{ holds }} data-metric={metric} data-value={Number(holds)}>{holds ? how : t.no}</dd>
{/snippet}

<dl>
  <div class="whole">
    <dt>{t.places.carried}</dt>
    <dd class={['count', { holds: carried }]} data-metric="requests-carrying" data-value={carried}>
      {t.outOf(carried, rows.length)}
    </dd>
  </div>
  <div>{@render place(t.places.files, 'key-in-files', stop.files.length > 0)}</div>
  <div>{@render place(t.places.latest, 'key-in-request', rows.slice(-1).some(carries))}</div>
  <div class="whole log">
    {@render place(t.places.log, 'key-in-log', stop.log !== undefined, t.verbatim)}
    {#if stop.log}
      <dd class="verbatim" data-testid="log-excerpt">{stop.log[0]}<mark>{secret}</mark>{stop.log[1]}</dd>
    {/if}
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: 0.5em 1em;
  }
  div {
    padding-top: 0.4em;
    border-top: 1px solid var(--rule);
  }
  .whole {
    grid-column: 1 / -1;
  }
  .log {
    min-height: 7em;
  }
  dd {
    font-weight: 700;
  }
  .count {
    font-size: 2em;
    font-variant-numeric: tabular-nums;
  }
  .holds {
    color: var(--bad);
  }
  .verbatim {
    margin-top: 0.3em;
    padding: 0.4em 0.6em;
    font-weight: 400;
  }
  mark {
    display: inline-block;
    background: var(--ink);
    color: var(--paper);
    white-space: nowrap;
  }
  @container (min-width: 46em) {
    dl {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
