<script lang="ts">
  import type { RichText } from '#outline/types.ts';
  import type { Views } from '../view.ts';
  import Term from './Term.svelte';

  /** `views` is needed only for text with figures. */
  const { text, views }: { text: RichText; views?: Views } = $props();
</script>

<!-- prettier-ignore -->
{#snippet nodes(list: RichText)}{#each list as node, index (index)}{#if typeof node === 'string'}{node}{:else if 'view' in node}{const Figure = $derived(views?.[node.view]?.default)}<Figure {...node.data as object} />{:else if 'term' in node}<Term {...node.term}>{@render nodes(node.children)}</Term>{:else if node.children.length}<svelte:element this={node.tag} {...node.attributes}>{@render nodes(node.children)}</svelte:element>{:else}<svelte:element this={node.tag} {...node.attributes} />{/if}{/each}{/snippet}

{@render nodes(text)}
