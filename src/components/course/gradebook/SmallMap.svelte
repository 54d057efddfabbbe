<!-- One session's request map, in a frame that every session's shares: so its area is what it sent. -->
<script lang="ts">
  import { layersOf, penFor, WIDTH } from '#analysis/requests/map-drawing.ts';
  import { mapOf, type SharedSession } from '#marking/shared-session.ts';
  import MapLayers from '../../views/map/MapLayers.svelte';
  import { hasBlocks } from './figures.ts';

  /** `frame` is the class's largest request, in tokens, and its most requests. */
  const { session, frame }: { session: SharedSession; frame: { tokens: number; requests: number } } = $props();

  const rows = $derived(mapOf(session));
  /** Thinner rows than about 20 to the frame have no room for a gap. */
  const gap = $derived(session.requests / frame.requests / rows.length > 1 / 40 ? 0.15 : 0);
  const layers = $derived(layersOf(rows, frame.tokens, penFor(frame.tokens, gap)));
</script>

<div aria-hidden="true" class={{ sizes: !hasBlocks(session) }}>
  <svg
    viewBox="0 0 {WIDTH} {rows.length || 1}"
    preserveAspectRatio="none"
    style:height="max(1px, {(100 * session.requests) / frame.requests}%)"
  >
    <MapLayers {layers} />
  </svg>
</div>

<style>
  div {
    height: 5.5em;
    background: var(--paper);
  }
  svg {
    display: block;
    width: 100%;
  }
  .sizes :global(path) {
    --band: var(--ink);
  }
</style>
