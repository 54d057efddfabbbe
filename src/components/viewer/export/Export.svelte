<script lang="ts">
  import type { Ask } from '#workers/queries.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import Awaited from '../common/Awaited.svelte';
  import { Query } from '../common/query.svelte.ts';
  import Section from '../common/Section.svelte';
  import { chosenPrices } from '../cost/chosen-prices.svelte.ts';
  import { viewerWords } from '../words/index.ts';
  import FigureCard from './FigureCard.svelte';
  import { exportWords } from './words/index.ts';

  const { ask }: { ask: Ask } = $props();

  const MEDIA_TYPES = { csv: 'text/csv', json: 'application/json' };
  const t = exportWords();
  const { tariff } = $derived(chosenPrices);
  let showsCard = $state(false);
  let hasFailed = $state(false);
  const card = new Query(
    () => (showsCard ? tariff : undefined),
    (chosen) => ask('card', chosen),
  );

  async function save(format: keyof typeof MEDIA_TYPES) {
    const text = await ask(format, $state.snapshot(tariff)).catch(() => undefined);
    hasFailed = text === undefined;
    // The name is always the same, since a log's own name can tell of its project.
    if (text !== undefined) saveFile(`session-figures.${format}`, new Blob([text], { type: MEDIA_TYPES[format] }));
  }
</script>

<Section title={t.title}>
  <p>{t.lead}</p>
  <div class="row">
    <button type="button" class="button" aria-expanded={showsCard} onclick={() => (showsCard = !showsCard)}>
      {t.makeCard}
    </button>
    <button type="button" class="button" onclick={() => save('csv')}>{t.csv}</button>
    <button type="button" class="button" onclick={() => save('json')}>{t.json}</button>
  </div>
  <div role="status">
    {#if hasFailed}<p class="fault">{viewerWords().noAnswer.failed}</p>{/if}
  </div>
  {#if showsCard}
    <Awaited query={card}>
      {#snippet children(value)}<FigureCard card={value} />{/snippet}
    </Awaited>
  {/if}
</Section>
