<script lang="ts">
  import { viewWords } from '../../../../../components/views/words/index.ts';
  import { count } from '../../../../../i18n/format.ts';
  import { words } from '../words/index.ts';
  import type { SentBlock, SetUp } from './set-ups.ts';
  import { bandOf } from '../../../../../analysis/requests/blocks.ts';

  interface Props {
    request: SetUp['requests'][number];
    index: number;
    /** Tokens more than with no add-ons. */
    gain: number;
    /** The tokens of a block that fills its row. */
    largest: number;
    /** Room is kept for this many blocks, so that nothing below moves. */
    rows: number;
    onopen: (block: SentBlock) => void;
  }

  const { request, index, gain, largest, rows, onopen }: Props = $props();

  const t = words().addOns;
  const names = viewWords().blocks;
</script>

<div>
  <p>
    <b>{t.request(index + 1)}</b>
    <span data-metric="request-{index + 1}-tokens" data-value={request.tokens}>
      {names.about(request.tokens)}{#if gain}<b>&ensp;+{count(gain)}</b>{/if}
    </span>
  </p>
  <ol class="plain" aria-label={t.request(index + 1)} style:--rows={rows}>
    {#each request.blocks as block, position (position)}
      <li>
        <button
          type="button"
          aria-haspopup="dialog"
          data-band={bandOf(block.kind)}
          style:--share="{(100 * block.tokens) / largest}%"
          onclick={() => onopen(block)}
        >
          <b>{names.kinds[block.kind]}</b>
          <span class="clip">{block.preview}</span>
          {#each block.owedTo as addOn (addOn)}<small>{t.tags[addOn]}</small>{/each}
          <span class="size">{count(block.tokens)}</span>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    margin-bottom: 0.3em;
    font-variant-numeric: tabular-nums;
  }
  ol {
    display: grid;
    grid-template: repeat(var(--rows), 1.65em) / minmax(0, 1fr);
    gap: 0.15em;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    height: 100%;
    padding: 0 0.5em 0 0.9em;
    border: 0;
    border-radius: 0.3em;
    background: linear-gradient(to right, var(--wash) var(--share), var(--paper) 0);
    box-shadow: inset 0.45em 0 var(--band);
    text-align: start;
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    ol {
      grid-template-rows: repeat(var(--rows), 2.1em);
    }
  }
  button:hover {
    outline: 1px solid var(--ink);
  }
  button b {
    font-weight: 600;
  }
  .clip {
    flex: 1;
  }
  small {
    padding-inline: 0.4em;
    border-radius: 0.25em;
    background: var(--ink);
    color: var(--surface);
    font-size: 0.85em;
  }
  .size {
    min-width: 1.9em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
