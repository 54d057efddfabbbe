<script lang="ts">
  import { getLocale } from '../../../i18n/words.ts';
  import { viewWords } from '../../views/words/index.ts';
  import { replyWords } from './words/index.ts';
  import { fileIn, type SeenBlock } from '../../../scenario/engine/model-knowledge.ts';
  import type { Part } from '../../../session/types.ts';
  import { keptOf, lossSentence } from './sentences.ts';
  import { bandOf } from '../../../analysis/requests/blocks.ts';
  import { textOf } from '../../../session/parts.ts';

  interface Props {
    blocks: readonly SeenBlock[];
    dropped: readonly number[];
    disabled: boolean;
    /** Without it, no block can be dropped. */
    ontoggle?: (position: number) => void;
  }

  const { blocks, dropped, disabled, ontoggle }: Props = $props();

  const locale = getLocale();
  const t = replyWords();
  const kinds = $derived({ ...viewWords().blocks.kinds, user: t.user, assistant: t.you });
  const length = $derived(blocks.length);

  function lineOf(part: Part): string {
    if (part.type === 'call')
      return `${part.name} ${JSON.stringify(part.arguments, null, 1).replace(/,\n /g, ', ').replace(/\n ?/g, '')}`;
    return part.type === 'tool' ? part.definition.name : part.type === 'text' ? part.text : '';
  }

  function bodyOf(block: SeenBlock): string {
    const file = fileIn(block);
    if (file) return file.isWhole ? file.numbered : textOf(block.parts);
    return block.parts.map(lineOf).join(block.kind === 'tools' ? ', ' : '\n');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<ol class="plain" tabindex="0" {@attach (list) => void (length && (list.scrollTop = list.scrollHeight))}>
  {#each blocks as block, position (position)}
    {const isDropped = $derived(dropped.includes(position))}
    {const action = $derived(isDropped ? t.putBack : t.drop)}
    {const isCode = $derived(block.kind === 'result' || block.parts.some(({ type }) => type !== 'text'))}
    <li data-band={bandOf(block.kind)} class={{ dropped: isDropped }}>
      <b>{kinds[block.kind]}</b>
      {#if isDropped}
        <p class="muted">{lossSentence(locale, block, keptOf(blocks, dropped))}</p>
      {:else}
        <p class={{ code: isCode }}>{bodyOf(block)}</p>
      {/if}
      {#if ontoggle}<button
          type="button"
          class="button small"
          aria-label={t.blockAction(action, position + 1, kinds[block.kind])}
          {disabled}
          onclick={() => ontoggle(position)}
        >
          {action}
        </button>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 1;
    padding: 0.1em 0.7em 0.6em;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  li {
    display: grid;
    grid-template-columns: 7.6em minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 0.5em;
    margin-top: 0.25em;
    padding: 0.2em 0.25em 0.2em 0.9em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--band) 10%, var(--surface));
    box-shadow: inset 0.4em 0 var(--band);
    line-height: 1.35;
  }
  b {
    font-size: 0.92em;
    font-weight: 600;
  }
  p {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .code {
    font: 0.9em/1.4 var(--mono);
  }
  .dropped {
    border: 1px dashed var(--rule-strong);
    background: none;
    box-shadow: none;
  }
  .dropped b {
    text-decoration: line-through;
  }
  button {
    font-size: 0.85em;
  }
  @container (max-width: 46em) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
    }
    p {
      grid-area: 2 / 1;
    }
    button {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
