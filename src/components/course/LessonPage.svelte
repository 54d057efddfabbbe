<!-- A lesson of the course. One whose widgets suit any scenario can have another swapped in. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { swapFollows } from '#outline/widgets.ts';
  import { hasSharedScenario } from '../share/address.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { refuseFiles } from '../ui/refuse-files.ts';
  import Lesson from './Lesson.svelte';
  import { forwarded, type Moved } from './moved.ts';
  import InUnit from './unit/InUnit.svelte';
  import type { Titles } from './unit/position.ts';
  import { courseWords } from './words/index.ts';

  /** A page with no `titles` cannot be part of a unit. */
  const props: ComponentProps<typeof Lesson> & { titles?: Titles; moved?: readonly Moved[] } = $props();

  const swapAfter = $derived(swapFollows(props.outline.parts));
  let kicker = $derived(props.kicker);
  let isSwapped = $state(false);
  /** The lesson must not start then, since it rewrites the address. */
  let isLeaving = $state(false);
  let isReady = $state(false);

  function visit() {
    const onward = forwarded(location, props.moved ?? []);
    if (onward) location.replace(onward);
    isLeaving = onward !== undefined;
    isSwapped ||= hasSharedScenario() && swapAfter !== undefined;
  }
  // Before the lesson's own stage starts, or it would cut the address's step down to its own length.
  $effect.pre(visit);
  $effect(() => void (isReady = true));
</script>

<svelte:window onhashchange={visit} ondragovercapture={refuseFiles} />

{#if isSwapped}
  <Lazy load={() => import('./scenario/SwappedLesson.svelte')}>
    {#snippet children({ default: SwappedLesson })}<SwappedLesson {...props} {kicker} />{/snippet}
  </Lazy>
{:else if !isLeaving}
  <Lesson {...props} {kicker}>
    {#snippet after(part)}
      {#if part && part.id === swapAfter}
        <div class="wide" data-screen-only>
          <button type="button" class="button small quiet" disabled={!isReady} onclick={() => (isSwapped = true)}>
            {courseWords().lesson.swap}
          </button>
        </div>
      {/if}
    {/snippet}
  </Lesson>
{/if}
{#if props.titles}<InUnit titles={props.titles} onfound={(found) => ({ kicker } = found)} />{/if}

<style>
  div.wide {
    margin-top: -0.5rem;
    text-align: end;
  }
</style>
