<script lang="ts">
  import { onMount } from 'svelte';
  import type { Locale } from '../../i18n/locales.ts';
  import { sharedText } from '../../i18n/shared.ts';
  import { cueStage } from './cue.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import { retitle, setAside } from './set-aside.ts';
  import Shared from '../share/Shared.svelte';

  interface Props {
    locale: Locale;
    loop: HighlightedLoop;
    original: { name: string; title: string };
  }

  const { locale, loop, original }: Props = $props();

  const t = $derived(sharedText[locale]);
  let title = $state<string>();
  let banner: HTMLElement;

  onMount(() => {
    setAside(original.name, t.setAside(original.title));
    // The button that led here has gone.
    banner.focus({ preventScroll: true });
    banner.scrollIntoView({ block: 'nearest' });
  });

  $effect(() => retitle(title ?? t.title));

  function goBack() {
    cueStage('');
    location.replace(location.pathname + location.search);
  }
</script>

<div class="banner row" tabindex="-1" data-testid="swapped" bind:this={banner}>
  <b class="clip">{title === undefined ? t.swap : t.swappedIn(title)}</b>
  <button type="button" class="button small" onclick={goBack}>{t.swapBack}</button>
</div>
<Shared {locale} {loop} onshow={(shown) => (title = shown)} />

<style>
  .banner,
  :global(.prose > .set-aside) {
    border-inline-start: 0.25em solid var(--kind-user);
    background: var(--mark-wash);
  }
  :global(.prose > .set-aside) {
    padding: 0.7em 1em;
  }
  .banner {
    margin-bottom: 0.4em;
    padding: 0.15em 0.15em 0.15em 0.7em;
    outline: 0;
  }
  b {
    flex: 1 1 12em;
  }
  /* In class mode the mark takes the place of the lesson's title. */
  :global(body[data-projector]) .banner {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 12;
    width: 50vw;
    height: calc(var(--class-bar) - 1px);
    padding-block: 0;
    font-size: 0.8rem;
  }
  :global(body[data-projector]) button {
    display: none;
  }
</style>
