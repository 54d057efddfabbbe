<!-- Veils all of the map but one area. It is drawn inside the map's `svg`. -->
<script lang="ts">
  import { runsOf, type MapArea } from '#analysis/requests/map-area.ts';
  import { WIDTH, type Pen } from '#analysis/requests/map-drawing.ts';
  import type { MapRow } from '#analysis/requests/request-map.ts';

  const { area, rows, pen }: { area: MapArea; rows: readonly MapRow[]; pen: Pen } = $props();

  const id = $props.id();
  const path = $derived(
    runsOf(area, rows, 1 / pen.x(1))
      .flatMap((runs, row) => runs.map(({ start, end }) => pen.box(row, start, end)))
      .join(''),
  );
</script>

<mask {id}>
  <rect width={WIDTH} height={rows.length} fill="white" stroke="none" />
  <path d={path} fill="black" stroke="none" />
</mask>
<rect class="veil" width={WIDTH} height={rows.length} mask="url(#{id})" />
<path class="lit" d={path} data-testid="spotlight" />

<style>
  .veil {
    fill: var(--surface);
    opacity: 0.8;
    stroke: none;
  }
  .lit {
    fill: var(--accent);
    opacity: 0.4;
    stroke: none;
  }
</style>
