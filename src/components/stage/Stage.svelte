<script lang="ts" module>
  import type { Scene } from '../../analysis/playback/scene.ts';
  import type { Path } from '../../machines/player/cursor.ts';
  import type { Session } from '../../session/types.ts';
  import type { PartsOf } from '../views/part-summary.ts';

  /** A path with all that the stage needs to show it. */
  export interface StagePath extends Path {
    readonly session: Session;
    readonly partsOf: PartsOf;
    readonly wireOf: (message: number) => Promise<unknown>;
    readonly captionOf: (scene: Scene, step: number) => string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Phase } from '../../analysis/playback/beats.ts';
  import { sceneAt } from '../../analysis/playback/scene.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import type { Move } from '../../machines/player/cursor.ts';
  import type { Answer } from '../../scenario/run.ts';
  import { clicker, type Direction } from '../ui/clicker.ts';
  import Segmented from '../ui/Segmented.svelte';

  import Chat from './Chat.svelte';
  import { commandFor } from './keys.ts';
  import type { HighlightedLoop } from './loop-code.ts';
  import LoopCode from './LoopCode.svelte';
  import { animateBeat } from './motion.ts';
  import type { Player } from './player.svelte.ts';
  import Provider from './Provider.svelte';
  import Rail from './Rail.svelte';
  import Region from '../views/Region.svelte';
  import Stack from './Stack.svelte';
  import Strip from './Strip.svelte';

  interface Props {
    locale: Locale;
    player: Player<StagePath>;
    loop: HighlightedLoop;
    disk: Snippet<[Scene]>;
    /** Shown in the request's place before the first step. */
    opening?: Snippet;
    clickerAnswer?: Answer;
  }

  const { locale, player, loop, disk, opening, clickerAnswer = 'allow' }: Props = $props();

  type RegionName = 'chat' | 'sent' | 'disk';
  const ACTION: Partial<Record<Phase, RegionName>> = { prompt: 'chat', check: 'chat', execute: 'disk', end: 'chat' };

  const t = $derived(stageText[locale]);
  const path = $derived(player.path);
  const { session, beats, partsOf } = $derived(path);
  const { step, isAsking } = $derived(player.cursor);
  const scene = $derived(sceneAt(session, beats, step));
  const action = $derived(ACTION[scene.beat.phase] ?? 'sent');
  const caption = $derived(path.captionOf(scene, step));

  /** The one region that a phone shows. It follows the action at each beat, and the student may look elsewhere. */
  let shown: RegionName = $derived(opening && step === 0 ? 'sent' : scene && action);
  let opened = $state<number>();
  let isProjected = $state(false);
  let stage: HTMLElement;

  let previousStep = 0;
  $effect(() => {
    const animations = step === previousStep + 1 ? animateBeat(stage, session, scene) : [];
    previousStep = step;
    return () => animations.forEach((animation) => animation.cancel());
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && isProjected && opened === undefined) return project(false);
    const type = commandFor(event, stage);
    // At either end the key is left to scroll the page, but not past a question that is waiting.
    if (!type || !(player.can({ type }) || isAsking)) return;
    event.preventDefault();
    player.send({ type });
  }

  function onbeat(direction: Direction): boolean {
    const forward: Move = isAsking ? { type: 'answer', answer: clickerAnswer } : { type: 'next' };
    const move = direction === 'forward' ? forward : ({ type: 'back' } as const);
    if (!player.can(move)) return false;
    player.send(move);
    return true;
  }

  function project(isOn: boolean) {
    isProjected = isOn;
    // Where full screen is refused, the stage still fills the window.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onfullscreenchange={() => (isProjected &&= document.fullscreenElement !== null)} />

<section
  class="frame"
  aria-label={t.stage}
  data-projector={isProjected ? '' : undefined}
  bind:this={stage}
  {@attach clicker(onbeat)}
>
  <div class="stage">
    <Provider {locale} {session} {scene} />
    <div class="tabs">
      <Segmented
        label={t.show}
        options={(['chat', 'sent', 'disk'] as const).map((value) => ({ value, label: t.regions[value] }))}
        value={shown}
        onchange={(value) => (shown = value)}
        disabled={!player.isReady}
      />
    </div>
    <div class="regions">
      <div class={['chat', { shown: shown === 'chat' }]}>
        <Region title={t.regions.chat} isActive={action === 'chat' && scene.beat.phase !== 'check'}>
          <Chat {locale} {session} lines={scene.chat} {partsOf} />
        </Region>
      </div>
      <div class={['sent', { shown: shown === 'sent' }]}>
        <Region
          title={t.regions.sent}
          note={scene.isRequest ? t.request(scene.beat.request + 1) : t.history}
          isActive={action === 'sent'}
        >
          <Stack {locale} {session} {scene} {partsOf} onopen={(message) => (opened = message)} />
        </Region>
        {#if opening}<div class="opening" hidden={step > 0}>{@render opening()}</div>{/if}
      </div>
      <div class={['disk', { shown: shown === 'disk' }]}>
        <Region title={t.regions.disk} isActive={action === 'disk'}>{@render disk(scene)}</Region>
      </div>
      <div class="loop shown">
        <Region title={t.loop} isActive={scene.beat.phase === 'check'}>
          <LoopCode {loop} phase={scene.beat.phase} />
        </Region>
      </div>
    </div>
    <Strip {locale} {caption} {player} {isProjected} onproject={() => project(!isProjected)}>
      {#snippet rail()}
        <Rail
          {locale}
          {beats}
          {step}
          disabled={!player.isReady}
          onseek={(step) => player.send({ type: 'seek', step })}
        />
      {/snippet}
    </Strip>
  </div>
  {#if opened !== undefined}
    {#await import('../views/BlockDialog.svelte') then { default: BlockDialog }}<BlockDialog
        {locale}
        {session}
        message={opened}
        {partsOf}
        wireOf={path.wireOf}
        onclose={() => (opened = undefined)}
      />{/await}
  {/if}
</section>

<style>
  .frame {
    --gap: 0.55em;
    --columns: minmax(0, 31fr) minmax(0, 38fr) minmax(0, 31fr);
    --block-height: 2.3em;
    --code-size: 0.86em;

    position: relative;
    height: clamp(36rem, 100svh - 7.25rem, 44rem);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: clamp(0.8125rem, 1.18vw, 0.9375rem);
    line-height: 1.35;
    container: stage / inline-size;
  }
  .frame[data-projector],
  :global(body[data-projector]) .frame {
    --block-height: 1.8em;
    --code-size: 0.75em;

    position: fixed;
    inset: var(--class-bar, 0) 0 0;
    z-index: 10;
    height: auto;
    border: 0;
    border-radius: 0;
    /* 20 px at 1280×720, which makes the caption 28 px. */
    font-size: max(0.875rem, min(100vw / 64, 100vh / 36));
    line-height: 1.25;
  }
  :global(:root:has(section[data-projector])) {
    overflow: hidden;
    scrollbar-gutter: auto;
  }
  .stage {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .tabs {
    display: none;
  }
  .regions {
    display: grid;
    flex: 1;
    grid-template: 'chat sent disk' minmax(0, 1fr) 'loop sent disk' auto / var(--columns);
    gap: var(--gap);
    min-height: 0;
    padding: var(--gap) var(--gap) 0;
  }
  .regions > div {
    display: flex;
    min-height: 0;
  }
  .chat {
    grid-area: chat;
  }
  .sent {
    position: relative;
    grid-area: sent;
  }
  .opening {
    position: absolute;
    inset: auto 1px 1px;
    max-height: calc(100% - 2px);
    padding: 0 0.5em 0.5em;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .disk {
    grid-area: disk;
  }
  .loop {
    grid-area: loop;
  }
  /* The label of the device's side takes room from the first column only. */
  .sent,
  .disk {
    margin-top: -1.25em;
  }
  .frame :global(.flying) {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    border-radius: 0.2em;
    background: var(--band);
    opacity: 0.85;
    pointer-events: none;
  }
  .frame :global(.flying[data-state='again']) {
    background: var(--wash);
  }

  @media (max-width: 56.5rem) {
    .frame {
      height: clamp(39rem, 100svh - 9.25rem, 48rem);
      font-size: 0.875rem;
    }
  }
  @container stage (max-width: 864px) {
    .stage {
      --block-height: 2.05em;
    }
    .tabs {
      display: grid;
      padding: var(--gap) var(--gap) 0;
    }
    .regions {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    .regions > div:not(.shown) {
      display: none;
    }
    .regions > div {
      grid-area: auto;
      margin-top: 0;
    }
  }
</style>
