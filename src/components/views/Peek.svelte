<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Shows `preview` while the control in `children` is under the mouse or has the keyboard's focus. */
  const { children, preview, isOff = false }: { children: Snippet; preview: Snippet; isOff?: boolean } = $props();

  const GAP = 6;
  let anchor: HTMLElement;
  let isHovered = $state(false);
  let isFocused = $state(false);

  // A popover lies above everything, so no scrolling list or dialog clips it.
  function float(box: HTMLElement) {
    const place = () => {
      const { left, top, bottom } = anchor.getBoundingClientRect();
      const { offsetWidth: width, offsetHeight: height } = box;
      box.style.left = `${Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP))}px`;
      box.style.top = `${bottom + GAP + height > innerHeight ? Math.max(GAP, top - GAP - height) : bottom + GAP}px`;
    };
    // Safari 16 has no popovers, and shows a fixed box.
    box.showPopover?.();
    const observer = new ResizeObserver(place);
    observer.observe(box);
    addEventListener('scroll', place, true);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', place, true);
    };
  }
</script>

<div
  role="presentation"
  bind:this={anchor}
  onpointerenter={(event) => (isHovered = event.pointerType !== 'touch')}
  onpointerleave={() => (isHovered = false)}
  onfocusin={({ target }) => (isFocused = target instanceof Element && target.matches(':focus-visible'))}
  onfocusout={() => (isFocused = false)}
>
  {@render children()}
  {#if (isHovered || isFocused) && !isOff}
    <div class="card" popover="manual" aria-hidden="true" data-testid="preview" {@attach float}>
      {@render preview()}
    </div>
  {/if}
</div>

<style>
  div:not([popover]) {
    width: var(--peek-width, fit-content);
  }
  [popover] {
    position: fixed;
    inset: auto;
    z-index: 20;
    max-width: min(44em, 100vw - 2rem);
    max-height: 45vh;
    margin: 0;
    padding: 0.5em;
    overflow: hidden;
    border-color: var(--rule-strong);
    box-shadow: 0 0.3em 1em rgb(15 18 24 / 0.18);
    color: var(--ink);
    pointer-events: none;
  }
</style>
