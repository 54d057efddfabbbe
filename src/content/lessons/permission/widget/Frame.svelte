<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';

  interface Choice {
    label: string;
    isPrimary?: boolean;
    isOpen: boolean;
    choose: () => void;
  }

  interface Props {
    name: string;
    status: string;
    isReady: boolean;
    choices: readonly Choice[];
    restart: () => void;
    onbeat: (direction: Direction) => boolean;
    children: Snippet;
  }

  const { name, status, isReady, choices, restart, onbeat, children }: Props = $props();
</script>

<WidgetFrame task={name} status="" onreset={restart}>
  {@render children()}
  <div class="strip">
    <Status text={status}>
      <!-- A button that has had its turn stays focusable, so that a keyboard keeps its place. -->
      {#each choices as { label, isPrimary, isOpen, choose }, index (index)}
        <button
          type="button"
          class={['button', { primary: isPrimary }]}
          aria-disabled={!isOpen}
          onclick={() => isOpen && choose()}
        >
          {label}
        </button>
      {/each}
    </Status>
  </div>
</WidgetFrame>

<style>
  .button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @container (max-width: 46em) {
    .strip {
      --narrow-lines: 3;
      position: sticky;
      bottom: 0;
    }
  }
</style>
