<!-- Plays the scenario that the address holds. With none, it asks for one. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Locale } from '../../i18n/locales.ts';
  import { sharedText } from '../../i18n/shared.ts';
  import { LONGEST_LINK, openLink, pack } from '../../scenario/format/share-link.ts';
  import type { OpeningProblem } from '../../scenario/format/refusals.ts';
  import { cueStage } from '../course/cue.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import Simulator from '../stage/Simulator.svelte';
  import { follow } from '../ui/actor.svelte.ts';
  import { createStudio } from './actor.ts';
  import { hasSharedScenario, SHOWN } from './address.ts';
  import LanguageNote from './LanguageNote.svelte';
  import Opener from './Opener.svelte';
  import { previewOf } from './preview.ts';
  import Problems from './Problems.svelte';

  interface Props {
    locale: Locale;
    loop: HighlightedLoop;
    /** Told the scenario's title once it plays. */
    onshow: (title: string) => void;
  }

  const { locale, loop, onshow }: Props = $props();

  const actor = createStudio(untrack(() => locale));
  const studio = follow(actor);
  /** Undefined until the address has been read. */
  let fragment = $state<string>();
  let refusal = $state.raw<OpeningProblem>();

  const t = $derived(sharedText[locale]);
  const playable = $derived(refusal ? undefined : studio.current.context.playable);
  const preview = $derived(playable && previewOf(playable, locale));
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

  async function onopen(yaml: string) {
    const packed = await pack(yaml);
    // A file too large for a link still plays, but a reload will ask for it again.
    [fragment, refusal] = [packed.length > LONGEST_LINK ? '' : `#${packed}`, undefined];
    cueStage('');
    history.replaceState(history.state, '', location.pathname + location.search + fragment);
    actor.send({ type: 'open', yaml });
  }

  $effect(() => {
    if (!preview) return;
    onshow(preview.show.title);
    void tick().then(() => dispatchEvent(new Event(SHOWN)));
  });
</script>

<svelte:window onhashchange={visit} />

{#if preview}
  <LanguageNote {locale} language={preview.language} />
  {#key preview}<Simulator {locale} show={preview.show} {loop} />{/key}
{:else}
  <div class="card flow">
    {#if problems.length || (fragment === '' && studio.current.matches('empty'))}
      <Problems {locale} {problems} />
      <p>{t.invitation}</p>
      <Opener {locale} {onopen} />
    {:else}
      <p class="muted" role="status">{t.preparing}</p>
    {/if}
  </div>
{/if}

<style>
  /* The page's heading takes a stranger's title. */
  :global(h1) {
    overflow-wrap: anywhere;
  }
  div {
    min-height: 10em;
    padding: 1.5em;
  }
</style>
