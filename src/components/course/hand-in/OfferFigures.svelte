<!-- Adds a log's figures. The code that reads logs is fetched only if the student asks for it. -->
<script lang="ts">
  import type { SharedSession } from '#marking/shared-session.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { handInWords } from './words/index.ts';

  const { onadd }: { onadd: (session: SharedSession) => void } = $props();

  const t = handInWords().figures;
  let open = $state(false);
  let summary: HTMLElement;

  /** Closing it closes the log too. */
  function add(session: SharedSession) {
    onadd(session);
    open = false;
    summary.focus();
  }
</script>

<details class="card" bind:open>
  <summary bind:this={summary}>{t.offer}</summary>
  {#if open}
    <div class="body flow">
      <Lazy load={() => import('./AddFigures.svelte')}>
        {#snippet children({ default: AddFigures })}<AddFigures onadd={add} />{/snippet}
      </Lazy>
    </div>
  {/if}
</details>
