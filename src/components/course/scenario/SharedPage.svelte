<!-- A page that is all about the scenario in its address. In an iframe it has nothing around the stage. -->
<script lang="ts">
  import { SITE_NAME } from '#i18n/site-name.ts';
  import Shared from '../../share/Shared.svelte';
  import { shareWords } from '../../share/words/index.ts';
  import type { HighlightedLoop } from '../../stage/loop-code.ts';
  import ScenarioPage from './ScenarioPage.svelte';

  const { loop, isEmbedded }: { loop: HighlightedLoop; isEmbedded: boolean } = $props();

  const { title, description } = shareWords();
</script>

<Shared {loop} heading={{ title, description }}>
  {#snippet children({ show, language, canLink })}
    <div hidden {@attach () => void (document.title = `${show.title} · ${SITE_NAME}`)}></div>
    <ScenarioPage
      {show}
      {language}
      {canLink}
      description={isEmbedded ? '' : description}
      frame={isEmbedded ? 'page' : 'lesson'}
    />
  {/snippet}
</Shared>
