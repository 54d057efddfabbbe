<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { RowProps } from './row-context.ts';

  const { node, context, children, below }: RowProps & { children: Snippet; below?: Snippet } = $props();
</script>

<button type="button" data-decision aria-expanded={context.isOpen(node)} onclick={() => context.toggle(node)}>
  <span class="arrow"><Icon name="next" /></span>
  <span class="line">{@render children()}</span>
  {@render below?.()}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: 1.1em minmax(0, 1fr);
    align-content: center;
    gap: 0 0.4em;
    width: 100%;
    min-height: 2em;
    padding: 0.2em 0.5em 0.2em 0.2em;
    border: 0;
    border-radius: 0.35em;
    background: none;
    outline-offset: -2px;
    text-align: start;
  }
  .arrow {
    color: var(--muted);
  }
  [aria-expanded='true'] .arrow :global(svg) {
    rotate: 90deg;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6em;
  }
  /* The preview takes what is left of the line, or a line of its own on a phone. */
  .line > :global(.clip) {
    flex: 1 1 8em;
  }
  .line ~ :global(*) {
    grid-column: 2;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--sunken);
    }
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.5rem;
    }
  }
</style>
