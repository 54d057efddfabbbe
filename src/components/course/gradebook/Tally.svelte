<!-- Counts of students as bars on one scale. -->
<script lang="ts">
  import { count } from '#i18n/format.ts';

  interface Props {
    rows: readonly { label: string; count: number; tone?: 'right' | 'belief' }[];
    /** A full bar. */
    outOf: number;
  }

  const { rows, outOf }: Props = $props();
</script>

<table>
  <tbody>
    {#each rows as row, index (index)}
      <tr class={row.tone} style:--share="{(100 * row.count) / (outOf || 1)}%">
        <th scope="row">{row.label}</th>
        <td>{count(row.count)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0 0.25em;
    line-height: 1.3;
  }
  tr {
    --ink-of-bar: var(--rule-strong);
  }
  .right {
    --ink-of-bar: var(--good);
  }
  .belief {
    --ink-of-bar: var(--bad);
  }
  th {
    padding: 0.25em 0.5em;
    border-radius: 0.25em;
    background:
      linear-gradient(90deg, color-mix(in srgb, var(--ink-of-bar) 28%, transparent) var(--share), transparent 0),
      var(--paper);
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  th:lang(zh) {
    word-break: normal;
  }
  td {
    width: 2.3em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
