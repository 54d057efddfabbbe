<!-- The only way to the log's text. While it is folded nothing below is mounted, so nothing is asked of the Worker. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Locale } from '../../i18n/locales.ts';
  import { contentsText } from '../../i18n/tree.ts';
  import type { Session } from '../../session/types.ts';
  import type { Ask } from '../../workers/queries.ts';
  import type { HighlightedLoop } from '../simulator/loop-code.ts';
  import Replay from './Replay.svelte';
  import ToolTree from './ToolTree.svelte';
  import { TreeState } from './tree-state.svelte.ts';

  const { locale, session, ask, loop }: { locale: Locale; session: Session; ask: Ask; loop: HighlightedLoop } =
    $props();

  const id = $props.id();
  const t = $derived(contentsText[locale]);
  const arrangement = new TreeState();
  let isShown = $state(false);
  /** An object, so that asking for the same turn again starts it afresh. */
  let playing = $state.raw<{ turn: number }>();
  let replay = $state<Replay>();
  let section: HTMLElement;
  let switcher: HTMLElement;

  const isProjected = () => section.querySelector('[data-projector]') !== null;

  async function show() {
    isShown = true;
    await tick();
    section.scrollIntoView();
  }

  async function hide() {
    const hadFocus = section.contains(document.activeElement);
    if (isProjected() && document.fullscreenElement) void document.exitFullscreen();
    [isShown, playing] = [false, undefined];
    // An open dialog keeps the focus to itself until it has gone.
    await tick();
    if (hadFocus) switcher.focus();
  }

  async function closeReplay(turn: number) {
    playing = undefined;
    await tick();
    const button = section.querySelector<HTMLElement>(`[data-replay="${turn}"]`);
    (button ?? section.querySelector<HTMLElement>('[data-testid="tree"]'))?.focus();
  }

  function onkeydowncapture({ key, isComposing }: KeyboardEvent) {
    if (isShown && key === 'Escape' && !isComposing) void hide();
  }

  // In full screen the browser keeps Escape to itself. The stage's own way out clears its mark before this event.
  function onfullscreenchangecapture() {
    if (!document.fullscreenElement && isProjected()) void hide();
  }
</script>

<svelte:window {onkeydowncapture} {onfullscreenchangecapture} />

<section class="flow" aria-labelledby={id} bind:this={section}>
  <div class="row">
    <h2 {id}>{t.title}</h2>
    <p class="muted key">{t.escape[0]}<kbd>Esc</kbd>{t.escape[1]}</p>
    <button
      type="button"
      class="button"
      aria-expanded={isShown}
      bind:this={switcher}
      onclick={() => (isShown ? hide() : show())}
    >
      {isShown ? t.hide : t.show}
    </button>
  </div>
  {#if isShown}
    {#if playing}
      {const { turn } = $derived(playing)}
      {#key playing}
        <Replay bind:this={replay} {locale} {session} {ask} {turn} {loop} onclose={() => closeReplay(turn)} />
      {/key}
    {/if}
    <ToolTree
      {locale}
      {session}
      {ask}
      {arrangement}
      replay={replay?.status()}
      onreplay={(turn) => (playing = { turn })}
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
