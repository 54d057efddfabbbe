<script lang="ts">
  import type { Pricing } from '../../analysis/prices.ts';
  import { takeawaysOf } from '../../analysis/takeaways.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { takeawayText } from '../../i18n/takeaways.ts';
  import type { Session } from '../../session/types.ts';
  import { takeawaySentences } from './takeaway-sentences.ts';

  const { locale, session, pricing }: { locale: Locale; session?: Session; pricing: Pricing } = $props();

  const id = $props.id();
  const t = $derived(takeawayText[locale]);
  const sentences = $derived(session ? takeawaySentences(locale, takeawaysOf(session, pricing)) : t.empty);
</script>

<section aria-labelledby={id}>
  <h2 {id}>{t.title}</h2>
  <ol class="plain">
    {#each ['traffic', 'requests', 'cache'] as const as key (key)}
      <li class={{ muted: !session }}>
        <h3>{t.headings[key]}</h3>
        <p data-testid="takeaway-{key}">{sentences[key]}</p>
      </li>
    {/each}
  </ol>
</section>

<style>
  h2 {
    margin-bottom: 0.6em;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 1em 1.75em;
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
