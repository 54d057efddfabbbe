<!-- The caption, and the buttons that never move. -->
<script lang="ts">
  import type { PlayerEvent, PlayerSnapshot } from '#machines/player/machine.ts';
  import Icon from '../ui/Icon.svelte';
  import { oneDecisionPerTap } from '../ui/one-decision.ts';
  import { stageWords } from './words/index.ts';

  interface Props {
    caption: string;
    snapshot: PlayerSnapshot;
    send: (event: PlayerEvent) => void;
  }

  const { caption, snapshot, send }: Props = $props();

  const t = stageWords().stage;
  const isAsking = $derived(snapshot.matches('asking'));
  let strip: HTMLElement;
  let answers = $state<HTMLElement>();
  let next: HTMLElement;

  // Next is disabled while a question is open, so the focus goes to the answers and comes back.
  let hadFocus = false;
  $effect.pre(() => {
    void isAsking;
    hadFocus = strip?.contains(document.activeElement) ?? false;
  });
  $effect(() => {
    const target = isAsking ? answers?.querySelector('button') : next;
    if (hadFocus) target?.focus({ preventScroll: true });
  });
</script>

<div class="strip" bind:this={strip} {@attach oneDecisionPerTap}>
  <p role="status" data-testid="caption">{caption}</p>
  {#if isAsking}
    <div class="answers" bind:this={answers}>
      {#each ['allow', 'deny'] as const as answer (answer)}
        <button type="button" class="button" data-decision onclick={() => send({ type: 'answer', answer })}>
          <Icon name={answer === 'allow' ? 'tick' : 'barred'} />{t[answer]}
        </button>
      {/each}
    </div>
  {/if}
  <div class="steps">
    <button
      class="button"
      type="button"
      disabled={!snapshot.can({ type: 'back' })}
      onclick={() => send({ type: 'back' })}
    >
      <Icon name="back" />{t.back}
    </button>
    <button
      class="button primary"
      bind:this={next}
      type="button"
      disabled={!snapshot.can({ type: 'step' })}
      onclick={() => send({ type: 'step' })}
    >
      {t.next}<Icon name="next" />
    </button>
  </div>
</div>

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 1em;
    height: 3.7em;
  }
  p {
    flex: 1;
    max-height: 100%;
    overflow: hidden auto;
    font-size: 1.4em;
    line-height: 1.25;
  }
  .answers,
  .steps {
    display: flex;
    gap: 0.5em;
  }
  .answers .button {
    border-color: var(--ink);
    background: var(--mark-wash);
  }
  .button {
    min-height: max(2.75rem, 2.6em);
    white-space: nowrap;
  }
  .primary {
    min-width: 7em;
  }
  @container stage (max-width: 62em) {
    .strip {
      display: grid;
      gap: 0.4em;
      height: auto;
    }
    p {
      display: grid;
      align-content: center;
      min-height: 3lh;
      font-size: 1.1em;
    }
    p:has(+ .answers) {
      min-height: 0;
    }
    .button {
      flex: 1;
    }
    .primary {
      flex: 2;
    }
  }
</style>
