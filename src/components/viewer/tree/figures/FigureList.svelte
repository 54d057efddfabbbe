<script lang="ts">
  import { showFigure } from '../../common/show-figure.ts';
  import { viewerWords } from '../../words/index.ts';
  import type { FigureLine } from './figure-lines.ts';

  const { lines }: { lines: readonly FigureLine[] } = $props();

  const unknown = viewerWords().figures.bases['not-reported'];
</script>

<table class="data-table">
  <tbody>
    {#each lines as { metric, label, figure, format } (metric)}
      <tr>
        <th scope="row">{label}</th><td data-metric={metric} data-value={figure.value}>
          {showFigure(figure, format, unknown)}
        </td>
      </tr>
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
