<!-- The tree and the replay. While it is folded nothing below is mounted, so nothing is asked of the Worker. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Session } from '#session/types.ts';
  import type { Ask } from '#workers/queries.ts';
  import type { HighlightedLoop } from '../../stage/loop-code.ts';
  import { logText } from '../common/log-text.svelte.ts';
  import Replay from './Replay.svelte';
  import ToolTree from './ToolTree.svelte';
  import { TreeState } from './tree-state.svelte.ts';
  import { treeWords } from './words/index.ts';

  const { session, ask, loop }: { session: Session; ask: Ask; loop: HighlightedLoop } = $props();

  const id = $props.id();
  const t = treeWords().contents;
  const arrangement = new TreeState();
  const text = logText();
  const shown = text.reveal(false);
  const isShown = $derived(shown.current);
  /** An object, so that asking for the same turn again starts it afresh. */
  const playing = text.reveal<{ turn: number } | undefined>(undefined);
  let replay = $state<Replay>();
  let section: HTMLElement;

  async function show() {
    shown.current = true;
    await tick();
    section.scrollIntoView();
  }

  async function closeReplay(turn: number) {
    playing.current = undefined;
    await tick();
    const button = section.querySelector<HTMLElement>(`[data-replay="${turn}"]`);
    (button ?? section.querySelector<HTMLElement>('[data-testid="tree"]'))?.focus();
  }
</script>

<section class="flow" aria-labelledby={id} bind:this={section}>
  <div class="row">
    <h2 {id}>{t.title}</h2>
    <p class="muted key">{t.escape[0]}<kbd>Esc</kbd>{t.escape[1]}</p>
    <button type="button" class="button" aria-expanded={isShown} onclick={() => (isShown ? text.hide() : show())}>
      {isShown ? t.hide : t.show}
    </button>
  </div>
  {#if isShown}
    {#if playing.current}
      {const { turn } = $derived(playing.current)}
      {#key playing.current}
        <Replay bind:this={replay} {session} {ask} {turn} {loop} onclose={() => closeReplay(turn)} />
      {/key}
    {/if}
    <ToolTree
      {session}
      {ask}
      {arrangement}
      replay={replay?.status()}
      onreplay={(turn) => (playing.current = { turn })}
    />
  {:else}
    <p class="muted">{t.folded}</p>
  {/if}
</section>

<style>
  section {
    --flow: 0.6em;
    scroll-margin-top: 0.75em;
  }
  h2 {
    margin-right: auto;
  }
  @media (max-width: 40rem) {
    .key {
      order: 1;
      flex-basis: 100%;
    }
  }
</style>
