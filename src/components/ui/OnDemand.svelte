<script lang="ts" generics="Loaded">
  import { onMount, type Snippet } from 'svelte';
  import { uiWords } from './words/index.ts';
  import { clicker } from './clicker.ts';

  interface Props {
    /** The words on the button. */
    label: string;
    /** Imports the heavy code. */
    load: () => Promise<Loaded>;
    /** Loads at once if the address has this parameter, since the student was already at work here. */
    resumeOn?: string;
    /** What is about to happen, shown above the button. */
    invitation?: Snippet;
    children: Snippet<[Loaded]>;
  }

  const { label, load, resumeOn, invitation, children }: Props = $props();

  let status = $state<'inert' | 'ready' | 'loading' | 'failed'>('inert');
  let loaded = $state.raw<{ value: Loaded }>();

  async function start() {
    status = 'loading';
    try {
      loaded = { value: await load() };
    } catch {
      status = 'failed';
    }
  }

  function onbeat(direction: string): boolean {
    if (direction === 'back' || status === 'failed') return false;
    if (status === 'ready') void start();
    return true;
  }

  onMount(() => {
    status = 'ready';
    if (resumeOn && new URLSearchParams(location.search).has(resumeOn)) void start();
  });
</script>

{#if loaded}
  {@render children(loaded.value)}
{:else}
  <div class="card flow" {@attach clicker(onbeat)}>
    {@render invitation?.()}
    <button type="button" class="button primary" disabled={status !== 'ready'} onclick={start}>
      {status === 'loading' ? uiWords().loading : label}
    </button>
    {#if status === 'failed'}<p role="alert">{uiWords().loadFailed}</p>{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    max-width: var(--widget-width);
    min-height: 12em;
    margin-inline: auto;
    padding: 1.5em;
    text-align: center;
  }
</style>
