<!-- Draws a figure that is written beside it, as a share of the largest. -->
<script lang="ts">
  const { value, most }: { value: number; most: number } = $props();
</script>

<span style:width={value > 0 ? `max(2px, ${(value / most) * 100}%)` : 0}></span>

<style>
  span {
    display: block;
    height: 0.45em;
    margin-block: 0.15em;
    border-radius: 0.15em;
    background: var(--accent);
  }
</style>
