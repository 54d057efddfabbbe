<script lang="ts">
  import type { ThreeViews } from './views.ts';
  import { words } from '../words/index.ts';

  const { items, now }: { items: ThreeViews['screen']; now: number } = $props();

  const t = words().threeViews;
</script>

<div>
  {#each items as { kind, text, from } (from)}
    <p data-kind={kind} data-from={from} aria-current={from === now}>
      {#if kind === 'asked'}
        {t.asked(text)}
      {:else if kind === 'allowed' || kind === 'refused'}
        {t[kind]}
      {:else if kind === 'result'}
        {t.returned}
      {:else}
        {text}
      {/if}
    </p>
  {:else}
    <p class="muted">{t.empty}</p>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 0.35em;
  }
  p {
    max-width: 92%;
    padding: 0.25em 0.6em;
    border-radius: var(--radius);
  }
  [data-kind='title'] {
    order: -1;
    justify-self: center;
    font-weight: 600;
  }
  [data-kind='prompt'],
  [data-kind='allowed'],
  [data-kind='refused'],
  [data-kind='command'] {
    justify-self: end;
    background: color-mix(in srgb, var(--kind-user) 17%, var(--surface));
  }
  [data-kind='answer'] {
    background: color-mix(in srgb, var(--kind-assistant) 13%, var(--surface));
  }
  [data-kind='call'],
  [data-kind='asked'],
  [data-kind='result'] {
    border: 1px solid var(--rule);
  }
  [data-kind='call'] {
    overflow: hidden;
    font: 0.9em/1.5 var(--mono);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
