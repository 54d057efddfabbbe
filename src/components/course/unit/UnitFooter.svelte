<!-- The foot of a lesson that was opened from a unit. It takes the place of the course's own ways on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import { link } from '../../ui/links.ts';
  import Onward from '../course-map/Onward.svelte';
  import { IN_UNIT } from './address.ts';
  import { positionInUnit, type FooterProps, type Position } from './position.ts';
  import { unitWords } from './words/index.ts';

  const { titles, onfound }: FooterProps = $props();

  const locale = getLocale();
  const t = unitWords();
  let position = $state.raw<Position>();
  let isUnseen = $state(false);

  onMount(async () => {
    position = await positionInUnit(titles, locale);
    if (!position) return void (isUnseen = true);
    onfound({ kicker: t.lessonOf(position.number, position.count), source: position.entry.source });
    // The site's header was drawn at build time, and leads to the whole course.
    const toMap = document.querySelector('a[data-to-map]');
    if (toMap) Object.assign(toMap, { href: position.map, textContent: t.unit });
  });

  /** Links that were written at build time, such as those to class mode and in the prose, stay within the unit. */
  function keepUnit({ target }: Event) {
    const anchor = target instanceof Element ? target.closest('a') : null;
    const place = anchor?.origin === location.origin && position?.placeAt(anchor.pathname);
    if (!place) return;
    const query = new URLSearchParams(anchor.search);
    if (!query.has(IN_UNIT)) anchor.search = `${IN_UNIT}=${place}${anchor.search.replace('?', '&')}`;
  }
</script>

<svelte:document onpointerdown={keepUnit} onfocusin={keepUnit} onclick={keepUnit} />

{#if position}
  {const title = $derived(position.title || t.untitled)}
  <section data-unit>
    <p class="row spread">
      <span><b>{title}</b> <span class="muted">{t.lessonOf(position.number, position.count)}</span></span>
      <span class="ways">
        <a href={link(`${locale}/hand-in/?${IN_UNIT}=${position.id}`)}>{t.handIn}</a>
        <a href={position.map}>{t.allLessons}</a>
      </span>
    </p>
    <Onward previous={position.previous} next={position.next} map={{ href: position.map, title: t.toMap }} />
  </section>
{:else if isUnseen}
  <p class="unseen muted">{t.lessonOfUnseen} <a href={link(`${locale}/unit/`)}>{t.open}</a></p>
{/if}

<style>
  section {
    margin-top: 2.5rem;
    padding-top: 0.9rem;
    border-top: 2px solid var(--ink);
    overflow-wrap: anywhere;
  }
  .row {
    margin-bottom: -1rem;
  }
  b {
    margin-inline-end: 0.5em;
  }
  .ways a + a {
    margin-inline-start: 1em;
  }
  .unseen {
    margin-top: 2rem;
  }
</style>
