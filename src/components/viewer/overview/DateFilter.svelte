<script lang="ts">
  import { dayOf, daysAfter, isBounded, typedDay, type DayRange } from '#analysis/overview/days.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import type { ListView } from './list-view.svelte.ts';
  import { overviewWords } from './words/index.ts';

  const { view }: { view: ListView } = $props();

  const t = overviewWords().dates;
  const today = dayOf(Date.now()) ?? '';
  const PRESETS = [0, 7, 30];
  const rangeOf = (days: number): DayRange => (days ? { since: daysAfter(today, 1 - days), until: today } : {});
  const isChosen = (days: number) =>
    rangeOf(days).since === view.range.since && rangeOf(days).until === view.range.until;

  function choose(range: DayRange) {
    [view.range, view.page] = [range, 0];
  }

  /** A year that is half typed reads as 0002. Writing "no date" back then would wipe the field. */
  const showing = (end: keyof DayRange) => (field: HTMLInputElement) => {
    if (field !== document.activeElement) field.value = view.range[end] ?? '';
    else void view.range;
  };
</script>

{#if isBounded(view.extent)}
  <div class="row">
    <Segmented
      label={t.label}
      options={PRESETS.map((days) => ({ value: days, label: days ? t.last(days) : t.all }))}
      value={PRESETS.find(isChosen) ?? -1}
      onchange={(days) => choose(rangeOf(days))}
    />
    <div class="ends">
      {#each ['since', 'until'] as const as end (end)}
        <label>
          {t[end]}
          <input
            type="date"
            class="field"
            max="9999-12-31"
            autocomplete="off"
            onchange={({ currentTarget }) => choose({ ...view.range, [end]: typedDay(currentTarget.value) })}
            {@attach showing(end)}
          />
        </label>
      {/each}
    </div>
  </div>
{/if}

<style>
  .ends {
    display: flex;
    gap: 0.75em;
    max-width: 100%;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    min-width: 0;
  }
  @media (max-width: 40rem) {
    .row > :global(*),
    label {
      flex: 1 1 100%;
    }
    label {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
