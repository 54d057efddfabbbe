<!-- Plays the scenario that the address holds. With none, it asks for one. -->
<script lang="ts">
  import { onMount, untrack, type ComponentProps, type Snippet } from 'svelte';
  import type { Locale } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import type { WidgetName } from '#outline/widgets.ts';
  import type { OpeningProblem } from '#scenario/format/refusals.ts';
  import { fragmentFor, openLink } from '#scenario/format/share-link.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import { showOf, type Show } from '../stage/show.ts';
  import { follow } from '../ui/actor.svelte.ts';
  import Article from '../ui/Article.svelte';
  import { createStudio } from './actor.ts';
  import { hasSharedScenario, rewindStage } from './address.ts';
  import { languageOf } from './language.ts';
  import Opener from './Opener.svelte';
  import Problems from './Problems.svelte';
  import { shareWords } from './words/index.ts';

  interface Props {
    loop: HighlightedLoop;
    /** What the page says until there is a scenario to show. */
    heading: Pick<ComponentProps<typeof Article>, 'title' | 'description' | 'kicker'>;
    /** Those to make for a lesson that it is swapped into. */
    widgets?: readonly WidgetName[];
    above?: Snippet;
    /** `canLink` is false for a file that is too large for the address. */
    children: Snippet<[{ show: Show; language: Locale | undefined; canLink: boolean; yaml: string }]>;
  }

  const { loop, heading, widgets, above, children }: Props = $props();

  const t = shareWords();
  const actor = createStudio(
    getLocale(),
    untrack(() => widgets),
  );
  const studio = follow(actor);
  /** Undefined until the address has been read. */
  let fragment = $state<string>();
  let refusal = $state.raw<OpeningProblem>();

  const playable = $derived(refusal ? undefined : studio.current.context.playable);
  const show = $derived(playable && showOf(playable, loop));
  /** Read from the snapshot in the markup, it would have the lesson drawn afresh when the check ends. */
  const yaml = $derived(studio.current.context.yaml);
  const problems = $derived(refusal ? [refusal] : studio.current.context.problems);

  async function visit() {
    if (!hasSharedScenario()) {
      // A jump within the page must not cost the address its scenario.
      if (fragment) history.replaceState(history.state, '', fragment);
      return void (fragment ??= '');
    }
    if (fragment === location.hash) return;
    fragment = location.hash;
    const opened = await openLink(fragment);
    refusal = opened.ok ? undefined : opened.problem;
    if (opened.ok) actor.send({ type: 'open', yaml: opened.yaml });
  }
  onMount(() => void visit());

  /** Plays a text that the page has from elsewhere, unless the address holds one. */
  export function supply(yaml: string) {
    if (fragment === '') actor.send({ type: 'open', yaml });
  }

  async function onopen(yaml: string) {
    // A file too large for a link still plays, but a reload will ask for it again.
    [fragment, refusal] = [await fragmentFor(yaml), undefined];
    rewindStage();
    history.replaceState(history.state, '', location.pathname + location.search + fragment);
    actor.send({ type: 'open', yaml });
  }
</script>

<svelte:window onhashchange={visit} />

{#if show}
  {@render children({ show, language: languageOf(show), canLink: fragment !== '', yaml })}
{:else}
  <Article {...heading} title={(!refusal && studio.current.context.title) || heading.title}>
    {@render above?.()}
    <div class="wide card flow">
      {#if problems.length || (fragment === '' && studio.current.matches('empty'))}
        <Problems {problems} />
        <p>{t.invitation}</p>
        <Opener {onopen} />
      {:else}
        <p class="muted" role="status">{t.preparing}</p>
      {/if}
    </div>
  </Article>
{/if}

<style>
  div {
    min-height: 10em;
    padding: 1.5em;
  }
</style>
