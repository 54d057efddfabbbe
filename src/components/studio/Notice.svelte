<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    /** Something was not done. Otherwise it is a thing to know. */
    isRefusal?: boolean;
    children: Snippet;
  }

  const { isRefusal = false, children, ...attachments }: Props = $props();
</script>

<div class={{ isRefusal }} role="alert" {...attachments}>{@render children()}</div>

<style>
  div {
    margin-block: 0.6em;
    padding: 0.5em 0.8em;
    border-radius: var(--radius);
    background: var(--mark-wash);
    overflow-wrap: anywhere;
  }
  .isRefusal {
    background: var(--bad-wash);
  }
</style>
