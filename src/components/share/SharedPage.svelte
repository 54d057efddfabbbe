<!-- A page that is all about the shared scenario, and takes its title. -->
<script lang="ts">
  import type { Locale } from '../../i18n/locales.ts';
  import { SITE_NAME } from '../../i18n/site.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import Shared from './Shared.svelte';

  const { locale, loop }: { locale: Locale; loop: HighlightedLoop } = $props();

  function onshow(title: string) {
    document.title = `${title} · ${SITE_NAME}`;
    document.querySelector('h1')?.replaceChildren(title);
  }
</script>

<Shared {locale} {loop} {onshow} />
