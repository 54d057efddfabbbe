<script lang="ts">
  import { limitUseOf } from '#analysis/cost/rate-limits.ts';
  import type { SessionCost } from '#analysis/cost/session-cost.ts';
  import { limitText } from '#i18n/causes/sentences.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import type { Session } from '#session/types.ts';
  import type { Ask } from '#workers/queries.ts';
  import Awaited from '../common/Awaited.svelte';
  import { Query } from '../common/query.svelte.ts';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import Pricing from '../cost/Pricing.svelte';
  import type { MapTarget } from '../questions/question.ts';
  import Ranking from './Ranking.svelte';
  import Remedy from './Remedy.svelte';

  interface Props {
    session: Session;
    ask: Ask;
    cost: SessionCost;
    /** Without it there is no map to show a cause on. */
    onshow?: (target: MapTarget) => void;
  }

  const { session, ask, cost, onshow }: Props = $props();

  const id = $props.id();
  const t = causeWords();
  const limits = $derived(limitUseOf(session));
  const found = new Query(
    () => chosenPrices.tariff,
    (tariff) => ask('causes', tariff),
  );
</script>

<section class="flow" aria-labelledby={id}>
  <h2 {id}>{t.title}</h2>
  {#if limits.length}
    <p class="row" data-testid="rate-limits">
      <b>{t.limits}</b>
      {#each limits as use (use.windowHours)}
        <span data-metric="rate-limit" data-value={use.last}>{limitText(t, use)}</span>
      {/each}
      <span class="muted">{t.sharedLimits}</span>
    </p>
  {/if}
  <Awaited query={found}>
    {#snippet children(causes)}
      {#if causes.causes.length}
        {#if causes.unit === 'tokens'}<p>{t.byTokens}</p>{/if}
        <Ranking {session} {ask} {causes} {onshow} />
        {#if causes.restart}
          <div data-testid="best-restart"><Remedy title={t.bestPoint} {causes} remedy={causes.compacting} /></div>
        {/if}
        <p class="muted smaller">{t.howToRead}</p>
      {/if}
    {/snippet}
  </Awaited>
  <Pricing {session} {cost} />
</section>

<style>
  .row {
    gap: 0 0.4em;
  }
  section {
    --flow: 0.5em;
  }
</style>
