<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { uiWords } from './words/index.ts';

  interface Props {
    title: string;
    /** The dialog is open for as long as it is mounted; the parent removes it here. */
    onclose: () => void;
    /** For a question with a short answer. */
    isSmall?: boolean;
    children: Snippet;
  }

  const { title, onclose, isSmall = false, children }: Props = $props();

  let dialog: HTMLDialogElement;

  export const close = () => dialog.close();
</script>

<dialog
  class={['card', isSmall && 'small']}
  aria-label={title}
  closedby="any"
  {onclose}
  bind:this={dialog}
  {@attach (element) => element.showModal()}
>
  <header>
    <h2>{title}</h2>
    <button type="button" class="button small quiet" onclick={close}>
      <Icon name="close" label={uiWords().close} />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="body flow" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(48em, 100vw - 1.5rem);
    max-width: none;
    max-height: 84dvh;
    margin-top: 8dvh;
    padding: 0;
    color: var(--ink);
    font-size: max(1em, 1rem);
  }
  dialog.small {
    width: min(28em, 100vw - 1.5rem);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: rgb(15 18 24 / 0.5);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.6em 0.6em 0.6em 1em;
    border-bottom: 1px solid var(--rule);
  }
  h2 {
    min-width: 0;
    font: 600 1.1em/1.3 var(--sans);
    overflow-wrap: anywhere;
  }
  .body {
    --flow: 0.75em;
    padding: 1em;
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }
</style>
