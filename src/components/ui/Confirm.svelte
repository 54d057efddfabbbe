<!-- Asks before work is thrown away. It is open for as long as it is mounted. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    question: string;
    /** What would be lost. */
    detail: string;
    confirmLabel: string;
    cancelLabel: string;
    onconfirm: () => void;
    /** Called after either answer. */
    onclose: () => void;
  }

  const { question, detail, confirmLabel, cancelLabel, onconfirm, onclose }: Props = $props();

  let dialog: Dialog;

  function confirm(event: MouseEvent) {
    // The second half of a double tap on the button that opened this can land here.
    if (event.detail > 1) return;
    onconfirm();
    dialog.close();
  }
</script>

<Dialog title={question} isSmall {onclose} bind:this={dialog}>
  <p>{detail}</p>
  <div class="row">
    <button type="button" class="button primary" onclick={() => dialog.close()}>{cancelLabel}</button>
    <button type="button" class="button" onclick={confirm}>{confirmLabel}</button>
  </div>
</Dialog>
