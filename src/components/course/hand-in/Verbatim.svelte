<!-- A long text, exactly as it is, one press away. -->
<script lang="ts">
  const { label, text }: { label: string; text: string } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary>{label}</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  {#if open}<pre class="verbatim scrolls" tabindex="0">{text}</pre>{/if}
</details>
