<!-- The requests of two sessions and of the summary between them, with the key's block marked. -->
<script lang="ts">
  import BlockBar from '#components/views/BlockBar.svelte';
  import Legend from '#components/views/Legend.svelte';
  import type { TrailRow } from './trail.ts';
  import { words } from './words/index.ts';

  const { rows, scale }: { rows: readonly TrailRow[]; scale: number } = $props();

  const t = words();
</script>

<div>
  <table>
    <thead class="muted">
      <tr>
        <th scope="col" class="prompt">{t.columns.prompt}</th>
        <th scope="col" class="name">{t.columns.request}</th>
        <th scope="col">{t.columns.sent}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { kind, number, prompt, blocks, holdsKey }, index (index)}
        <tr class={{ cut: index > 0 && kind !== rows[index - 1]?.kind }} data-carries={holdsKey}>
          <td class="prompt clip" title={prompt}>{prompt}</td>
          <th scope="row" class="name">{kind === 'summary' ? t.rows.summary : t.rows[kind](number)}</th>
          <td>
            <BlockBar {blocks} {scale} markOf={(block) => (block.holdsKey ? t.key : undefined)} />
            <span class="visually-hidden">{holdsKey ? t.key : t.noKey}</span>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Legend blocks={rows.flatMap(({ blocks }) => blocks)}><li>{t.estimated}</li></Legend>
</div>

<style>
  div {
    --bar: 1.25em;
    line-height: 1.25;
    --bar-ground: none;
    display: grid;
    align-content: space-between;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.1em 0;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  .prompt {
    width: 17.5em;
  }
  .name {
    width: 5.2em;
    padding-right: 0.6em;
    text-align: end;
  }
  .cut {
    border-top: 1.5px dashed var(--rule-strong);
  }
  @container (max-width: 46em) {
    div {
      --bar: 1.15em;
      font-size: 0.9em;
      line-height: 1.15;
    }
    .prompt {
      display: none;
    }
  }
</style>
