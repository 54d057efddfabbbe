<script lang="ts">
  import { contentsOf, sizeOf } from '../../../analysis/requests/request-detail.ts';
  import { blockText } from '../../../i18n/blocks.ts';
  import { count } from '../../../i18n/format.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { mapText } from '../../../i18n/map.ts';
  import { requestText } from '../../../i18n/requests.ts';
  import { at, sum } from '../../../session/lookup.ts';
  import type { MessageId, Session } from '../../../session/types.ts';
  import Paged from '../../ui/Paged.svelte';
  import { inputText } from '../../views/map/map-figures.ts';

  interface Props {
    locale: Locale;
    session: Session;
    request: number;
    onopen: (message: MessageId) => void;
  }

  const { locale, session, request, onopen }: Props = $props();

  const t = $derived(requestText[locale]);
  const map = $derived(mapText[locale]);
  const names = $derived(blockText[locale]);
  const { fresh, resent, bands } = $derived(contentsOf(session, request));
  const about = (tokens: number) => (tokens > 0 ? `≈${count(tokens)}` : '–');
</script>

<div class="detail flow" data-testid="request-detail">
  <h3 aria-live="polite">{t.carried(request + 1, inputText(session, request), fresh.length + resent.length)}</h3>
  <table class="data-table">
    <thead>
      <tr><th scope="col">{t.kind}</th><th scope="col">{map.isNew}</th><th scope="col">{map.again}</th></tr>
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
      <tr><th scope="row">{t.all}</th><td>{about(sum(fresh, sizeOf))}</td><td>{about(sum(resent, sizeOf))}</td></tr>
    </tfoot>
  </table>
  <div class="lists">
    {#each [{ title: t.fresh, blocks: fresh }, { title: t.resent, blocks: resent }] as { title, blocks } (title)}
      {#if blocks.length}
        <div>
          <h4>{title}</h4>
          <Paged
            items={blocks.flatMap(({ message, ...block }) => (message === undefined ? [] : [{ message, ...block }]))}
            size={4}
            more={t.more}
          >
            {#snippet item(block)}
              <button type="button" class="block" data-band={block.band} onclick={() => onopen(block.message)}>
                <span>{names.kinds[at(session.messages, block.message).kind]}</span>{about(sizeOf(block))}
              </button>
            {/snippet}
          </Paged>
        </div>
      {/if}
    {/each}
  </div>
  <p class="muted">{t.opensText}</p>
</div>

<style>
  .detail {
    --flow: 0.7em;
  }
  h3,
  h4 {
    font-size: 1em;
  }
  tbody th {
    font-weight: 400;
    white-space: normal;
  }
  tfoot {
    font-weight: 700;
  }
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
    gap: 0.7em 1em;
  }
  .block {
    display: flex;
    justify-content: space-between;
    width: 100%;
    margin-top: 0.25em;
    padding: 0.3em 0.6em;
    border: 1px solid var(--rule);
    border-left: 0.4em solid var(--band);
    border-radius: 0.3em;
    background: none;
    font-variant-numeric: tabular-nums;
  }
  .block:hover {
    background: var(--sunken);
  }
  p {
    font-size: 0.9em;
  }
</style>
