<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { WidgetPart } from '#outline/types.ts';
  import { rewindStage } from '../../share/address.ts';
  import Shared from '../../share/Shared.svelte';
  import { shareWords } from '../../share/words/index.ts';
  import type { Show } from '../../stage/show.ts';
  import Lesson from '../Lesson.svelte';
  import { courseWords } from '../words/index.ts';
  import { STAGE, swappedOutline } from './outline.ts';

  const { outline, views, kicker }: Pick<ComponentProps<typeof Lesson>, 'outline' | 'views' | 'kicker'> = $props();

  const t = shareWords();
  const original = $derived((outline.parts.find(({ id }) => id === STAGE) as WidgetPart).data as Show);

  function goBack() {
    rewindStage();
    location.replace(location.pathname + location.search);
  }
</script>

{#snippet banner(text: string)}
  <!-- The button that led here has gone, so this takes the focus. -->
  <div class="wide row banner" tabindex="-1" data-testid="swapped" {@attach (banner) => banner.focus()}>
    <b class="clip">{text}</b>
    <button type="button" class="button small" onclick={goBack}>{t.swapBack}</button>
  </div>
{/snippet}

<Shared loop={original.loop} heading={{ title: t.title, kicker }}>
  {#snippet above()}{@render banner(courseWords().lesson.swap)}{/snippet}
  {#snippet children({ show, language, canLink })}
    {#key show}
      <Lesson
        outline={swappedOutline(outline, show, t.setAside(original.title))}
        {views}
        {kicker}
        {language}
        {canLink}
        mark={t.swappedIn(show.title)}
      >
        {#snippet after(part)}{#if !part}{@render banner(t.swappedIn(show.title))}{/if}{/snippet}
      </Lesson>
    {/key}
  {/snippet}
</Shared>

<style>
  div.banner.wide {
    margin-bottom: 0.4rem;
    padding: 0.15em 0.15em 0.15em 0.7em;
    border-inline-start: 0.25em solid var(--kind-user);
    background: var(--mark-wash);
    outline: 0;
  }
  b {
    flex: 1 1 12em;
  }
</style>
