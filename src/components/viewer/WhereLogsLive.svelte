<script lang="ts">
  import { onMount } from 'svelte';
  import { LOG_FOLDERS, LOG_FORMATS, OPENCODE_EXPORTS } from '#session/formats.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { viewerWords } from './words/index.ts';

  const t = viewerWords().viewer;
  const systems = [
    { value: 'unix', label: t.unix },
    { value: 'windows', label: 'Windows' },
  ];
  let system = $state<string>();
  onMount(() => (system = navigator.userAgent.includes('Windows') ? 'windows' : 'unix'));

  const pathOf = (folder: string) =>
    system === 'windows' ? `%USERPROFILE%\\${folder.replaceAll('/', '\\')}` : `~/${folder}`;
  // Windows PowerShell's own “>” writes UTF-16, and garbles Chinese on the way.
  const typed = (command: string) => (system === 'windows' ? `cmd /c "${command}"` : command);
</script>

<div class="where flow">
  <div class="row">
    <h3>{t.where}</h3>
    <Segmented
      label={t.system}
      options={systems}
      value={system ?? 'unix'}
      disabled={!system}
      onchange={(value) => (system = value)}
    />
  </div>
  <dl>
    {#each LOG_FOLDERS as { name, folder } (name)}
      <div>
        <dt>{name}</dt>
        <dd><code>{pathOf(folder)}</code></dd>
      </div>
    {/each}
    <div>
      <dt>{LOG_FORMATS.opencode.name}</dt>
      <dd><code>{typed(OPENCODE_EXPORTS[0])}</code></dd>
    </div>
  </dl>
  <p class="muted">{t.hiddenFolders}</p>
  <details>
    <summary>{t.moreOnLogs}</summary>
    <ul>
      <li>{t.opencodeExport} <code>{typed(OPENCODE_EXPORTS[1])}</code></li>
      <li>{t.dshExport}</li>
      <li>{t.logsExpire}</li>
      <li>{t.otherAgents}</li>
    </ul>
  </details>
</div>

<style>
  .where {
    --flow: 0.6em;
  }
  .row {
    justify-content: space-between;
  }
  h3 {
    font-size: 1em;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 30em), 1fr));
    column-gap: 2em;
  }
  dl div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5em;
    padding-block: 0.2em;
    border-bottom: 1px solid var(--rule);
  }
  dt {
    min-width: 7em;
    font-weight: 600;
  }
  code {
    user-select: all;
  }
  .row > :global(.segmented),
  dl,
  p,
  details {
    font-size: 0.875em;
  }
</style>
