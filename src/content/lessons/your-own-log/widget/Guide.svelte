<!-- What to do with the open log. The report is many screens long, so this stays in view and scrolls to each part. -->
<script lang="ts">
  import Icon from '#components/ui/Icon.svelte';
  import { at } from '#session/lookup.ts';
  import { words } from './words/index.ts';

  /** As the report marks them. */
  const PARTS = ['figures', 'causes', 'map', 'takeaways', 'questions', 'ask'] as const;
  const t = words();
  let step = $state(0);
  let isClosed = $state(false);

  function go(by: number, { currentTarget }: { currentTarget: Element }) {
    step += by;
    const viewer = currentTarget.closest('.viewer');
    (step ? viewer?.querySelector(`[data-part=${at(PARTS, step)}]`) : viewer)?.scrollIntoView();
  }
</script>

{#if !isClosed}
  <div class="guide" role="group" aria-label={t.guide.name}>
    <p aria-live="polite"><b>{step + 1}/{PARTS.length}</b> {t.guide.tasks[at(PARTS, step)]}</p>
    <div>
      <button type="button" class="button small" disabled={step === 0} onclick={(event) => go(-1, event)}>
        {t.back}
      </button>
      <button
        type="button"
        class="button small primary"
        disabled={step === PARTS.length - 1}
        onclick={(event) => go(1, event)}
      >
        {t.next}
      </button>
      <button type="button" class="button small quiet" aria-label={t.guide.close} onclick={() => (isClosed = true)}>
        <Icon name="close" />
      </button>
    </div>
  </div>
{/if}

<style>
  .guide {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.2em 1em;
    padding: 0.4em 0.4em 0.4em 0.8em;
    border-left: 3px solid var(--accent);
    background: linear-gradient(var(--accent-wash), var(--accent-wash)), var(--surface);
    box-shadow: 0 1px 6px rgb(15 18 24 / 0.25);
    line-height: 1.3;
  }
  p {
    flex: 1 1 20em;
  }
  .guide > div {
    display: flex;
    gap: 0.4em;
  }
  /* The button that hides a log's text takes the top edge. */
  :global(.viewer:has(> [aria-keyshortcuts])) .guide {
    top: 2.25rem;
  }
  :global(html):has(.guide) {
    scroll-padding-top: 4rem;
  }
  @media (max-width: 48rem) {
    :global(html):has(.guide) {
      scroll-padding-top: 7rem;
    }
  }
</style>
