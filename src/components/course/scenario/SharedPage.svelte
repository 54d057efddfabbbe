<!-- A page that is all about the scenario in its address. In an iframe it has nothing around the stage. -->
<script lang="ts">
  import { SITE_NAME } from '#i18n/site-name.ts';
  import { getLocale } from '#i18n/words.ts';
  import { sharedClaimOf } from '../../share/claim.ts';
  import Shared from '../../share/Shared.svelte';
  import { shareWords } from '../../share/words/index.ts';
  import type { HighlightedLoop } from '../../stage/loop-code.ts';
  import type { Show } from '../../stage/show.ts';
  import { currentQuery } from '../../ui/address.ts';
  import HandInButton from '../hand-in/HandInButton.svelte';
  import OfferFigures from '../hand-in/OfferFigures.svelte';
  import { ownSheets } from '../hand-in/own-paper.ts';
  import { ownStore } from '../hand-in/own-store.ts';
  import { IN_UNIT } from '../unit/address.ts';
  import InUnit from '../unit/InUnit.svelte';
  import type { Titles } from '../unit/position.ts';
  import { progressKeyOf } from './outline.ts';
  import ScenarioPage from './ScenarioPage.svelte';

  const { loop, titles, isEmbedded }: { loop: HighlightedLoop; titles: Titles; isEmbedded: boolean } = $props();

  const locale = getLocale();
  const { title, description } = shareWords();
  let shared: Shared;
  let kicker = $state<string>();

  /** A unit's map shows how far each entry has got, even a scenario with no lesson around it. */
  const progressOf = (show: Show) => (currentQuery().has(IN_UNIT) ? { lesson: show.lesson.key } : progressKeyOf(show));
</script>

<Shared {loop} heading={{ title, description, kicker }} bind:this={shared}>
  {#snippet children({ show, language, canLink, yaml })}
    {const progress = $derived(progressOf(show))}
    <div hidden {@attach () => void (document.title = `${show.title} · ${SITE_NAME}`)}></div>
    <ScenarioPage
      {show}
      {language}
      {canLink}
      {kicker}
      store={progress && ownStore(progress)}
      description={isEmbedded ? '' : sharedClaimOf(show, locale)}
      frame={isEmbedded ? 'page' : 'lesson'}
    />
    {#if progress}
      {#key show}
        <HandInButton title={show.title} loadSheets={() => ownSheets(yaml, locale)} figures={OfferFigures} />
      {/key}
    {/if}
  {/snippet}
</Shared>
<InUnit {titles} onfound={(found) => (({ kicker } = found), shared.supply(found.source))} />
