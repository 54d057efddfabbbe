<script lang="ts">
  import type { Item, ThreeViews } from './views.ts';
  import { words } from '../words/index.ts';

  interface Props {
    views: ThreeViews;
    now: number;
    disabled: boolean;
    onchoose: (line: number) => void;
  }

  const { views, now, disabled, onchoose }: Props = $props();

  const t = words().threeViews;
  /** A line still to come keeps its secret. */
  const feeds = (items: readonly Item<string>[], line: number) =>
    line <= now && items.some(({ from }) => from === line);
</script>

{#each views.lines as { type, rows }, line (line)}
  <label class={{ muted: line > now }} data-from={line} aria-current={line === now}>
    <input
      type="radio"
      class="visually-hidden"
      name="log-line"
      autocomplete="off"
      checked={line === now}
      {disabled}
      onchange={() => onchoose(line)}
    />
    <code class="clip">{type}{rows.length > 1 ? ` +${rows.length - 1}` : ''}</code>
    <span>
      {#if feeds(views.screen, line)}<small>{t.toScreen}</small>{/if}
    </span>
    <span>
      {#if feeds(views.context, line)}<small class="model">{t.toModel}</small>{/if}
    </span>
  </label>
{/each}

<style>
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.7em 3.5em;
    align-items: center;
    gap: 0.2em;
    min-height: 1.65em;
    padding-inline: 0.4em 0.2em;
    border-radius: 0.3em;
    cursor: pointer;
  }
  label:hover {
    background: var(--sunken);
  }
  label[aria-current='true'] {
    background: var(--mark-wash);
  }
  label:has(:focus-visible) {
    box-shadow: 0 0 0 0.25em var(--accent);
  }
  label:not(:has(small)) {
    grid-template-columns: minmax(0, 1fr) 0 0;
  }
  code {
    font-size: 0.9em;
  }
  label:not(.muted) code {
    font-weight: 700;
  }
  small {
    display: block;
    border: 1px solid var(--rule-strong);
    border-radius: 1em;
    font-size: 0.85em;
    text-align: center;
  }
  .model {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (pointer: coarse) {
    label {
      min-height: 2.25rem;
    }
  }
</style>
