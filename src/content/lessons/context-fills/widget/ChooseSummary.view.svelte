<script lang="ts" module>
  export { summaryLogic as logic } from './summary-machine.ts';
</script>

<script lang="ts">
  import { tokensIn } from '#analysis/requests/blocks.ts';
  import type { ViewProps } from '#components/course/view.ts';
  import Icon from '#components/ui/Icon.svelte';
  import Segmented from '#components/ui/Segmented.svelte';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import BlockBar from '#components/views/BlockBar.svelte';
  import BlockList from '#components/views/BlockList.svelte';
  import Legend from '#components/views/Legend.svelte';
  import { viewWords } from '#components/views/words/index.ts';
  import { at } from '#session/lookup.ts';
  import { fatesOf, roomFor, summaryKeeping, textBlock, worstFirst } from './notes.ts';
  import type { summaryLogic } from './summary-machine.ts';
  import { words } from './words/index.ts';

  const { limit, chat, head, history, fullSummary, notes, snapshot, send }: ViewProps<typeof summaryLogic> = $props();

  const t = words().summary;
  const { kinds } = viewWords().blocks;
  const { keep, asked } = $derived(snapshot.context);
  const isAsking = $derived(snapshot.matches('asking'));
  const room = $derived(roomFor(notes));
  const summary = $derived(summaryKeeping(fullSummary, keep));
  const blocks = $derived(isAsking ? [...head, summary] : [...head, ...history]);
  const fates = $derived(fatesOf(notes, keep));
  const needed = $derived(worstFirst(fates)[asked - 1]);
  const listed = $derived(needed === undefined ? chat : [summary, textBlock('user', at(notes, needed).question)]);
  /** A phone has room for one side while the notes are chosen. */
  let side = $state<'notes' | 'history'>('notes');

  const status = $derived.by(() => {
    if (needed === undefined) return keep.length < room ? t.choose(room - keep.length) : t.full;
    const { path } = at(notes, needed);
    if (fates[needed] === 'kept') return t.answered;
    return path ? t.reread(path, !fates.includes('gone')) : t.lost;
  });

  function onreset() {
    side = 'notes';
    send({ type: 'visit', place: '' });
  }
</script>

<WidgetFrame task={t.task(room)} note={t.note} {status} {onreset}>
  <div class="gauge">
    <p data-metric="context-tokens" data-value={tokensIn(blocks)}>{t.gauge(tokensIn(blocks), limit)}</p>
    <div class="window"><BlockBar {blocks} scale={limit} /></div>
    <Legend blocks={[...head, ...history, summary]} />
  </div>
  <div class="sides" data-showing={isAsking ? 'both' : side}>
    <div class="switch">
      <Segmented
        label={t.show}
        options={[
          { value: 'notes', label: t.lines },
          { value: 'history', label: t.before },
        ]}
        value={side}
        onchange={(value) => (side = value)}
      />
    </div>
    <div class="history">
      <b>{isAsking ? t.after : t.before}</b>
      <BlockList blocks={listed} nameOf={({ kind }) => (kind === 'user' ? t.teacher : kinds[kind])}>
        {#snippet body({ kind, text })}
          <p data-testid={kind}>{kind === 'result' ? t.read(text) : text.split('\n\n').at(-1)}</p>
        {/snippet}
        {#snippet aside()}{/snippet}
      </BlockList>
    </div>
    <div class="notes" role="group" aria-label={t.lines}>
      <b>{t.lines}</b>
      {#each notes as { text, path = '' }, note (note)}
        {const fate = $derived(at(fates, note))}
        <button
          type="button"
          role="checkbox"
          class={['note', { needed: note === needed }]}
          aria-checked={fate === 'kept'}
          disabled={!snapshot.can({ type: 'toggle', note })}
          data-decision
          onclick={() => send({ type: 'toggle', note })}
        >
          <span class="box"><Icon name="tick" /></span>
          {text}
          {#if isAsking}<small data-fate={fate}>{fate === 'on-disk' ? t.inFile(path) : t[fate]}</small>{/if}
        </button>
      {/each}
    </div>
  </div>
  {#snippet actions()}
    <button
      type="button"
      class="button primary"
      data-decision={isAsking ? undefined : ''}
      onclick={() => send({ type: isAsking ? 'askAnother' : 'compact' })}
    >
      {isAsking ? t.askAnother : t.compact}
    </button>
  {/snippet}
</WidgetFrame>

<style>
  .gauge,
  .history,
  .notes {
    display: grid;
    align-content: start;
    gap: 0.3em;
  }
  .window {
    --bar: 1.6em;
    border: 1px solid var(--rule-strong);
    border-right: 3px solid var(--ink);
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.8em 1.5em;
  }
  b {
    font-weight: 600;
  }
  .switch {
    display: none;
  }
  .history {
    --block-name-width: 5.6em;
    min-height: 17.6em;
  }
  .history p {
    padding-block: 0.15em;
    white-space: pre-line;
  }
  .note {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.2em 0.6em;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }
  .box {
    display: flex;
    border: 1px solid var(--rule-strong);
    border-radius: 0.2em;
    color: transparent;
    font-size: 0.9em;
  }
  [aria-checked='true'] {
    background: var(--accent-wash);
  }
  [aria-checked='true'] .box {
    background: var(--accent);
    color: var(--on-accent);
  }
  :disabled .box {
    opacity: 0.45;
  }
  .needed {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }
  small {
    flex: none;
    margin-left: auto;
    font-size: 0.85em;
    font-weight: 600;
  }
  [data-fate='gone'] {
    color: var(--bad);
  }
  [data-fate='kept'] {
    color: var(--good);
  }
  @container (max-width: 46em) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 0.3em;
      min-height: 21.5em;
      line-height: 1.2;
    }
    .window {
      --bar: 1em;
    }
    .switch,
    .history {
      display: grid;
      min-height: 0;
    }
    .note {
      min-height: 2.5rem;
    }
    .notes {
      gap: 0.15em;
    }
    /* The switch names each side. After the compaction, the summary itself shows which notes were kept. */
    .notes > b,
    [data-showing='notes'] .history,
    [data-showing='history'] :is(.notes, .history > b),
    [data-showing='both'] :is(.switch, .box, [aria-checked='true']:not(.needed)) {
      display: none;
    }
    [data-showing='both'] .note {
      min-height: 0;
    }
  }
</style>
