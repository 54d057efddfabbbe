<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Locale } from '../../../i18n/locales.ts';
  import { gateText } from '../../../i18n/widgets/gate.ts';
  import { clicker, type Direction } from '../../ui/clicker.ts';
  import Icon from '../../ui/Icon.svelte';

  interface Choice {
    label: string;
    isPrimary?: boolean;
    isOpen: boolean;
    choose: () => void;
  }

  interface Props {
    locale: Locale;
    name: string;
    status: string;
    isReady: boolean;
    choices: readonly Choice[];
    /** Undefined while there is nothing to undo. */
    restart: (() => void) | undefined;
    onbeat: (direction: Direction) => boolean;
    children: Snippet;
  }

  const { locale, name, status, isReady, choices, restart, onbeat, children }: Props = $props();

  const buttons = $derived([
    ...choices,
    { label: gateText[locale].restart, isOpen: restart !== undefined, choose: () => restart?.() },
  ]);
</script>

<section aria-label={name} {@attach clicker(onbeat)}>
  {@render children()}
  <div class="strip card">
    <p role="status">{status}</p>
    <div class="choices">
      <!-- A button that has had its turn stays focusable, so that a keyboard keeps its place. -->
      {#each buttons as { label, isPrimary, isOpen, choose }, index (index)}
        {const isRestart = $derived(index === choices.length)}
        <button
          type="button"
          class={['button', { primary: isPrimary, quiet: isRestart }]}
          disabled={!isReady}
          aria-disabled={!isOpen}
          onclick={() => isOpen && choose()}
        >
          {#if isRestart}<Icon name="restart" />{/if}{label}
        </button>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    max-width: 66em;
    margin-inline: auto;
  }
  .strip {
    display: flex;
    align-items: center;
    gap: 0.4em 1em;
    min-height: 5.4em;
    margin-top: 0.5em;
    padding: 0.4em 0.5em 0.4em 0.9em;
    border-color: var(--rule-strong);
  }
  p {
    flex: 1;
    font-size: 1.12em;
    font-weight: 600;
    line-height: 1.3;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @container (max-width: 46em) {
    .strip {
      position: sticky;
      bottom: 0;
      flex-direction: column;
      align-items: stretch;
      padding: 0.6em;
    }
    p {
      min-height: 3.9em;
      font-size: 1em;
    }
    .button {
      flex: auto;
      padding-inline: 0.5em;
    }
  }
</style>
