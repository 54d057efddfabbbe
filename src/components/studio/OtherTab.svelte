<!-- Says so when another tab has changed the open draft, since this one would hand out the older text. -->
<script lang="ts">
  import type { Draft, Drafts } from '../share/drafts.ts';
  import Notice from './Notice.svelte';

  const { shelf, draft, text }: { shelf: Drafts; draft: Draft | undefined; text: string } = $props();

  const check = () => draft !== undefined && shelf.hasChanged(draft);
  let hasChanged = $derived(check());
  const refresh = () => (hasChanged = check());
</script>

<!-- A page that Back brings out of the browser's cache has missed the storage's events. -->
<svelte:window onstorage={refresh} onpageshow={refresh} />

{#if hasChanged}<Notice>{text}</Notice>{/if}
