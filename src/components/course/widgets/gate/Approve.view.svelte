<script lang="ts" module>
  export { approveLogic as logic } from './machines.ts';
</script>

<script lang="ts">
  import { at } from '#session/lookup.ts';
  import WidgetFrame from '../../../ui/WidgetFrame.svelte';
  import Basis from '../../../views/Basis.svelte';
  import DiffLines from '../../../views/DiffLines.svelte';
  import Region from '../../../views/Region.svelte';
  import TestList from '../../../views/TestList.svelte';
  import { viewWords } from '../../../views/words/index.ts';
  import type { ViewProps } from '../../view.ts';
  import AllowOrDeny from '../AllowOrDeny.svelte';
  import Hurdles from './Hurdles.svelte';
  import type { approveLogic } from './machines.ts';
  import { words } from './words/index.ts';

  const { task, moments, snapshot, send, onreset }: ViewProps<typeof approveLogic> = $props();

  const { approve: t, youAsked } = words();
  const now = $derived(moments.findIndex(({ answers }) => answers === snapshot.context.gate.join('.')));
  const { settled, waiting, say, file, tests } = $derived(at(moments, now));
  const last = $derived(settled.findLast(({ wasAsked }) => wasAsked));
  /** An edit's change does not name its file. Any other call is shown with all its arguments. */
  const wanted = $derived(waiting?.isEdit ? `${waiting.tool} ${waiting.subject}` : (waiting?.tool ?? ''));
  const status = $derived.by(() => {
    if (!last) return waiting?.isEdit ? t.firstEdit : t.first;
    if (!last.stoppedAt) return last.isEdit ? t.results.changed : t.results.ran;
    const reason = last.stoppedAt === 'file' && last.code !== 'FS_EDIT_NOT_FOUND' ? 'other' : last.stoppedAt;
    return t.results[reason] + (waiting?.tool === last.tool ? t.again : '');
  });
</script>

<WidgetFrame task={t.task} {status} {onreset}>
  <div class="panels">
    <Region title={t.calls}>
      <p class={['task', { old: last }]}><span class="muted">{youAsked}</span> {task}</p>
      <Hurdles {settled} {waiting} />
    </Region>
    {#if file}
      <Region title={t.disk} note={file?.path}>
        {#if file?.basis}<p><Basis basis={file.basis} /></p>{/if}
        <DiffLines lines={file?.lines ?? []} />
        {#if tests.length}<div class="row tests">
            <span class="muted">{viewWords().disk.testsNote}</span><TestList {tests} most={0} />
          </div>{/if}
      </Region>
    {/if}
    <Region title={waiting ? t.wants(wanted) : t.answers} isActive>
      <p>{say}</p>
      {#if waiting}<DiffLines lines={waiting.change} />{/if}
    </Region>
  </div>
  {#snippet actions()}
    <AllowOrDeny disabled={!waiting} onanswer={(type) => send({ type })} />
  {/snippet}
</WidgetFrame>

<style>
  .panels {
    display: grid;
    grid-template: 'calls .' minmax(12em, auto) 'calls .' minmax(11em, auto) / minmax(0, 4fr) minmax(0, 3fr);
    gap: 0.5em;
  }
  .panels > :global(:first-child) {
    grid-area: calls;
  }
  .panels > :global(:nth-child(2):last-child) {
    grid-row: span 2;
  }
  p,
  .tests {
    gap: 0 0.5em;
    padding: 0.3em 0.7em 0.5em;
  }
  /* The edit is next to the buttons, and the file next to the edit. The calls get the room that is left. */
  @container (max-width: 46em) {
    .panels {
      grid-template: 'calls' 1fr '.' '.' / minmax(0, 1fr);
      gap: 0.3em;
      min-height: 32em;
      font-size: 0.95em;
    }
    p,
    .tests {
      padding-block: 0 0.2em;
    }
    .old {
      display: none;
    }
  }
</style>
