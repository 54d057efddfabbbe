<script lang="ts">
  import { billOf } from '../../analysis/cost.ts';
  import type { Pricing } from '../../analysis/prices.ts';
  import { newTokensOf } from '../../analysis/request-map.ts';
  import { count, dollars } from '../../i18n/format.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { mapText } from '../../i18n/map.ts';
  import { at } from '../../session/lookup.ts';
  import type { Session } from '../../session/types.ts';
  import { isEstimated } from './map-figures.ts';

  interface Props {
    locale: Locale;
    session: Session;
    /** The requests that the map draws. */
    requests: readonly number[];
    pricing: Pricing;
  }

  const { locale, session, requests, pricing }: Props = $props();

  const t = $derived(mapText[locale]);
  const newTokens = $derived(newTokensOf(session));
  const known = (tokens: number | undefined) => (tokens === undefined ? t.notReported : count(tokens));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class="table-scroll" role="region" aria-label={t.table} tabindex="0">
  <table class="data-table">
    <thead>
      <tr>
        {#each Object.values(t.columns) as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each requests as index (index)}
        {const request = $derived(at(session.threads[0].requests, index))}
        {const price = $derived(pricing(request.model))}
        <tr>
          <th scope="row">{count(index + 1)}</th>
          <td>{isEstimated(session, index) ? '≈' : ''}{count(request.inputTokens)}</td>
          <td>≈{count(at(newTokens, index))}</td>
          <td>{known(request.usage?.cacheRead)}</td>
          <td>{request.usage?.outputIsLowerBound ? '≥' : ''}{known(request.usage?.output)}</td>
          <td>{price ? dollars(billOf(request, price).dollars) : t.noPrice}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: 24em;
  }
</style>
