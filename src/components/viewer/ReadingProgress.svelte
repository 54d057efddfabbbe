<script lang="ts">
  import type { Progress } from '#logs/read-files.ts';
  import { viewerWords } from './words/index.ts';

  interface Props {
    progress: Progress;
    /** Says that the figures under it are not final, and so stays in view. */
    caveat?: string;
    oncancel?: () => void;
  }

  const { progress, caveat, oncancel }: Props = $props();

  const t = viewerWords().viewer;
</script>

<div class={['row card', { caveat }]}>
  <label>{t.reading}<progress value={progress.doneBytes} max={progress.totalBytes || 1}></progress></label>
  {#if oncancel}<button type="button" class={['button', { small: caveat }]} onclick={oncancel}>{t.cancel}</button>{/if}
  <p role="status">{caveat}</p>
</div>

<style>
  div {
    row-gap: 0;
    padding: 0.6em 1em;
  }
  .caveat {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--mark-wash);
  }
  label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 1em;
    white-space: nowrap;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
  p {
    width: 100%;
  }
</style>
