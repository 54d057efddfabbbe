<script lang="ts" module>
  export { workshopLogic as logic } from './machine.ts';
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import type { ViewProps } from '#components/course/view.ts';
  import Icon from '#components/ui/Icon.svelte';
  import Lazy from '#components/ui/Lazy.svelte';
  import { isPackaged } from '#components/ui/packaged.ts';
  import Segmented from '#components/ui/Segmented.svelte';
  import { at } from '#session/lookup.ts';
  import type { Workshop } from './data.ts';
  import type { Trace } from './judge/trace.ts';
  import type { workshopLogic } from './machine.ts';
  import { savedLanguage, saveLanguage } from './saved.ts';
  import { checkOf, LANGUAGE_NAMES, LANGUAGES, PASSED, STAGES, type Language, type Stage } from './stages.ts';
  import { words } from './words/index.ts';

  const { snapshot, send, isInClass, answers, ...data }: ViewProps<typeof workshopLogic, Workshop> = $props();

  const t = words();
  const isPassed = (each: Stage) => !isInClass && answers.of(checkOf(each)) === PASSED;
  const { values } = $derived(snapshot.context);
  const firstOpen = $derived(STAGES.find((each) => !isPassed(each)) ?? 'repair');
  const stage = $derived(values.stage ? at(STAGES, values.stage - 1) : firstOpen);
  const go = (to: Stage) => send({ type: 'set', values: { stage: STAGES.indexOf(to) + 1, half: 1 } });

  let language = $state<Language>(LANGUAGES[0]);
  let isReady = $state(false);
  /** The trial that is drawn under the workshop. */
  let watched = $state.raw<Trace>();
  let theatre = $state<HTMLElement>();

  onMount(() => {
    language = savedLanguage();
    isReady = true;
  });

  function choose(chosen: Language) {
    language = chosen;
    if (!isInClass) saveLanguage(chosen);
  }
</script>

<section class={['card workshop', { isInClass }]} aria-label={t.workshop}>
  <fieldset disabled={!isReady}>
    <ol class="plain" aria-label={t.stagesLabel}>
      {#each STAGES as each, index (each)}
        <li>
          <button
            type="button"
            class={{ passed: isPassed(each) }}
            aria-current={each === stage ? 'step' : undefined}
            aria-label={t.name(index + 1, t.stages[each].title, isPassed(each))}
            title={t.stages[each].title}
            onclick={() => go(each)}
          >
            {#if each === 'repair'}<Icon name="play" />{:else}{index + 1}{/if}
            {#if isPassed(each)}<span class="tick"><Icon name="tick" /></span>{/if}
          </button>
        </li>
      {/each}
    </ol>
    <h2>{t.stages[stage].title}</h2>
    <!-- Python is too large for a package. -->
    {#if !isPackaged}<div class="language">
        <Segmented
          label={t.language}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          value={language}
          onchange={choose}
        />
      </div>{/if}
    <p role="status">{t.stages[stage].idea}</p>
  </fieldset>
  {#if isInClass}
    <Lazy load={() => import('./Slide.svelte')}>
      {#snippet children({ default: Slide })}
        <Slide {stage} half={values.half} lines={data.solutions[language]} rows={data.sent[stage]} />
      {/snippet}
    </Lazy>
  {:else}
    <Lazy whenSeen load={() => import('./coding/CodingPanes.svelte')}>
      {#snippet children({ default: CodingPanes })}
        <CodingPanes
          {data}
          {stage}
          {language}
          onstage={go}
          onpass={(passed) => answers.give(checkOf(passed), PASSED)}
          ontrace={(trace) => (watched = trace)}
          onwatch={() => (theatre?.focus({ preventScroll: true }), theatre?.scrollIntoView())}
        />
      {/snippet}
    </Lazy>
  {/if}
</section>
{#if watched}
  {const trace = $derived(watched)}
  <section class="theatre" aria-label={t.yourRun} tabindex="-1" bind:this={theatre}>
    <Lazy whenSeen load={() => import('./coding/OwnRun.svelte')}>
      {#snippet children({ default: OwnRun })}{#key trace}<OwnRun {trace} {...data.stage} />{/key}{/snippet}
    </Lazy>
  </section>
{/if}

<style>
  .workshop {
    --code-token-string: var(--good);
    --code-token-string-expression: var(--good);
    --code-token-comment: var(--muted);

    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: clamp(30em, 100svh - 1rem, 62em);
    scroll-margin-block: 0.5rem;
    container-type: inline-size;
    line-height: 1.4;
  }
  .isInClass {
    height: calc(100vh - var(--class-bar) - 1rem);
  }
  fieldset {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3em 1em;
    padding: 0.6em 1em;
    border-bottom: 1px solid var(--rule);
  }
  ol {
    display: flex;
    gap: 0.3em;
  }
  li > button {
    position: relative;
    width: 2.1em;
    height: 2.1em;
    padding: 0;
    border: 1px solid var(--rule-strong);
    border-radius: 50%;
    background: var(--surface);
    font-weight: 600;
    line-height: 1;
  }
  li > .passed {
    border-color: var(--good);
    background: var(--good-wash);
    color: var(--good);
  }
  li > [aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .tick {
    position: absolute;
    inset: -0.35em -0.4em auto auto;
    padding: 0.1em;
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
    font-size: 0.7em;
  }
  h2 {
    font-size: 1.35em;
  }
  [role='status'] {
    grid-column: 1 / -1;
    color: var(--muted);
  }
  .isInClass [role='status'] {
    color: inherit;
    font-size: 1.4em;
    font-weight: 600;
  }
  .theatre {
    min-height: 36em;
    margin-top: 1em;
    outline: none;
    scroll-margin-top: 0.5rem;
  }
  @container (max-width: 46em) {
    fieldset {
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.3em 0.4em;
      padding: 0.5em 0.5em 0.3em;
    }
    ol {
      grid-column: 1 / -1;
      justify-content: space-between;
      gap: 0;
    }
    li > button {
      width: 2.25em;
      height: 2.25em;
    }
    h2 {
      font-size: 1.1em;
    }
    .language {
      font-size: 0.85em;
    }
    /* The brief says it too, and the editor needs the room. */
    :not(.isInClass) > fieldset > [role='status'] {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
