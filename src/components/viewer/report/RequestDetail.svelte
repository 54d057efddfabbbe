<script lang="ts">
  import { tokensIn, type Block } from '#analysis/requests/blocks.ts';
  import { contentsOf } from '#analysis/requests/request-detail.ts';
  import { toolOf } from '#analysis/requests/request-rows.ts';
  import { count } from '#i18n/format.ts';
  import type { MessageId, Session } from '#session/types.ts';
  import Paged from '../../ui/Paged.svelte';
  import BlockList from '../../views/BlockList.svelte';
  import { inputText } from '../../views/map/input-text.ts';
  import { viewWords } from '../../views/words/index.ts';
  import { reportWords } from './words/index.ts';

  interface Props {
    session: Session;
    request: number;
    showsNames: boolean;
    onopen: (message: MessageId) => void;
  }

  const { session, request, showsNames, onopen }: Props = $props();

  const t = reportWords().requests;
  const names = viewWords().blocks;
  const { fresh, resent, bands } = $derived(contentsOf(session, request));
  const nameOf = ({ kind, message }: Block) => {
    const tool = message === undefined ? undefined : toolOf(session, message, showsNames);
    return tool ? t.resultOf(tool) : names.kinds[kind];
  };
  const about = (tokens: number) => (tokens > 0 ? `≈${count(tokens)}` : '–');
</script>

<div class="detail flow" data-testid="request-detail">
  <h3 aria-live="polite">{t.carried(request + 1, inputText(session, request), fresh.length + resent.length)}</h3>
  <table class="data-table plain-labels">
    <thead>
      <tr><th scope="col">{t.kind}</th><th scope="col">{names.isNew}</th><th scope="col">{names.again}</th></tr>
    </thead>
    <tbody>
      {#each bands as row (row.band)}
        <tr>
          <th scope="row"><span class="swatch" data-band={row.band}></span> {names.bands[row.band]}</th>
          <td>{about(row.fresh)}</td>
          <td>{about(row.resent)}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr><th scope="row">{t.all}</th><td>{about(tokensIn(fresh))}</td><td>{about(tokensIn(resent))}</td></tr>
    </tfoot>
  </table>
  <div class="lists">
    {#each [{ title: t.fresh, blocks: fresh }, { title: t.resent, blocks: resent }] as { title, blocks } (title)}
      {#if blocks.length}
        <div>
          <h4>{title}</h4>
          <Paged items={blocks.filter(({ message }) => message !== undefined)} size={4} more={t.more}>
            {#snippet page(shown)}<BlockList blocks={shown} {nameOf} onopen={({ message = 0 }) => onopen(message)}>
                {#snippet aside({ tokens })}{about(tokens)}{/snippet}
              </BlockList>{/snippet}
          </Paged>
        </div>
      {/if}
    {/each}
  </div>
  <p class="muted smaller">{t.opensText}</p>
</div>

<style>
  .detail {
    --flow: 0.7em;
  }
  h3,
  h4 {
    font-size: 1em;
  }
  tfoot {
    font-weight: 700;
  }
  .lists :global(.block b) {
    flex: 0 1 auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
    gap: 0.7em 1em;
  }
</style>
