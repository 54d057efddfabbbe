<script lang="ts">
  import type { ThreeViews } from './views.ts';
  import { viewWords } from '../../../../../components/views/words/index.ts';
  import { words } from '../words/index.ts';
  import { previewOf } from '../../../../../components/views/part-summary.ts';
  import { bandOf } from '../../../../../analysis/requests/blocks.ts';

  const { items, now }: { items: ThreeViews['context']; now: number } = $props();

  const t = words().threeViews;
  /** What this very line removed is shown once more, struck out. */
  const shown = $derived(items.filter(({ from, until = Infinity }) => from <= now && now <= until));
  /** A summary opens with a stock sentence from the harness. */
  const lastParagraph = (text: string) => text.split('\n\n').at(-1) ?? '';
</script>

{#each shown as { kind, text, from, until } (`${from} ${kind}`)}
  <p class={{ gone: until === now }} data-band={bandOf(kind)} data-from={from} aria-current={from === now}>
    <b>{viewWords().blocks.kinds[kind]}</b>
    {#if until === now}
      <span class="muted">{t.removed}</span>
    {:else}
      <span class="clip muted">{previewOf([{ type: 'text', text: lastParagraph(text) }])}</span>
    {/if}
  </p>
{:else}
  <p class="muted">{t.empty}</p>
{/each}

<style>
  p {
    padding: 0.25em 0.5em 0.25em 0.9em;
    border-radius: 0.3em;
  }
  p + p {
    margin-top: 0.3em;
  }
  [data-band] {
    background: color-mix(in srgb, var(--band) 13%, var(--surface));
    box-shadow: inset 0.45em 0 var(--band);
  }
  b {
    font-weight: 600;
  }
  .clip {
    display: block;
  }
  .gone {
    background: none;
    box-shadow: inset 0.45em 0 var(--wash);
  }
  .gone b {
    text-decoration: line-through;
  }
</style>
