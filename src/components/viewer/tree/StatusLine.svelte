<script lang="ts">
  import type { ReplayStatus } from '../../../analysis/playback/replay.ts';
  import { duration } from '../../../i18n/duration.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { rowText } from '../../../i18n/tree-rows.ts';
  import { contentsText } from '../../../i18n/tree.ts';

  const { locale, status, number }: { locale: Locale; status: ReplayStatus; number: number | undefined } = $props();

  const t = $derived(contentsText[locale]);
  const { activity, elapsedMs } = $derived(status);
  const isOutsideGroups = (name: string): name is keyof typeof t.activities => name in t.activities;
</script>

<p class="row" data-testid="replay-status">
  <b>{rowText[locale].turn(number)}</b>
  <span class="activity">
    {isOutsideGroups(activity) ? t.activities[activity] : rowText[locale].groups[activity].running}
  </span>
  <span class="muted note">{elapsedMs === undefined ? t.noClock : t.clock}</span>
  {#if elapsedMs !== undefined}<b role="timer">{duration(locale, elapsedMs, 'clock')}</b>{/if}
</p>

<style>
  p {
    gap: 0 0.75em;
    padding: 0.45em 0.9em;
    background: var(--accent-wash);
    font-variant-numeric: tabular-nums;
  }
  .activity {
    flex: 1 0 auto;
  }
  .note {
    font-size: 0.9em;
  }
</style>
