<script lang="ts">
  import { topCauses, type RankedCause } from '#analysis/overview/tally.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import { dollars, wholePercent } from '#i18n/format.ts';
  import { sum } from '#session/lookup.ts';
  import Bar from './Bar.svelte';
  import { overviewWords } from './words/index.ts';

  const { causes }: { causes: readonly RankedCause[] } = $props();

  const id = $props.id();
  const t = overviewWords().causes;
  const { kinds } = causeWords();
  const total = $derived(sum(causes, (cause) => cause.dollars));
  const lines = $derived(topCauses(causes, (kind) => kinds[kind], t.others));
</script>

<section class="card padded flow" aria-labelledby={id}>
  <h3 {id}>{t.title}</h3>
  {#if lines.length}
    <ol class="plain">
      {#each lines as line (line.name)}
        <li>
          <div>
            <span>{line.name}</span>
            <b data-metric="folder-cause" data-value={line.dollars}>{dollars(line.dollars)}</b>
            <span class="muted share">{wholePercent(line.dollars / total)}</span>
          </div>
          <Bar value={line.dollars} most={total} />
        </li>
      {/each}
    </ol>
  {/if}
  <p class="muted smaller">{lines.length ? t.open : t.none}</p>
</section>

<style>
  section {
    --flow: 0.6em;
  }
  li + li {
    margin-top: 0.45em;
  }
  li div {
    display: flex;
    gap: 0.5em;
    font-variant-numeric: tabular-nums;
  }
  b {
    margin-left: auto;
    font-weight: 600;
  }
  .share {
    min-width: 2.6em;
    text-align: end;
  }
</style>
