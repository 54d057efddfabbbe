<script lang="ts">
  import type { Pricing } from '../../analysis/prices.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { mapText } from '../../i18n/map.ts';
  import { requestText } from '../../i18n/requests.ts';
  import type { MessageId, Session } from '../../session/types.ts';
  import RequestDetail from './RequestDetail.svelte';
  import RequestTable from './RequestTable.svelte';

  interface Props {
    locale: Locale;
    session: Session;
    pricing: Pricing;
    current: number | undefined;
    onselect: (request: number) => void;
    onopen: (message: MessageId) => void;
  }

  const { locale, session, pricing, current, onselect, onopen }: Props = $props();

  const PAGE = 10;
  const t = $derived(requestText[locale]);
  const map = $derived(mapText[locale]);
  const total = $derived(session.threads[0].requests.length);
  // Turns to the page of the selected request, until the student turns it.
  let from = $derived((current ?? 0) - ((current ?? 0) % PAGE));
  const until = $derived(Math.min(total, from + PAGE));
</script>

<section class="flow">
  <h2>{t.title}</h2>
  <div class="halves">
    <div class="flow">
      <RequestTable
        {locale}
        {session}
        requests={Array.from({ length: until - from }, (_, offset) => from + offset)}
        {pricing}
        label={t.title}
        {current}
        {onselect}
      />
      {#if total > PAGE}
        <div class="row">
          <button type="button" class="button small" disabled={from === 0} onclick={() => (from -= PAGE)}>
            {t.previous}
          </button>
          <button type="button" class="button small" disabled={until === total} onclick={() => (from += PAGE)}>
            {t.following}
          </button>
          <span class="muted">{map.showing(from + 1, until, total)}</span>
        </div>
      {/if}
    </div>
    {#if current === undefined}
      <p class="muted empty">{t.choose}</p>
    {:else}
      <RequestDetail {locale} {session} request={current} {onopen} />
    {/if}
  </div>
</section>

<style>
  section {
    --flow: 0.5em;
  }
  h2 {
    font: 700 1.05em/1.3 var(--sans);
  }
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em 2.5em;
  }
  .empty {
    display: grid;
    place-content: center;
    padding: 1.5em;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  @media (min-width: 64rem) {
    .halves {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }
</style>
