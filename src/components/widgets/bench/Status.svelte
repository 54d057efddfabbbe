<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p role="status">{text}</p>

<style>
  /* Tall enough for the longest sentence, so that nothing below it moves. */
  p {
    display: flex;
    align-items: center;
    min-height: 3.3em;
    padding: 0.3em 0.8em;
    border-left: 3px solid var(--accent);
    background: var(--accent-wash);
    font-size: 1.1em;
  }
  @container (max-width: 40em) {
    p {
      min-height: 6.1em;
      font-size: 1em;
    }
  }
</style>
