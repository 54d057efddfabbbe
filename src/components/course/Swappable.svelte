<!-- A lesson's stage. Every lesson loads this, so all that a swap needs is in Swapped.svelte. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Simulator from '../stage/Simulator.svelte';
  import { hasSharedScenario } from '../share/address.ts';

  interface Props extends ComponentProps<typeof Simulator> {
    /** The name of the lesson's own scenario. */
    scenario: string;
    words: { swap: string; loadFailed: string };
  }

  const { scenario, words, locale, show, loop, children }: Props = $props();

  let isSwapped = $state(false);
  let isReady = $state(false);

  const visit = () => void (isSwapped ||= hasSharedScenario());
  // Before the lesson's own stage starts, or it would cut the address's step down to its own length.
  $effect.pre(visit);
  $effect(() => void (isReady = true));
</script>

<svelte:window onhashchange={visit} />

{#if isSwapped}
  {#await import('./Swapped.svelte') then { default: Swapped }}
    <Swapped {locale} {loop} original={{ name: scenario, title: show.title }} />
  {:catch}
    <p role="alert">{words.loadFailed}</p>
  {/await}
{:else}
  <Simulator {locale} {show} {loop} {children} />
  <p class="swap" data-self-study data-screen-only>
    <button type="button" class="button small quiet" disabled={!isReady} onclick={() => (isSwapped = true)}>
      {words.swap}
    </button>
  </p>
{/if}

<style>
  .swap {
    margin-top: 0.25em;
    text-align: end;
  }
</style>
