<script lang="ts">
  import type { CallStatus } from '#analysis/tree/tree-rows.ts';
  import Icon from '../../../ui/Icon.svelte';

  const { status, text }: { status: CallStatus; text: string } = $props();

  const SIGNS = { error: 'close', denied: 'barred', unanswered: 'waiting', waiting: 'waiting' } as const;
</script>

<span data-status={status}>
  <Icon name={status === 'ok' || status === 'returned' ? 'tick' : SIGNS[status]} />
  {text}
</span>

<style>
  span {
    padding: 0 0.4em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    color: var(--muted);
    font-size: 0.9em;
    white-space: nowrap;
  }
  [data-status='ok'] {
    color: var(--good);
  }
  [data-status='error'] {
    background: var(--bad-wash);
    color: var(--bad);
  }
  [data-status='denied'] {
    background: var(--mark-wash);
    color: var(--ink);
  }
  [data-status='unanswered'] {
    border: 1px dashed var(--rule-strong);
  }
</style>
