<!-- The tree is too heavy for a lesson's first load, so the chat stands in for it until the student asks. -->
<script lang="ts">
  import { blockText } from '../../../../i18n/blocks.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { traceHuntText } from '../../../../i18n/widgets/trace-hunt.ts';
  import OnDemand from '../../../../components/ui/OnDemand.svelte';

  interface Props {
    locale: Locale;
    prompt: string;
    answer: string;
    /** JSON, which Astro passes on as it is instead of wrapping every value. */
    trace: string;
  }

  const { locale, prompt, answer, trace }: Props = $props();

  const t = $derived(traceHuntText[locale]);
  const { kinds } = $derived(blockText[locale]);
</script>

<OnDemand {locale} label={t.open} resumeOn="find" load={() => import('./Hunt.svelte')}>
  {#snippet invitation()}
    <p data-band="user"><b>{kinds.user}</b> {prompt}</p>
    <p data-band="assistant"><b>{kinds.assistant}</b> {answer}</p>
  {/snippet}
  {#snippet children({ default: Hunt })}<Hunt {locale} trace={JSON.parse(trace)} />{/snippet}
</OnDemand>

<style>
  p {
    width: 100%;
    max-width: 34em;
    padding: 0.5em 0.9em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--band) 13%, var(--surface));
    font-size: 1.15em;
    text-align: start;
  }
  b {
    display: block;
    font-size: 0.85em;
  }
</style>
