<!-- Names the blocks that are wide enough, on rows that are high enough. -->
<script lang="ts">
  import type { MapRow } from '#analysis/requests/request-map.ts';
  import { viewWords } from '../words/index.ts';

  interface Props {
    rows: readonly MapRow[];
    /** No narrower block is named. In the map's unit. */
    least: number;
    across: (value: number) => string;
    down: (row: number) => string;
  }

  const { rows, least, across, down }: Props = $props();

  const { kinds } = viewWords().blocks;
</script>

{#each rows as row, index (row.from)}
  {#each row.blocks.filter((block) => block.end - block.start > least) as block (block.start)}
    <div
      class="name"
      style:top={down(index + 0.5)}
      style:left={across(block.start)}
      style:width={across(block.end - block.start)}
    >
      <span>{kinds[block.kind]}</span>
    </div>
  {/each}
{/each}

<style>
  /* A name that does not fit its block wraps to a second line, which is out of sight. */
  .name {
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    height: 1.2em;
    padding-inline: 0.25em;
    overflow: hidden;
    translate: 0 -50%;
  }
  .name::before {
    content: '';
    width: 1px;
    height: 1.2em;
  }
  span {
    padding-inline: 0.3em;
    border-radius: 0.2em;
    background: var(--surface);
    color: var(--ink);
    font-size: 0.8em;
    line-height: 1.5;
    white-space: nowrap;
  }
</style>
