<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import type { Path } from '../../machines/player/cursor.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Player } from './player.svelte.ts';

  interface Props {
    locale: Locale;
    caption: string;
    player: Player<Path>;
    isProjected: boolean;
    onproject: () => void;
    rail: Snippet;
  }

  const { locale, caption, player, isProjected, onproject, rail }: Props = $props();

  const SPEEDS = [0.5, 1, 2, 4];
  const t = $derived(stageText[locale]);
  const { isReady, isPlaying } = $derived(player);
  const { isAsking } = $derived(player.cursor);
  const toggle = $derived(isPlaying ? 'pause' : 'play');
  const onspeed = (speed: number) => (player.speed = speed);
  let strip: HTMLElement;
  let allow = $state<HTMLElement>();
  let next: HTMLElement;

  // Next is disabled while a question is open, so the focus goes to the answers and comes back.
  let hadFocus = false;
  $effect.pre(() => {
    void isAsking;
    hadFocus = strip?.contains(document.activeElement) ?? false;
  });
  $effect(() => {
    const target = isAsking ? allow : next;
    if (hadFocus) target?.focus({ preventScroll: true });
  });
</script>

<div class="strip" bind:this={strip}>
  <div class="tools">
    {@render rail()}
    <button
      class="button small quiet"
      type="button"
      disabled={!player.can({ type: 'restart' })}
      onclick={() => player.send({ type: 'restart' })}
    >
      <Icon name="restart" label={t.restart} />
    </button>
    <button class="button small quiet" type="button" disabled={!isReady || isAsking} onclick={() => player[toggle]()}>
      <Icon name={toggle} label={t[toggle]} />
    </button>
    <select
      class="field"
      aria-label={t.speed}
      value={player.speed}
      disabled={!isReady}
      onchange={(event) => onspeed(Number(event.currentTarget.value))}
    >
      {#each SPEEDS as value (value)}<option {value}>{value}×</option>{/each}
    </select>
    <button type="button" class="button small quiet project" disabled={!isReady} onclick={onproject}>
      {#if isProjected}<Icon name="close" label={t.leaveProjector} />{:else}<Icon name="expand" />{t.projector}{/if}
    </button>
  </div>
  <div class="say">
    <p role="status" tabindex="-1" data-testid="caption">{caption}</p>
    {#if isAsking}
      <div class="answers">
        <button
          type="button"
          class="button"
          bind:this={allow}
          onclick={() => player.send({ type: 'answer', answer: 'allow' })}
        >
          <Icon name="tick" />{t.allow}
        </button>
        <button type="button" class="button" onclick={() => player.send({ type: 'answer', answer: 'deny' })}>
          <Icon name="barred" />{t.deny}
        </button>
      </div>
    {/if}
  </div>
  <div class="steps">
    <button
      class="button"
      type="button"
      disabled={!player.can({ type: 'back' })}
      onclick={() => player.send({ type: 'back' })}
    >
      <Icon name="back" />{t.back}
    </button>
    <button
      class="button primary"
      bind:this={next}
      type="button"
      disabled={!player.can({ type: 'next' })}
      onclick={() => player.send({ type: 'next' })}
    >
      {t.next}<Icon name="next" />
    </button>
  </div>
</div>

<style>
  .strip {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15em 1em;
    align-items: center;
    margin-top: var(--gap);
    padding: 0.4em var(--gap) 0.25em;
    border-top: 1px solid var(--rule);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--surface);
  }
  .tools {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.15em;
  }
  .tools .button {
    padding-inline: 0.5em;
    white-space: nowrap;
  }
  select {
    border-color: transparent;
    color: var(--muted);
  }
  .say {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    height: 3.7em;
  }
  p {
    max-height: 100%;
    outline: 0;
    overflow: hidden;
    font-size: 1.4em;
    line-height: 1.25;
  }
  .answers,
  .steps {
    display: flex;
    flex: none;
    gap: 0.5em;
  }
  .answers .button {
    border-color: var(--ink);
    background: var(--mark-wash);
  }
  .steps .button,
  .answers .button {
    min-height: max(44px, 2.6em);
    white-space: nowrap;
  }
  .steps .primary {
    min-width: 7em;
  }

  :global(body[data-projector]) .project {
    display: none;
  }

  @container stage (max-width: 864px) {
    .strip {
      grid-template-columns: minmax(0, 1fr);
      padding-bottom: var(--gap);
    }
    .say {
      height: 4.7em;
      gap: 0.5em;
    }
    p {
      font-size: 1.1em;
    }
    .steps .button {
      flex: 1;
    }
    .steps .primary {
      flex: 2;
    }
    .answers {
      gap: 0.3em;
    }
    .answers .button {
      padding-inline: 0.5em;
    }
    .project {
      display: none;
    }
    :global(section[data-projector]) .project {
      display: inline-flex;
    }
  }
</style>
