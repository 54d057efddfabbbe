<script lang="ts">
  import type { Pricing } from '#analysis/cost/prices.ts';
  import { figuresOf, type Figures } from '#analysis/figures.ts';
  import { takeawaysOf } from '#analysis/findings/takeaways.ts';
  import type { Session } from '#session/types.ts';
  import Section from '../common/Section.svelte';
  import { takeawaySentences } from './takeaway-sentences.ts';
  import { reportWords } from './words/index.ts';

  interface Props {
    session?: Session;
    pricing: Pricing;
    /** The session's figures, where the parent has them already. */
    figures?: Figures;
  }

  const { session, pricing, figures }: Props = $props();

  const t = reportWords().takeaways;
  const known = $derived(figures ?? (session && figuresOf(session)));
  const sentences = $derived(session && known ? takeawaySentences(t, takeawaysOf(session, known, pricing)) : t.empty);
</script>

<Section title={t.title} isCard={false}>
  <ol class="plain abreast">
    {#each ['traffic', 'requests', 'cache'] as const as key (key)}
      <li class={{ muted: !session }}>
        <h3>{t.headings[key]}</h3>
        <p data-testid="takeaway-{key}">{sentences[key]}</p>
      </li>
    {/each}
  </ol>
</Section>

<style>
  ol {
    --least: 15em;
  }
  li {
    padding-top: 0.6em;
    border-top: 2px solid var(--ink);
  }
  .muted {
    border-top: 2px dotted var(--rule-strong);
  }
  h3 {
    margin-bottom: 0.2em;
    font-size: 1.05em;
  }
</style>
