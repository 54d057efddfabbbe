<script lang="ts">
  import type { Band, MapRow } from '../../../analysis/requests/request-map.ts';
  import { blockText } from '../../../i18n/blocks.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { mapText } from '../../../i18n/map.ts';
  import type { Session } from '../../../session/types.ts';
  import { MARK_SIGNS, marksOf } from './map-drawing.ts';

  const { locale, session, rows }: { locale: Locale; session: Session; rows: readonly MapRow[] } = $props();

  const BANDS: Band[] = ['unlogged', 'head', 'injected', 'user', 'assistant', 'result', 'summary'];
  const t = $derived(mapText[locale]);
  const bands = $derived(BANDS.filter((band) => rows.some((row) => row.blocks.some((block) => block.band === band))));
  const marks = $derived(new Set(marksOf(session, rows).map((mark) => mark.kind)));
</script>

<div class="legend">
  <ul class="plain row">
    {#each bands as band (band)}
      <li><span class="swatch" data-band={band}></span>{blockText[locale].bands[band]}</li>
    {/each}
  </ul>
  <ul class="plain row">
    <li><span class="swatch" data-band="head"></span>{t.isNew}</li>
    <li><span class="swatch again" data-band="head"></span>{t.again}</li>
    {#if rows.some((row) => row.cachedEnd > 0)}<li><span class="swatch cached"></span>{t.cached}</li>{/if}
    {#if rows.some(({ end = 0, inputEnd }) => end > inputEnd)}<li><span class="swatch reply"></span>{t.output}</li>{/if}
    {#each marks as kind (kind)}
      <li><span class="sign {kind}" aria-hidden="true">{MARK_SIGNS[kind]}</span>{t.marks[kind]}</li>
    {/each}
  </ul>
</div>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.3em 2em;
    color: var(--muted);
    font-size: 0.9em;
  }
  ul {
    gap: 0.1em 0.9em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .again {
    background: var(--wash);
  }
  .cached {
    border: 1px solid var(--rule-strong);
    background: var(--hatch);
  }
  .reply {
    border: 1.5px solid var(--kind-assistant);
    background: none;
  }
  .sign {
    color: var(--kind-summary);
  }
  .failed {
    color: var(--bad);
  }
</style>
