<script lang="ts">
  import { untrack } from 'svelte';
  import type { Dearest, Largest } from '../../../../analysis/findings/peaks.ts';
  import type { Price } from '../../../../analysis/cost/prices.ts';
  import { mapRows } from '../../../../analysis/requests/request-map.ts';
  import { count, dollars } from '../../../../i18n/format.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { mapText } from '../../../../i18n/map.ts';
  import { tableText } from '../../../../i18n/request-table.ts';
  import { benchText } from '../../../../i18n/widgets/bench.ts';
  import { dearestText } from '../../../../i18n/widgets/cache.ts';
  import { at } from '../../../../session/lookup.ts';
  import type { Session } from '../../../../session/types.ts';
  import MapLegend from '../../../../components/views/map/MapLegend.svelte';
  import MapPlot from '../../../../components/views/map/MapPlot.svelte';
  import { choiceInUrl, oneOf } from '../../../../components/ui/choice.svelte.ts';
  import Segmented from '../../../../components/ui/Segmented.svelte';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import { stepThrough } from '../../../../components/ui/widget/steps.ts';

  interface Props {
    locale: Locale;
    session: Session;
    price: Price;
    date: string;
    largest: Largest;
    dearest: Dearest;
  }

  const props: Props = $props();
  const { locale, session, price, date, largest, dearest } = untrack(() => props);

  const UNITS = ['tokens', 'money'] as const;
  const t = dearestText[locale];
  const map = mapText[locale];
  const { length } = session.threads[0].requests;
  const unit = choiceInUrl<(typeof UNITS)[number]>('unit', 'tokens', oneOf(UNITS));
  const inDollars = $derived(unit.current === 'money');
  const rows = $derived(
    mapRows(session, { from: 0, until: length, maxRows: length, pricing: inDollars ? () => price : undefined }),
  );
  const peak = $derived((inDollars ? dearest : largest).request);
</script>

<WidgetFrame
  {locale}
  task={t.task}
  note={benchText[locale].prices(price.model, date)}
  isReady={unit.isReady}
  onreset={() => (unit.current = 'tokens')}
  onbeat={(direction) =>
    stepThrough(UNITS.length, UNITS.indexOf(unit.current), direction, (index) => (unit.current = at(UNITS, index)))}
>
  <div>
    <Segmented
      label={map.unit}
      options={UNITS.map((value) => ({ value, label: map[value] }))}
      value={unit.current}
      onchange={(value) => (unit.current = value)}
    />
  </div>
  <div class="map" data-metric={inDollars ? 'dearest-request' : 'largest-request'} data-value={peak + 1}>
    <MapPlot {locale} {session} {rows} {inDollars} current={peak} />
    <MapLegend {locale} {session} {rows} />
  </div>
  <Status
    text={inDollars
      ? t.dearest(dearest.request + 1, dearest.dollars / dearest.largestDollars)
      : t.largest(largest.request + 1, largest.tokens)}
  />
  <div class="visually-hidden">
    <table>
      <thead><tr><th>{tableText[locale].columns.request}</th><th>{map[unit.current]}</th></tr></thead>
      <tbody>
        {#each rows as { request, end = 0 } (request)}
          <tr><td>{request + 1}</td><td>{inDollars ? dollars(end) : count(end)}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</WidgetFrame>

<style>
  .map {
    font-size: 0.92em;
  }
</style>
