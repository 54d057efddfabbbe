<!-- The end of an instructor's own lesson. It is handed in on its own page, since no other page has its text. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type HandIn from './HandIn.svelte';
  import type { Sheet } from './lessons.ts';
  import { handInWords } from './words/index.ts';

  interface Props extends Pick<ComponentProps<typeof HandIn>, 'figures'> {
    title: string;
    loadSheets: () => Promise<readonly Sheet[]>;
  }

  const { title, loadSheets, figures }: Props = $props();

  const t = handInWords();
  let isOpen = $state(false);
</script>

<div class="page" data-screen-only>
  <p class="row">
    <button type="button" class="button" onclick={() => (isOpen = true)}>{t.title}</button>
    <span class="muted smaller">{t.invitation}</span>
  </p>
</div>
{#if isOpen}
  <Dialog title={t.title} onclose={() => (isOpen = false)}>
    <p class="muted">{t.description}</p>
    <Lazy load={() => Promise.all([import('./HandIn.svelte'), loadSheets()])}>
      {#snippet children([{ default: HandIn }, sheets])}
        <HandIn picked={[{ key: '', title, sheets }]} {figures} />
      {/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  p.row {
    margin-top: 2rem;
  }
</style>
