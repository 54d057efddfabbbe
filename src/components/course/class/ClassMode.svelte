<!-- What a class needs even with no network: the clicker's keys, the position and the way out. The rest is fetched now. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { courseWords } from '../words/index.ts';
  import './class.css';
  import type ClassBar from './ClassBar.svelte';
  import { directionOf } from './keys.ts';

  const props: ComponentProps<typeof ClassBar> & { position: string; onleave: () => void } = $props();

  function onkeydown(event: KeyboardEvent) {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    // The press may remove the slide before the key reaches the control that has the focus.
    event.stopPropagation();
    props.onpress(direction);
  }

  $effect(() => {
    void props.position;
    scrollTo(0, 0);
  });
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div>
  <Lazy load={() => import('./ClassBar.svelte')}>
    {#snippet children({ default: Bar })}<Bar {...props} />{/snippet}
  </Lazy>
  <span role="status" data-testid="slide">{props.position}</span>
  <button type="button" class="button small quiet" onclick={props.onleave}>
    <Icon name="close" label={courseWords().classMode.leave} />
  </button>
</div>

<style>
  div {
    position: fixed;
    inset: 0 0 auto;
    z-index: 11;
    grid-column: auto;
    display: flex;
    justify-content: end;
    height: var(--class-bar);
    margin: 0;
    border-bottom: 1px solid var(--rule);
    background: var(--surface);

    & > :global([aria-busy]) {
      display: none;
    }
    & > :global(p[role='alert']) {
      flex: 1;
      margin: 0;
      padding: 0 0.7em;
      font-size: 0.8rem;
    }
    & > :global(p) > :global(.button),
    & > .button {
      min-height: 0;
      height: 100%;
      font-size: 0.8rem;
      outline-offset: -2px;
    }
  }
  span {
    align-self: center;
    font-size: 0.8rem;
    white-space: nowrap;
  }
</style>
