<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { border: 3 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Scanners need dark on light, whatever the theme. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 50vh);
    margin-inline: auto;
  }
</style>
