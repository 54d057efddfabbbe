<script lang="ts">
  import type { Beat } from '#analysis/playback/beats.ts';
  import { count } from '#i18n/format.ts';
  import { reveal } from './scroll.ts';
  import { stageWords } from './words/index.ts';

  interface Props {
    beats: readonly Beat[];
    step: number;
    onseek: (step: number) => void;
  }

  const { beats, step, onseek }: Props = $props();

  const t = stageWords().stage;
  /** A request's beats, or the start or end of a turn by itself. */
  const groups = $derived(
    beats
      .flatMap((beat, from) => (['prompt', 'assemble', 'end'].includes(beat.phase) ? [{ beat, from }] : []))
      .map((group, index, all) => ({ ...group, until: all[index + 1]?.from ?? beats.length })),
  );
  /** How many groups, and beats of the open one, are drawn on each side. One reply can make thousands of calls. */
  const NEAR = 40;
  const here = $derived(groups.findLastIndex(({ from }) => from <= step));
  const nameOf = ({ phase, request }: Beat, from: number) =>
    phase === 'assemble' ? t.request(request + 1) : phase === 'prompt' && from > 0 ? t.nextTurn : t.phases[phase];
</script>

<ol
  class={['rail plain', { long: groups.length > 6 }]}
  aria-label={t.steps}
  {@attach (rail) => void (step >= 0 && reveal(rail, rail.querySelector('[aria-current]'), true))}
>
  {#each groups.slice(Math.max(0, here - NEAR), here + NEAR) as { beat, from, until } (from)}
    {const isRequest = $derived(beat.phase === 'assemble')}
    {const isOpen = $derived(isRequest && from <= step && step < until)}
    <li class={{ open: isOpen }}>
      <button
        type="button"
        class={['group', { done: from <= step }]}
        aria-label={nameOf(beat, from)}
        aria-current={!isRequest && from === step ? 'step' : undefined}
        onclick={() => onseek(from)}
      >
        <span class={{ full: isRequest }}>{nameOf(beat, from)}</span>
        {#if isRequest}<span class="short">{count(beat.request + 1)}</span>{/if}
      </button>
      {#if isOpen}
        {const first = $derived(Math.max(from, step - NEAR))}
        {#each beats.slice(first, Math.min(until, step + NEAR)) as { phase, question, showsAnswer }, offset (first + offset)}
          <button
            type="button"
            class={['beat', { done: first + offset < step }]}
            aria-current={first + offset === step ? 'step' : undefined}
            onclick={() => onseek(first + offset)}
          >
            {t.phases[question ? (showsAnswer ? 'answer' : 'question') : phase]}
          </button>
        {/each}
      {/if}
    </li>
  {/each}
</ol>

<style>
  .rail {
    display: flex;
    flex: 1;
    gap: 0.3em;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  li {
    display: flex;
    flex: none;
    border-radius: 0.35em;
    background: var(--sunken);
  }
  .open {
    box-shadow: inset 0 0 0 1px var(--rule-strong);
  }
  button {
    min-width: 1.9em;
    height: 1.9em;
    padding: 0 0.5em;
    border: 0;
    border-radius: 0.35em;
    background: none;
    color: var(--muted);
    outline-offset: -2px;
    white-space: nowrap;
  }
  button:hover:enabled {
    text-decoration: underline;
  }
  .group {
    font-weight: 600;
  }
  .done {
    color: var(--ink);
  }
  button[aria-current] {
    background: var(--ink);
    color: var(--surface);
    outline-color: var(--kind-user);
  }
  .short,
  .long li:not(.open) .full {
    display: none;
  }
  .long li:not(.open) .short {
    display: inline;
  }
  @container stage (max-width: 76em) {
    li:not(.open) .full {
      display: none;
    }
    li:not(.open) .short {
      display: inline;
    }
  }
</style>
