<script lang="ts">
  import { count } from '../../../i18n/format.ts';

  interface Props {
    label: string;
    metric: string;
    value: number;
    format?: (value: number) => string;
  }

  const { label, metric, value, format = count }: Props = $props();
</script>

<p><span class="muted">{label}</span> <b data-metric={metric} data-value={value}>{format(value)}</b></p>

<style>
  p {
    display: grid;
    align-content: space-between;
    line-height: 1.2;
  }
  span {
    font-size: 0.85em;
  }
  b {
    font-size: 1.3em;
  }
</style>
