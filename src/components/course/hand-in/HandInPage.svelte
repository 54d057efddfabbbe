<!-- Hands in lessons of the course, or of the unit that the address names. The address holds those that are picked. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import { changeQuery, currentQuery } from '../../ui/address.ts';
  import Article from '../../ui/Article.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { link } from '../../ui/links.ts';
  import { IN_UNIT } from '../unit/address.ts';
  import { isStarted } from './gather.ts';
  import HandIn from './HandIn.svelte';
  import type { OfferedLesson } from './lessons.ts';
  import OfferFigures from './OfferFigures.svelte';
  import Picker from './Picker.svelte';
  import { handInWords } from './words/index.ts';

  const { course }: { course: readonly OfferedLesson[] } = $props();

  const LESSON = 'lesson';
  const locale = getLocale();
  const t = handInWords();
  let scope = $state<'course' | 'unit'>();
  /** Empty until the student or a link has picked. */
  let named = $state.raw<string[]>([]);
  let started = $state.raw<string[]>([]);

  const refresh = () => void (started = course.filter(isStarted).map(({ key }) => key));

  onMount(() => {
    const query = currentQuery();
    named = query.getAll(LESSON);
    scope = query.has(IN_UNIT) ? 'unit' : 'course';
    refresh();
  });

  function pick(keys: string[]) {
    named = keys.length ? keys : [''];
    changeQuery((query) => {
      query.delete(LESSON);
      for (const key of named) query.append(LESSON, key);
    });
  }
</script>

<svelte:window onstorage={refresh} onpageshow={refresh} />

{#snippet form(lessons: readonly OfferedLesson[], unit?: string)}
  {const picked = $derived(
    lessons.filter(({ key }) => (named.length ? named.includes(key) : unit !== undefined || started.includes(key))),
  )}
  {const known = $derived([...lessons, ...course.filter(({ key }) => !lessons.some((each) => each.key === key))])}
  <HandIn {picked} {known} {unit} takesOwn figures={OfferFigures}>
    <Picker {lessons} {picked} onpick={pick} />
  </HandIn>
{/snippet}

<Article title={t.title} description={t.description} isNarrow>
  {#if scope === 'unit'}
    <Lazy load={async () => (await import('./unit-lessons.ts')).unitLessons(course, locale)}>
      {#snippet children(unit)}
        {#if unit}
          <p class="unit"><a href={unit.href}>{t.unit(unit.title)}</a></p>
          {@render form(unit.lessons, unit.title)}
        {:else}
          <p role="alert">{t.unseenUnit} <a href={link(`${locale}/unit/`)}>{t.openUnit}</a></p>
          {@render form(course)}
        {/if}
      {/snippet}
    </Lazy>
  {:else if scope}
    {@render form(course)}
  {/if}
</Article>

<style>
  .unit {
    overflow-wrap: anywhere;
  }
</style>
