<script lang="ts">
  import type { Band } from '../../analysis/requests/request-map.ts';
  import { blockText } from '../../i18n/blocks.ts';
  import type { Locale } from '../../i18n/locales.ts';

  const { locale, bands }: { locale: Locale; bands: readonly Band[] } = $props();
</script>

<ul class="plain row muted">
  {#each new Set(bands) as band (band)}
    <li><span class="swatch" data-band={band}></span> {blockText[locale].bands[band]}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.1em 1em;
    font-size: 0.9em;
  }
</style>
