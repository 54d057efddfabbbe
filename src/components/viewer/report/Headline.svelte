<script lang="ts">
  import type { SessionCost } from '#analysis/cost/session-cost.ts';
  import type { Figure, Figures } from '#analysis/figures.ts';
  import { count, dollars, factor, percent } from '#i18n/format.ts';
  import { showFigure } from '../common/show-figure.ts';
  import { costWords } from '../cost/words/index.ts';
  import { viewerWords } from '../words/index.ts';

  const { figures, cost, isPending = false }: { figures: Figures; cost?: SessionCost; isPending?: boolean } = $props();

  const t = viewerWords().figures;
  const { noPrice } = costWords();
  type Aside =
    'automaticTurns' | 'failedAttempts' | 'subagentRequests' | 'subagentToolCalls' | 'auxiliaryRequests' | 'toolErrors';
  const beside = (...keys: Aside[]) => keys.flatMap((key) => (figures[key] ? [t[key](figures[key])] : []));
  const counted = (value: number, notes: string[]) => ({ value, text: count(value), notes });
  const measured = (figure: Figure, format = count) => ({
    value: figure.value,
    text: showFigure(figure, format),
    notes: [t.bases[figure.basis]],
  });

  function costCell({ total, caveats: { unpriced } }: SessionCost) {
    const cell = { metric: 'cost', key: 'cost', ...measured(total, dollars) } as const;
    if (total.value === undefined) return unpriced ? { ...cell, notes: [noPrice] } : cell;
    if (unpriced) return { ...cell, notes: [t.unpriced(unpriced)] };
    return total.basis === 'at-least' ? { ...cell, notes: [t.lowerBound] } : cell;
  }

  const cells = $derived([
    ...(cost ? [costCell(cost)] : []),
    { metric: 'turns', key: 'turns', ...counted(figures.turns, beside('automaticTurns')) },
    {
      metric: 'requests',
      key: 'requests',
      ...counted(figures.requests, [
        ...beside('failedAttempts', 'subagentRequests', 'auxiliaryRequests'),
        ...(isPending ? [t.pending] : []),
      ]),
    },
    {
      metric: 'tool-calls',
      key: 'toolCalls',
      ...counted(figures.toolCalls, beside('toolErrors', 'subagentToolCalls')),
    },
    { metric: 'total-sent', key: 'totalSent', ...measured(figures.totalSent) },
    { metric: 'resend-factor', key: 'resendFactor', ...measured(figures.resendFactor, factor) },
    { metric: 'cache-hit-rate', key: 'cacheHitRate', ...measured(figures.cacheHitRate, percent) },
  ] as const);
</script>

<dl>
  {#each cells as { metric, key, value, text, notes } (metric)}
    <div class={{ cost: key === 'cost' }}>
      <dt>{t[key]}</dt>
      <dd class={['value', { long: text.length > 10 }]} data-metric={metric} data-value={value}>{text}</dd>
      <dd class="muted">{t.meanings[key]}</dd>
      {#each notes as note (note)}<dd class="note">{note}</dd>{/each}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 1px;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--rule);
  }
  div {
    min-width: 0;
    padding: 0.7em 0.9em 0.8em;
    background: var(--surface);
  }
  dt {
    font-weight: 600;
  }
  dd {
    font-size: 0.875em;
    line-height: 1.4;
  }
  .value {
    font-size: 1.75em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 2.4rem;
    white-space: nowrap;
  }
  .long {
    font-size: 1.2em;
  }
  .note {
    width: fit-content;
    margin-top: 0.3em;
    padding: 0 0.45em;
    border-radius: 0.3em;
    background: var(--sunken);
  }
  .cost {
    grid-column: 1 / -1;
    background: var(--accent-wash);
  }
  @media (min-width: 40rem) {
    dl {
      grid-template-columns: repeat(3, 1fr);
    }
  }
  @media (min-width: 72rem) {
    dl {
      grid-auto-flow: column;
      grid-template-columns: none;
    }
    .cost {
      grid-column: auto;
    }
  }
</style>
