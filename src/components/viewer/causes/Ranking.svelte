<!-- One cause is open at a time: beside the list where there is room, and otherwise under its own row. -->
<script lang="ts">
  import type { Causes } from '#analysis/cost/causes/causes.ts';
  import type { CauseName } from '#analysis/cost/causes/charges.ts';
  import { amountText } from '#i18n/causes/sentences.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import { percent } from '#i18n/format.ts';
  import type { Session } from '#session/types.ts';
  import type { Ask } from '#workers/queries.ts';
  import Bar from '../common/Bar.svelte';
  import type { MapTarget } from '../questions/question.ts';
  import CauseDetail from './CauseDetail.svelte';

  interface Props {
    session: Session;
    ask: Ask;
    causes: Causes;
    /** Leaves out the tools and files within a cause. */
    isBrief?: boolean;
    onshow?: (target: MapTarget) => void;
  }

  const { session, ask, causes, isBrief, onshow }: Props = $props();

  const t = causeWords();
  let chosen = $state<CauseName>();
  const open = $derived(causes.causes.find(({ kind }) => kind === chosen) ?? causes.causes[0]);
</script>

<div class="frame">
  <div class="ranking" style:--rows={causes.causes.length}>
    {#each causes.causes as cause (cause.kind)}
      {const { kind, amount, isEstimate } = $derived(cause)}
      <button type="button" aria-expanded={cause === open} onclick={() => (chosen = kind)}>
        <span>{t.kinds[kind]}</span>
        <span data-metric="cause-{kind}" data-value={amount}>{amountText(causes, amount, isEstimate)}</span>
        <b>{percent(amount / causes.total)}</b>
        <Bar value={amount} most={causes.total} cause={kind} />
      </button>
      {#if cause === open}
        <div class="detail"><CauseDetail {session} {ask} {causes} {cause} {isBrief} {onshow} /></div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .ranking {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 3.4em;
    gap: 0 0.6em;
    padding: 0.3em 0.6em 0.25em;
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    text-align: start;
  }
  button:hover,
  button[aria-expanded='true'],
  .detail {
    background: var(--paper);
  }
  button[aria-expanded='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
  b {
    text-align: end;
  }
  .detail {
    padding: 0.5em 0.6em 0.8em;
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.75rem;
    }
  }
  @container (min-width: 50em) {
    .ranking {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      grid-template-rows: repeat(var(--rows), auto) 1fr;
    }
    button {
      grid-column: 1;
    }
    .detail {
      grid-area: 1 / 2 / -1;
      padding: 0.6em 1.1em 0.9em;
    }
  }
</style>
