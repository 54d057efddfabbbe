<script lang="ts">
  import { untrack } from 'svelte';
  import { requestsSentBy } from '#analysis/playback/scene.ts';
  import { at } from '#session/lookup.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import RequestMap from '../../views/map/RequestMap.svelte';
  import type { ViewProps } from '../view.ts';
  import type { logic } from './Simulator.view.svelte';

  const { runs, cost, intro, snapshot, send }: ViewProps<typeof logic> = $props();

  const { cursor } = $derived(snapshot.context);
  const { session, beats } = $derived(at(runs, cursor.path));
  const sent = $derived(requestsSentBy(at(beats, cursor.step)));
  let price = $state.raw(untrack(() => cost.price));

  function onseek(request: number) {
    if (request === sent - 1) return;
    send({ type: 'seek', step: beats.findIndex((each) => each.request === request && each.phase === 'send') });
  }
</script>

<RequestMap
  {session}
  {sent}
  current={sent > 0 ? sent - 1 : undefined}
  {onseek}
  pricing={() => price}
  priceDate={cost.date}
  sizesOnly={intro !== undefined}
>
  {#if !cost.price}
    <Lazy load={() => import('../../views/map/ModelPicker.svelte')}>
      {#snippet children({ default: ModelPicker })}
        <ModelPicker model={cost.model} pricedAs={price?.model} onchange={(to) => (price = to)} />
      {/snippet}
    </Lazy>
  {/if}
</RequestMap>
