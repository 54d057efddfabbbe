<script lang="ts">
  import type { Locale } from '../../i18n/locales.ts';
  import { siteText } from '../../i18n/site.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import Viewer from '../viewer/Viewer.svelte';
  import Frame from './Frame.svelte';
  import { samplesInPage } from './samples.ts';

  const { locale, loop }: { locale: Locale; loop: HighlightedLoop } = $props();
</script>

<Frame {...siteText[locale].viewerPage}>
  <div class="wide"><Viewer {locale} {loop} samples={Object.keys(samplesInPage())} /></div>
</Frame>
