<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, meaning, children }: { name: string; meaning: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<!-- prettier-ignore -->
<span class="word"><button type="button" class="term" tabindex="0" popovertarget={id}>{@render children()}</button><span class="card" {id} popover><b>{name}</b> {meaning}</span></span>

<style>
  /* A line may always break after a button. A word joiner, tied to it, keeps a comma from starting the next line. */
  .word {
    white-space: nowrap;
  }
  .word::after {
    content: '\2060';
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
    text-decoration: underline dotted var(--accent) 2px;
    text-underline-offset: 0.22em;
    cursor: help;
  }
  .card {
    width: min(22em, 100vw - 2rem);
    padding: 0.7em 0.9em;
    border-color: var(--rule-strong);
    box-shadow: 0 0.3em 1.2em rgb(0 0 0 / 0.18);
    color: var(--ink);
    font-size: 0.9em;
    font-weight: 400;
    line-height: 1.5;
    white-space: normal;
  }
  b {
    display: block;
  }
  /* Only while it is open: fallbacks on a closed popover freeze WebKit when the page's layout changes. */
  @supports (position-area: bottom) {
    .card:popover-open {
      inset: auto;
      margin: 0.4em 1rem;
      position-area: bottom span-all;
      position-try-fallbacks: flip-block;
    }
  }
  /* Safari 16 has no popovers. */
  @supports not selector(:popover-open) {
    .card {
      position: fixed;
      inset: auto 1rem 1rem;
      z-index: 20;
    }
    button:not(:focus) + .card {
      display: none;
    }
  }
</style>
