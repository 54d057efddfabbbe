<!-- Any outline, read alone or shown to a class. The screen, the address and the progress all follow its machine. -->
<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { createActor } from 'xstate';
  import { languages, nameOfLanguage, type Locale } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import { lessonMachine } from '#machines/lesson.ts';
  import { isFinishedAt } from '#machines/part.ts';
  import { slidesOf } from '#outline/slides.ts';
  import { hostOf, type Outline, type Part as OutlinePart } from '#outline/types.ts';
  import { at } from '#session/lookup.ts';
  import { follow } from '../ui/actor.svelte.ts';
  import { currentQuery, replaceInQuery } from '../ui/address.ts';
  import Article from '../ui/Article.svelte';
  import { setFullScreen } from '../ui/full-screen.ts';
  import { uiWords } from '../ui/words/index.ts';
  import { anchorIn, placesIn, readersQuery } from './address.ts';
  import ClassMode from './class/ClassMode.svelte';
  import { logicsOf } from './logic.ts';
  import Part from './parts/Part.svelte';
  import { browserStore, savedAnswers, savePlace, type ProgressKey, type WorkStore } from './progress.ts';
  import { IN_UNIT } from './unit/address.ts';
  import type { Views } from './view.ts';
  import { courseWords } from './words/index.ts';

  /** `outline` and `views` are read once: key the component on them to show another. */
  interface Props {
    outline: Outline;
    views: Views;
    kicker?: string;
    /** What the outline is written in, where that is known. */
    language?: Locale;
    /** Without this or `store`, nothing is kept. */
    progress?: ProgressKey;
    /** Takes the place of the browser's storage. */
    store?: WorkStore;
    /** `page` has no class mode, and `bare` no title either. */
    frame?: 'lesson' | 'page' | 'bare';
    /** Said on every slide in place of the title. */
    mark?: string;
    /** False where the address would not bring a student to this outline. */
    canLink?: boolean;
    /** Where students can open it, if not at the page's own address. */
    address?: string;
    /** Shown to a reader, under the title when `part` is undefined and otherwise after that part. */
    after?: Snippet<[part: OutlinePart | undefined]>;
  }

  const props: Props = $props();
  const { outline, views, language, progress, frame = 'lesson' } = untrack(() => props);
  const store = untrack(() => props.store) ?? (progress && browserStore(progress));

  const locale = getLocale();
  const { parts } = outline;
  const slides = slidesOf(outline);
  const logicOf = logicsOf(views);
  const { machine, placeOn } = lessonMachine(slides, ({ part }) => logicOf(part));
  const actor = createActor(machine);
  const lesson = follow(actor);
  const { context } = $derived(lesson.current);
  const slide = $derived(lesson.current.matches('class') ? at(slides, context.slide) : undefined);
  let isReady = $state(false);

  const foreign =
    language && language !== locale
      ? {
          lang: languages[language].tag,
          note: uiWords().onlyIn(nameOfLanguage(language, locale)),
          noteLang: languages[locale].tag,
        }
      : undefined;

  function change(id: string, place: string) {
    actor.send({ type: 'change', places: { [id]: place } });
    if (!store || slide) return;
    const logic = logicOf(parts.find((part) => part.id === id));
    savePlace(store, parts, id, place, logic && isFinishedAt(logic, place));
  }

  const restoreAnswers = () => store && !slide && actor.send({ type: 'change', places: savedAnswers(store, parts) });

  async function scrollTo(id: string | undefined) {
    await tick();
    document.getElementById(id ?? '')?.scrollIntoView();
  }

  function leaveClass() {
    const id = slide?.part?.id;
    actor.send({ type: 'leaveClass' });
    setFullScreen(false);
    restoreAnswers();
    void scrollTo(id);
  }

  onMount(() => {
    const query = currentQuery();
    const anchor = anchorIn(query, parts);
    restoreAnswers();
    if (query.has('class') && frame === 'lesson') {
      actor.send({
        type: 'startClass',
        slide: (Number.parseInt(query.get('class') ?? '') || 1) - 1,
        query: String(query),
      });
    } else {
      actor.send({ type: 'change', places: placesIn(query, parts, anchor, logicOf) });
      // After a reload the browser knows better where the reader was.
      const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
      if (visit?.type === 'navigate') void scrollTo(anchor);
    }
    query.delete(IN_UNIT);
    written = frame === 'bare' ? '' : String(query);
    isReady = true;
  });

  /** This lesson's share of the query. A page with a bare lesson in it keeps other things there too. */
  let written = '';
  $effect(() => {
    if (!isReady) return;
    const next = slide ? `class=${context.slide + 1}&${placeOn(context)}` : readersQuery(parts, context.own);
    replaceInQuery(written, next);
    written = next;
  });
</script>

<!-- A page that Back brings out of the browser's cache has missed what other pages stored meanwhile. -->
<svelte:window onstorage={restoreAnswers} onpageshow={restoreAnswers} />

{#snippet body()}
  {#if slide?.part}
    {const { key } = $derived(slide)}
    {const part = $derived(slide.part)}
    {const own = $derived((part.kind === 'widget' && part.follows) || part.id)}
    {#key slide}
      <Part
        {part}
        {parts}
        {views}
        places={{ ...context.shown, [own]: placeOn(context) }}
        isInClass
        onchange={(id, place) => change(id === own ? key : id, place)}
      />
    {/key}
  {:else if !slide}
    {@render props.after?.(undefined)}
    {#each parts.filter((part) => !hostOf(part)) as part (part.id)}
      <Part {part} {parts} {views} places={context.own} onchange={change} />
      {@render props.after?.(part)}
    {/each}
  {/if}
{/snippet}

{#if frame === 'bare'}
  <div class="bare prose">{@render body()}</div>
{:else}
  <Article
    title={outline.title}
    description={outline.goal}
    kicker={props.kicker}
    {foreign}
    isNarrow={parts.find((part) => !hostOf(part))?.kind !== 'widget'}
    slide={slide && (slide.part ? 'part' : 'title')}
  >
    {#snippet tools()}
      {#if frame === 'lesson'}
        <button
          type="button"
          class="button small"
          data-screen-only
          disabled={!isReady}
          onclick={() => (setFullScreen(true), actor.send({ type: 'startClass' }))}
        >
          {courseWords().classMode.name}
        </button>
      {/if}
    {/snippet}
    {@render body()}
    {#if slide}
      <ClassMode
        title={props.mark ?? outline.title}
        isMarked={props.mark !== undefined}
        position="{context.slide + 1} / {slides.length}"
        notes={slide.notes}
        link={props.canLink === false ? undefined : [slide.part, placeOn(context), props.address]}
        onpress={(type) => actor.send({ type })}
        onleave={leaveClass}
      />
    {/if}
  </Article>
{/if}

<style>
  .bare {
    --prose-size: 1rem;

    & > :global(:first-child) {
      margin-top: 0;
    }
    & > :global(:not(.wide)) {
      max-width: var(--column);
    }
  }
  @media (max-width: 40rem) {
    button {
      display: none;
    }
  }
</style>
