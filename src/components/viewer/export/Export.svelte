<script lang="ts">
  import { exportText } from '../../../i18n/export.ts';
  import { questionText } from '../../../i18n/questions.ts';
  import Awaited from '../Awaited.svelte';
  import FigureCard from './FigureCard.svelte';
  import { query } from '../query.svelte.ts';
  import type { QuestionProps } from '../questions/question.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import Section from '../Section.svelte';

  const { locale, ask, tariff }: Pick<QuestionProps, 'locale' | 'ask' | 'tariff'> = $props();

  const MEDIA_TYPES = { csv: 'text/csv', json: 'application/json' };
  const t = $derived(exportText[locale]);
  let showsCard = $state(false);
  let hasFailed = $state(false);
  const card = query(
    () => (showsCard ? tariff : undefined),
    (chosen) => ask('card', chosen),
  );

  async function save(format: keyof typeof MEDIA_TYPES) {
    const text = await ask(format, $state.snapshot(tariff)).catch(() => undefined);
    hasFailed = text === undefined;
    if (text !== undefined) saveFile(new Blob([text], { type: MEDIA_TYPES[format] }), format);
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
    {#if hasFailed}<p class="fault">{questionText[locale].failed}</p>{/if}
  </div>
  {#if showsCard}
    <Awaited {locale} query={card}>
      {#snippet children(value)}<FigureCard {locale} card={value} />{/snippet}
    </Awaited>
  {/if}
</Section>
