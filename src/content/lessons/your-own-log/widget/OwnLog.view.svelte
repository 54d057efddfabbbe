<!-- The viewer in a lesson: a guess, then a log. A class is shown samples instead, so no one's log is ever projected. -->
<script lang="ts">
  import { tick, type ComponentProps } from 'svelte';
  import { uiWords } from '../../../../components/ui/words/index.ts';
  import { words } from './words/index.ts';
  import { choiceInUrl, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import { clicker, type Direction } from '../../../../components/ui/clicker.ts';
  import StartAgain from '../../../../components/ui/widget/StartAgain.svelte';
  import { guessFrom, isBlank, parseGuess, printGuess, type Guess } from './guess.ts';
  import { isInClass } from './in-class.ts';
  import OwnGuess from './OwnGuess.svelte';
  import { TOUR } from './tour.ts';
  import type Viewer from '../../../../components/viewer/Viewer.svelte';

  const { samples, loop }: Omit<ComponentProps<typeof Viewer>, 'lead'> = $props();

  const t = words();
  /** Typed before any log is open, so it may be in the address. */
  const guess = choiceInUrl<Guess | undefined>('guess', undefined, parseGuess, printGuess);
  const stop = choiceInUrl('tour', 0, wholeNumber(0, TOUR.length));
  let typed = $state({ requests: '', tokens: '' });
  const touring = $derived(isInClass() ? TOUR[stop.current - 1] : undefined);
  const viewing = $derived(isInClass() ? undefined : guess.current);
  let frame: HTMLElement;

  async function settle(made: Guess | undefined) {
    guess.current = made;
    if (isInClass()) stop.current = 1;
    await tick();
    frame.querySelector<HTMLElement>('input, [role=status]')?.focus({ preventScroll: true });
  }

  function onbeat(direction: Direction): boolean {
    const next = stop.current + (direction === 'forward' ? 1 : -1);
    if (next < 0 || next > TOUR.length) return false;
    if (stop.current === 0) {
      const made = guessFrom(typed);
      guess.current = isBlank(made) ? undefined : made;
    }
    stop.current = next;
    return true;
  }

  /** Until the viewer is there to take a dropped log, the browser would show it. */
  function ondragover(event: DragEvent) {
    if (viewing || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'none';
  }
</script>

<svelte:window {ondragover} />

{#snippet loading()}<p class="muted waiting">{uiWords().loading}</p>{/snippet}
{#snippet failed()}<p role="alert">{uiWords().loadFailed}</p>{/snippet}

<div class="flow" bind:this={frame} {@attach clicker(onbeat)}>
  {#if touring}
    {#await import('./Tour.svelte')}
      {@render loading()}
    {:then { default: Tour }}
      <Tour stop={touring} guess={guess.current ?? {}} />
    {:catch}
      {@render failed()}
    {/await}
  {:else if viewing}
    <div class="row guessed">
      <p role="status" tabindex="-1">{isBlank(viewing) ? t.noGuess : t.guessed(viewing.requests, viewing.tokens)}</p>
      <StartAgain onclick={() => settle(undefined)} />
    </div>
    {#await Promise.all([import('../../../../components/viewer/Viewer.svelte'), import('./GuessBeside.svelte')])}
      {@render loading()}
    {:then [{ default: Loaded }, { default: GuessBeside }]}
      <Loaded {samples} {loop}>
        {#snippet lead(session)}<GuessBeside {session} guess={viewing} />{/snippet}
      </Loaded>
    {:catch}
      {@render failed()}
    {/await}
  {:else}
    <OwnGuess disabled={!guess.isReady} bind:typed onguess={settle} />
  {/if}
</div>

<style>
  .guessed {
    justify-content: space-between;
    padding: 0.6em 1em;
    border-radius: var(--radius);
    background: var(--mark-wash);
  }
  .guessed p {
    outline: 0;
    font-weight: 600;
  }
  .waiting {
    min-height: 14em;
  }
</style>
