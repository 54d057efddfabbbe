<script lang="ts">
  import type { FigureLine } from './figure-lines.ts';

  const { lines }: { lines: readonly FigureLine[] } = $props();
</script>

<table class="data-table">
  <tbody>
    {#each lines as { metric, label, value, text } (metric)}
      <tr><th scope="row">{label}</th><td data-metric={metric} data-value={value}>{text}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    max-width: 26em;
  }
  th {
    padding-left: 0;
    font-weight: 400;
  }
  td {
    font-weight: 600;
  }
</style>
