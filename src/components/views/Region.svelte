<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    /** The beat's action happens here. */
    isActive?: boolean;
    children: Snippet;
  }

  const { title, note, isActive = false, children }: Props = $props();
</script>

<div class={['region card', { active: isActive }]} role="group" aria-label={title}>
  <p class="title">
    <b>{title}</b>{#if note}<span class="muted clip">{note}</span>{/if}
  </p>
  {@render children()}
</div>

<style>
  .region {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }
  .active {
    border-color: var(--ink);
  }
  .title {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding: 0.35em 0.7em 0.25em;
    white-space: nowrap;
  }
  /* A phone's tabs already name the region. */
  @container stage (max-width: 62em) {
    .title {
      display: none;
    }
    .region {
      padding-top: 0.45em;
    }
  }
</style>
