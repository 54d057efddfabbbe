<!-- Turns against tokens sent. The small maps and the table beside it say the same to a keyboard. -->
<script lang="ts">
  import { ticksTo } from '#analysis/requests/ticks.ts';
  import { compact } from '#i18n/format.ts';
  import type { ClassSession } from '#marking/class/sessions.ts';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    /** Each has a known total. */
    sessions: readonly ClassSession[];
    /** Each step along an axis is then ten times the last. */
    isLog: boolean;
    selected: ClassSession | undefined;
    onselect: (session: ClassSession) => void;
  }

  const { sessions, isLog, selected, onselect }: Props = $props();

  const t = gradebookWords().sessions;

  function axisOf(values: readonly number[]): { ticks: number[]; at: (value: number) => number } {
    const most = values.reduce((a, b) => Math.max(a, b), 4) * 1.06;
    if (!isLog) return { ticks: ticksTo(most), at: (value) => (100 * value) / most };
    const power = (value: number) => Math.log10(Math.max(1, value));
    const from = Math.floor(power(values.reduce((a, b) => Math.min(a, b), most)));
    const steps = Math.max(1, Math.ceil(power(most)) - from);
    const ticks = Array.from({ length: steps + 1 }, (_, step) => 10 ** (from + step));
    return { ticks, at: (value) => (100 * (power(value) - from)) / steps };
  }

  const sentBy = ({ session }: ClassSession) => session.totalSent.value ?? 0;
  const x = $derived(axisOf(sessions.map(({ session }) => session.turns)));
  const y = $derived(axisOf(sessions.map(sentBy)));
  const place = (each: ClassSession) => ({ cx: `${x.at(each.session.turns)}%`, cy: `${100 - y.at(sentBy(each))}%` });
  const isExact = ({ session }: ClassSession) => session.totalSent.basis === 'reported';
</script>

<figure role="img" aria-label={t.plot} data-testid="plot">
  <p class="muted smaller">↑ {t.sent}</p>
  <svg>
    {#each y.ticks as tick (tick)}
      <svg y="{100 - y.at(tick)}%">
        <line x2="100%" /><text x="-8" dy="0.35em" text-anchor="end">{compact(tick)}</text>
      </svg>
    {/each}
    {#each x.ticks as tick (tick)}
      <svg x="{x.at(tick)}%">
        <line y2="100%" /><text y="100%" dy="1.3em" text-anchor="middle">{compact(tick)}</text>
      </svg>
    {/each}
    {#each sessions as each (each)}
      <circle
        role="presentation"
        class={{ exact: isExact(each) }}
        r={Math.min(20, (sessions.length > 100 ? 4 : 7) * Math.sqrt(each.owners.length))}
        {...place(each)}
        onclick={() => onselect(each)}
      />
    {/each}
    {#if selected && sessions.includes(selected)}<circle class="selected" r="16" {...place(selected)} />{/if}
  </svg>
  <p class="muted smaller across">{t.turns} →</p>
</figure>

<style>
  svg {
    overflow: visible;
  }
  figure > svg {
    display: block;
    width: calc(100% - 3.8em);
    height: clamp(13em, 100dvh - 23em, 28em);
    margin: 0.6em 0.8em 1.4em 3em;
  }
  line {
    stroke: var(--rule);
  }
  text {
    fill: var(--muted);
    font-size: 0.85em;
  }
  circle {
    fill: var(--surface);
    fill-opacity: 0.65;
    stroke: var(--accent);
    stroke-width: 2;
    cursor: pointer;
  }
  .exact {
    fill: var(--accent);
  }
  .selected {
    fill: none;
    stroke: var(--ink);
  }
  .across {
    text-align: end;
  }
</style>
