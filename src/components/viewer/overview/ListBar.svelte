<!-- Stays in view under the list, wherever the row is that it speaks of: what is ticked, opening, or would not open. -->
<script lang="ts">
  import { problemText } from '#i18n/logs/sentences.ts';
  import { logWords } from '#i18n/logs/words/index.ts';
  import type { ViewerContext } from '#machines/viewer.ts';
  import { viewerWords } from '../words/index.ts';
  import type { ListView } from './list-view.svelte.ts';
  import { overviewWords } from './words/index.ts';

  interface Props {
    view: ListView;
    /** The keys that are being opened. */
    opening: readonly number[];
    setback: ViewerContext<unknown>['setback'];
    canOpen: boolean;
    onopen: (keys: readonly number[], control: HTMLElement) => void;
    oncancel: () => void;
  }

  const { view, opening, setback, canOpen, onopen, oncancel }: Props = $props();

  const t = overviewWords().list;
  const aboutLogs = logWords();
  const ticked = $derived(view.ticked.filter((key) => view.numberOf(key)));
  const nameOf = (keys: readonly number[]) => keys.map((key) => t.session(view.numberOf(key))).reduce(t.pair);
</script>

<div class={['bar', { card: opening.length || ticked.length || setback?.key !== undefined }]}>
  <div role="alert">
    {#if setback?.key !== undefined}
      <p><b class="fault">{t.notOpened(nameOf([setback.key]))}</b> {problemText(aboutLogs, setback.problem)}</p>
    {/if}
  </div>
  <div class="row">
    <span role="status">
      {#if opening.length}{t.opening(nameOf(opening))}
      {:else if ticked.length > 1}{nameOf(ticked)}
      {:else if ticked.length}{t.tickAnother(nameOf(ticked))}{/if}
    </span>
    {#if ticked.length > 1}
      <button
        type="button"
        class="button small primary"
        data-exit="compare"
        aria-disabled={!canOpen}
        onclick={({ currentTarget }) => canOpen && onopen(ticked, currentTarget)}
      >
        {t.compare}
      </button>
    {/if}
    {#if opening.length}
      <button type="button" class="button small" onclick={oncancel}>{viewerWords().viewer.cancel}</button>
    {:else if ticked.length}
      <button type="button" class="button small" onclick={() => (view.ticked = [])}>{t.clear}</button>
    {/if}
  </div>
</div>

<style>
  .bar {
    position: sticky;
    bottom: 0.5em;
  }
  .card {
    padding: 0.5em 0.9em;
    border-color: var(--rule-strong);
    box-shadow: 0 2px 10px rgb(15 18 24 / 0.2);
  }
  /* The row that has the focus must not go under the bar. */
  :global(html):has(.card) {
    scroll-padding-bottom: 4rem;
  }
  span {
    margin-right: auto;
  }
</style>
