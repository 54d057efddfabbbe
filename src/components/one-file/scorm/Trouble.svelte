<!-- Work is not reaching the platform. This stays in view until it does. -->
<script lang="ts">
  import { uiWords } from '../../ui/words/index.ts';
  import { packageWords } from './words/index.ts';

  const { trouble, onretry }: { trouble: keyof typeof t.troubles | 'replaced'; onretry: () => void } = $props();

  const t = packageWords();
</script>

<p role="alert">
  {trouble === 'replaced' ? t.modes.replaced : t.troubles[trouble]}
  {#if trouble === 'refused'}<button type="button" class="button small" onclick={onretry}>
      {uiWords().retry}
    </button>{/if}
</p>

<style>
  p {
    position: sticky;
    top: 0;
    z-index: 15;
    padding: 0.4em var(--gutter);
    border-bottom: 2px solid var(--bad);
    background: var(--bad-wash);
    font-size: 0.875rem;
  }
</style>
