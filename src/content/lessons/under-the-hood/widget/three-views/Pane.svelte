<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** `value` in words. */
    size: string;
    metric: string;
    value: number;
    now: number;
    children: Snippet;
  }

  const { title, size, metric, value, now, children }: Props = $props();

  /** Centres what the line touched, or else shows the end. `scrollIntoView` would move the page as well. */
  const follow = (line: number) => (list: HTMLElement) => {
    const touched = list.querySelector<HTMLElement>(`[data-from="${line}"]`);
    list.scrollTop = touched ? touched.offsetTop + (touched.offsetHeight - list.clientHeight) / 2 : list.scrollHeight;
  };
</script>

<div class="pane">
  <p><b>{title}</b> <span class="muted" data-metric={metric} data-value={value}>{size}</span></p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="list" role="group" aria-label={title} tabindex="0" {@attach follow(now)}>{@render children()}</div>
</div>

<style>
  .pane {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--surface);
    line-height: 1.35;
  }
  p {
    display: flex;
    justify-content: space-between;
    padding: 0.45em 0.9em;
    background: var(--sunken);
    font-variant-numeric: tabular-nums;
  }
  .list {
    position: relative;
    padding: 0.5em 0.7em;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  .list :global([aria-current='true']) {
    outline: 0.14em solid var(--ink);
    outline-offset: -0.07em;
  }
</style>
