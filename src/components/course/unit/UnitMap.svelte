<!-- A unit's own course map. Its props are read once: key the component to show another. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { SITE_NAME } from '#i18n/site-name.ts';
  import { getLocale } from '#i18n/words.ts';
  import { textIn, type Entry, type Unit } from '#scenario/unit/unit.ts';
  import { link } from '../../ui/links.ts';
  import { saveText } from '../../ui/save-text.ts';
  import CourseMap from '../course-map/CourseMap.svelte';
  import type { Listed } from '../course-map/listed.ts';
  import { IN_UNIT } from './address.ts';
  import { problemSayer } from './problems.ts';
  import { unitWords } from './words/index.ts';

  interface Props {
    unit: Unit;
    /** The address of each lesson that has one. */
    hrefs: readonly (string | undefined)[];
    /** Undefined where the browser would not store the unit. Its lessons then cannot lead on to each other. */
    id: string | undefined;
    course: Readonly<Record<string, Listed>>;
    children: Snippet;
  }

  const props: Props = $props();
  const { unit, hrefs, id, course } = untrack(() => props);

  const locale = getLocale();
  const t = unitWords();
  const say = problemSayer(locale);
  const title = textIn(unit.title, locale) || t.untitled;

  function listed(entry: Entry, index: number): Listed {
    const [number, href] = [index + 1, hrefs[index]];
    if (entry.kind === 'built-in') return { title: '', goal: '', ...course[entry.source], number, href };
    const title = textIn(entry.title, locale) || t.untitledLesson;
    if (entry.kind === 'faulty') return { number, title, goal: say(entry.problem) };
    return {
      number,
      title,
      href,
      goal: href ? textIn(entry.goal, locale) || t.ownLesson : t.needsFile,
      progress: { lesson: entry.key },
    };
  }

  const lessons = unit.entries.map(listed);
  const unlinked = unit.entries.flatMap((entry, index) => (entry.kind === 'own' && !hrefs[index] ? [entry] : []));
  const target = id ? undefined : '_blank';

  $effect(() => void (document.title = `${title} · ${SITE_NAME}`));
</script>

<div class="page">
  <CourseMap {lessons} {target} handInQuery={id ? `?${IN_UNIT}=${id}` : null}>
    {#snippet unitHeading({ done, next })}
      <header>
        <p class="kicker">{t.unit}</p>
        <h1>{title}</h1>
        <p class="muted">{t.sharedBy}</p>
        <div class="standing row">
          <div>
            <p><b>{t.size(lessons.length)}</b> <span class="muted">· {t.done(done.filter(Boolean).length)}</span></p>
            <div class="meter" aria-hidden="true">
              {#each done as isDone, index (index)}<span class={{ isDone }}></span>{/each}
            </div>
          </div>
          {#if next}
            <a class="button primary" href={next.href} {target}>
              {(next.isStarted ? t.goOn : t.start)(next.number)}
            </a>
          {/if}
        </div>
        {#if !id}<p class="notice" role="status">{t.notKept}</p>{/if}
      </header>
    {/snippet}
  </CourseMap>
  {#if unlinked.length}
    <p class="row notice">
      {#each unlinked as entry (entry)}
        {const name = textIn(entry.title, locale)}
        <button type="button" class="button small" onclick={() => saveText(name, 'yaml', entry.source)}>
          {t.save(name)}
        </button>
      {/each}
      <a href={link(`${locale}/play/`)} {target}>{t.openSaved}</a>
    </p>
  {/if}
  {@render props.children()}
</div>

<style>
  header {
    margin-block: clamp(1.25rem, 4vw, 2.75rem) 1.5rem;
  }
  .kicker {
    color: var(--accent);
    font-weight: 600;
  }
  h1 {
    margin-block: 0.15rem 0.5rem;
    font-size: clamp(1.8rem, 4vw, 2.6rem);
    overflow-wrap: anywhere;
  }
  .standing {
    gap: 0.9rem 2rem;
    margin-top: 1.4rem;
  }
  .standing > div {
    flex: 1 1 12rem;
  }
  .meter {
    display: flex;
    gap: 3px;
    margin-top: 0.35rem;
  }
  .meter span {
    flex: 1;
    height: 0.4rem;
    border-radius: 0.2rem;
    background: var(--rule);
  }
  .meter .isDone {
    background: var(--good);
  }
  .notice {
    margin-top: 1.25rem;
    padding: 0.6em 0.9em;
    border-radius: var(--radius);
    background: var(--mark-wash);
    overflow-wrap: anywhere;
  }
</style>
