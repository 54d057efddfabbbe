<!-- A request map of two sessions and the summary's request between them, with the key's block marked. -->
<script lang="ts">
  import { viewWords } from '../../../../components/views/words/index.ts';
  import { words } from './words/index.ts';
  import type { TrailRow } from './trail.ts';
  import { carries } from './walk.ts';

  const { rows, longest }: { rows: readonly TrailRow[]; longest: number } = $props();

  const t = words();
  const bands = $derived(new Set(rows.flatMap(({ blocks }) => blocks.map(([band]) => band))));
</script>

<div class="stripe">
  <table>
    <thead>
      <tr>
        <th scope="col" class="prompt">{t.columns.prompt}</th>
        <th scope="col" class="name">{t.columns.request}</th>
        <th scope="col">{t.columns.sent}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (row.kind + row.number)}
        <tr class={{ cut: index > 0 && row.kind !== rows[index - 1]?.kind }} data-carries={carries(row)}>
          <td class="prompt clip" title={row.prompt}>{row.prompt}</td>
          <th scope="row" class="name">{row.kind === 'summary' ? t.rows.summary : t.rows[row.kind](row.number)}</th>
          <td>
            <div class="blocks">
              {#each row.blocks as [band, tokens, isNew, holdsKey], place (place)}
                <span class={{ new: isNew, key: holdsKey }} data-band={band} style:width="{(tokens / longest) * 100}%">
                  {#if holdsKey}{t.key}{/if}
                </span>
              {/each}
            </div>
            {#if !carries(row)}<span class="visually-hidden">{t.noKey}</span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <ul class="plain row muted">
    {#each bands as band (band)}
      <li><span class="swatch" data-band={band}></span> {viewWords().blocks.bands[band]}</li>
    {/each}
    <li>{t.pale}</li>
  </ul>
</div>

<style>
  .stripe {
    display: grid;
    align-content: space-between;
    gap: 0.4em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    position: relative;
    height: 1.65em;
    padding: 0;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead th {
    color: var(--muted);
  }
  .prompt {
    display: none;
    width: 17.5em;
    padding-right: 0.5em;
  }
  .name {
    width: 4.8em;
    padding-right: 0.6em;
    text-align: end;
  }
  .cut {
    border-top: 1.5px dashed var(--rule-strong);
  }
  .blocks {
    display: flex;
    height: 1.3em;
  }
  .blocks span {
    flex: none;
    border-right: 1px solid var(--surface);
    background: var(--wash);
  }
  .blocks .new {
    background: var(--band);
  }
  /* Its own colour stays as an edge, since a tool result and a summary can both hold the key. */
  .blocks .key {
    overflow: hidden;
    border-left: 0.25em solid var(--band);
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }
  ul {
    gap: 0 0.9em;
    font-size: 0.85em;
  }
  @media (min-width: 44rem) {
    .prompt {
      display: table-cell;
    }
  }
  @media (max-width: 30rem) {
    .blocks .key {
      font-size: 0.7em;
      line-height: 1.85;
    }
  }
</style>
