<!-- The tree is too heavy for a lesson's first load, so the chat stands in for it until the student asks. -->
<script lang="ts">
  import { viewWords } from '../../../../components/views/words/index.ts';
  import { words } from './words/index.ts';
  import OnDemand from '../../../../components/ui/OnDemand.svelte';

  interface Props {
    prompt: string;
    answer: string;
    trace: never;
  }

  const { prompt, answer, trace }: Props = $props();

  const t = words();
  const { kinds } = viewWords().blocks;
</script>

<OnDemand label={t.open} resumeOn="find" load={() => import('./Hunt.svelte')}>
  {#snippet invitation()}
    <p data-band="user"><b>{kinds.user}</b> {prompt}</p>
    <p data-band="assistant"><b>{kinds.assistant}</b> {answer}</p>
  {/snippet}
  {#snippet children({ default: Hunt })}<Hunt {trace} />{/snippet}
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
