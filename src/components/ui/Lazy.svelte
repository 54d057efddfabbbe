<!-- Code that is fetched when it is needed, with its words. A failure is shown, and mends itself with the network. -->
<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import { createActor } from 'xstate';
  import { getLocale, loadWords } from '#i18n/words.ts';
  import { loaderMachine } from '#machines/loader.ts';
  import { follow } from './actor.svelte.ts';
  import { uiWords } from './words/index.ts';

  interface Props {
    load: () => Promise<Loaded>;
    /** Waits until its place on the page is on the screen. */
    whenSeen?: boolean;
    children: Snippet<[Loaded]>;
  }

  const { load, whenSeen = false, children }: Props = $props();

  const locale = getLocale();
  const t = uiWords();
  const actor = createActor(
    loaderMachine(async () => {
      const value = await load();
      await loadWords(locale);
      return value;
    }),
  );
  const loader = follow(actor);
  const { loaded, failures } = $derived(loader.current.context);
  const request = () => actor.send({ type: 'load' });

  function begin(placeholder: Element) {
    if (!whenSeen) return request();
    const observer = new IntersectionObserver((entries) => entries.some((each) => each.isIntersecting) && request(), {
      rootMargin: '0px 0px -5%',
    });
    observer.observe(placeholder);
    return () => observer.disconnect();
  }
</script>

<svelte:window ononline={() => failures && request()} />

{#if loaded}
  {@render children(loaded.value)}
{:else if failures}
  <p class="row" role="alert">
    {t.loadFailed}
    {#if failures > 1}{t.reloadHint}{/if}
    <button type="button" class="button small" onclick={request}>{t.retry}</button>
  </p>
{:else}
  <p class="muted" aria-busy="true" {@attach begin}>{t.loading}</p>
{/if}

<style>
  p {
    padding: 1em;
  }
</style>
