<script lang="ts">
  import { untrack } from 'svelte';
  import { type TextBlock } from '../../../../analysis/requests/request-text.ts';
  import { fateOf, summaryKeeping, worstFirst, type Note } from './summary-choice.ts';
  import { words } from './words/index.ts';
  import { at } from '../../../../session/lookup.ts';
  import { choiceInUrl, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import Legend from '../../../../components/views/Legend.svelte';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import { stepThrough } from '../../../../components/ui/widget/steps.ts';
  import BlockBar from '../../../../components/views/BlockBar.svelte';
  import { tokensIn } from '../../../../analysis/requests/blocks.ts';

  interface Props {
    limit: number;
    /** What the person typed before the compaction, and the files that were read in answer. */
    chat: readonly { text: string; paths: readonly string[] }[];
    head: readonly Omit<TextBlock, 'text'>[];
    history: readonly Omit<TextBlock, 'text'>[];
    fullSummary: string;
    notes: readonly Note[];
  }

  const props: Props = $props();
  const { limit, chat, head, history, fullSummary, notes } = untrack(() => props);

  const t = words().summary;
  const room = Math.floor(notes.length / 2);
  const kept = choiceInUrl<readonly number[]>(
    'keep',
    [],
    (text) => notes.flatMap((_, index) => (text.split('_').includes(String(index)) ? [index] : [])).slice(0, room),
    (indexes) => indexes.join('_'),
  );
  /** 0 until the history is compacted, then the number of the question on show. */
  const asked = choiceInUrl('asked', 0, wholeNumber(0, notes.length));

  const summary = $derived(summaryKeeping(fullSummary, kept.current));
  const blocks = $derived(asked.current ? [...head, summary] : [...head, ...history]);
  const size = $derived(tokensIn(blocks));
  const fates = $derived(notes.map((note, index) => fateOf(note, kept.current.includes(index))));
  const needed = $derived(worstFirst(fates)[asked.current - 1]);

  const status = $derived.by(() => {
    if (needed === undefined) return kept.current.length < room ? t.choose(room - kept.current.length) : t.full;
    const { onDisk } = at(notes, needed);
    if (fates[needed] === 'kept') return t.answered;
    return onDisk ? t.reread(onDisk.path, !fates.includes('gone')) : t.lost;
  });

  function toggle(note: number, isKept: boolean) {
    kept.current = isKept ? [...kept.current, note].sort() : kept.current.filter((other) => other !== note);
  }

  function show(indexes: readonly number[], question: number) {
    [kept.current, asked.current] = [indexes, question];
  }

  function onbeat(direction: Direction) {
    // With no choice from the class, it keeps the first lines, and goes on to one question of each fate.
    const choice = kept.current.length ? kept.current : Array.from({ length: room }, (_, index) => index);
    const inOrder = worstFirst(fates).map((note) => at(fates, note));
    const questions = [0, 0, ...new Set(inOrder.map((fate) => inOrder.indexOf(fate) + 1))];
    const current =
      asked.current || kept.current.length ? questions.findLastIndex((question) => question <= asked.current) : 0;
    return stepThrough(questions.length, current, direction, (step) => show(step ? choice : [], at(questions, step)));
  }
</script>

<WidgetFrame task={t.task(room)} note={t.note} status="" onreset={() => show([], 0)}>
  <div class="gauge">
    <p data-metric="context-tokens" data-value={size}>{t.gauge(size, limit)}</p>
    <div class="window"><BlockBar {blocks} scale={limit} /></div>
    <Legend blocks={[...head, ...history, summary]} />
  </div>
  <div class="sides">
    <div class={['history', { compacted: asked.current }]}>
      <b>{needed === undefined ? t.before : t.after}</b>
      {#if needed === undefined}
        {#each chat as { text, paths } (text)}
          <p data-band="user">{text}</p>
          {#each paths as path (path)}<p data-band="result">{t.read(path)}</p>{/each}
        {/each}
      {:else}
        <p data-band="summary" data-testid="summary">{summary.text.split('\n\n').at(-1)}</p>
        <p data-band="user" data-testid="question">{t.asks} <b>{at(notes, needed).question}</b></p>
      {/if}
    </div>
    <div class="notes" role="group" aria-label={t.lines}>
      <b>{t.lines}</b>
      {#each notes as { text, onDisk }, index (index)}
        {const fate = $derived(at(fates, index))}
        <label class={{ needed: index === needed }}>
          <input
            type="checkbox"
            checked={fate === 'kept'}
            disabled={needed !== undefined || (fate !== 'kept' && kept.current.length === room)}
            onchange={({ currentTarget }) => toggle(index, currentTarget.checked)}
          />
          <span>{text}</span>
          {#if needed !== undefined}
            <small data-fate={fate}>{fate === 'on-disk' ? t.inFile(onDisk?.path ?? '') : t[fate]}</small>
          {/if}
        </label>
      {/each}
    </div>
  </div>
  <Status text={status}>
    <button type="button" class="button primary" onclick={() => (asked.current = (asked.current % notes.length) + 1)}>
      {asked.current ? t.askAnother : t.compact}
    </button>
  </Status>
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
  .history {
    min-height: 14.5em;
  }
  .history p {
    padding: 0.2em 0.6em;
    border-left: 4px solid var(--band);
    background: color-mix(in srgb, var(--band) 10%, var(--surface));
    white-space: pre-line;
  }
  .history [data-band='result'] {
    margin-left: 1.5em;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.2em 0.6em;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
  }
  label:has(:enabled) {
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--accent-wash);
  }
  .needed {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }
  input {
    flex: none;
    width: 1em;
    height: 1em;
    margin: 0;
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
  @container (max-width: 40em) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
    .history {
      min-height: 0;
    }
    /* The question stays beside what comes of it. */
    .compacted {
      order: 1;
    }
    label {
      min-height: 2.75rem;
      line-height: 1.2;
    }
  }
</style>
