<!-- What just happened, in a sentence, beside whatever the student can do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    /** A name from a log, shown before the sentence. */
    code?: string;
    /** Buttons. */
    children?: Snippet;
  }

  const { text, code, children }: Props = $props();

  let sentence: HTMLElement;

  /** Keeps the keyboard's place when the control that was used goes away. */
  export const focus = (options?: { preventScroll: boolean }) => sentence.focus(options);
</script>

<div class="status">
  <p role="status" tabindex="-1" bind:this={sentence}>
    {#if code}<code>{code}</code>{/if}
    {text}
  </p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    gap: 0.3em 1em;
    padding: 0.3em 0.5em 0.3em 0.8em;
    border-left: 3px solid var(--accent);
    background: var(--accent-wash);
  }
  /* Tall enough for the longest sentence, so that nothing below it moves. */
  p {
    flex: 1;
    align-content: center;
    min-height: 2lh;
    outline: none;
    font-size: 1.1em;
    overflow-wrap: anywhere;
  }
  code {
    margin-inline-end: 0.3em;
    font-size: 0.9em;
    font-weight: 700;
  }
  .actions {
    display: flex;
    gap: 0.4em;
  }
  @container (max-width: 46em) {
    .status {
      flex-direction: column;
      align-items: stretch;
    }
    p {
      min-height: calc(var(--narrow-lines, 4) * 1lh);
      font-size: 1em;
    }
    .actions {
      padding-bottom: 0.3em;
    }
    .actions > :global(.button) {
      flex: auto;
      padding-inline: 0.5em;
    }
  }
</style>
