<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { classText } from '../../i18n/class.ts';
  import { sharedText } from '../../i18n/shared.ts';
  import { openClassMode } from '../course/class/open.ts';
  import Simulator from '../stage/Simulator.svelte';
  import Frame from './Frame.svelte';

  const { locale, show, loop }: ComponentProps<typeof Simulator> = $props();

  function startClass() {
    // Where full screen is refused, the class still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    openClassMode(() => {});
  }
</script>

<Frame title={show.title} description={sharedText[locale].description}>
  {#snippet tools()}
    <button type="button" class="button small" data-self-study onclick={startClass}>{classText[locale].name}</button>
  {/snippet}
  <div class="wide" id="stage"><Simulator {locale} {show} {loop} /></div>
</Frame>
