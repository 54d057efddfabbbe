<!-- Takes figures from a log that is opened here, or from the viewer's export. -->
<script lang="ts">
  import { readFiguresExport } from '#marking/figures-export.ts';
  import { sharedSessionOf, type SharedSession } from '#marking/shared-session.ts';
  import type { AskLog } from '#workers/queries.ts';
  import FileButton from '../../ui/FileButton.svelte';
  import { chosenPrices } from '../../viewer/cost/chosen-prices.svelte.ts';
  import OpenLogs from '../../viewer/OpenLogs.svelte';
  import { textOfFile } from './open-hand-in.ts';
  import { handInWords } from './words/index.ts';

  const { onadd }: { onadd: (session: SharedSession) => void } = $props();

  const t = handInWords().figures;
  let problem = $state<keyof typeof t.problems>();

  async function fromLog(ask: AskLog) {
    const card = await ask('card', $state.snapshot(chosenPrices.tariff)).catch(() => undefined);
    if (card) onadd(sharedSessionOf(card));
    else problem = 'unanswered';
  }

  async function fromExport(file: File) {
    const opened = await textOfFile(file);
    const read = 'text' in opened ? readFiguresExport(opened.text) : opened;
    if ('session' in read) onadd(read.session);
    else problem = read.problem === 'too-large' ? 'foreign' : read.problem;
  }
</script>

<p>{t.lead}</p>
<p class="row">{t.orExport} <FileButton label={t.chooseExport} onfiles={([{ blob }]) => fromExport(blob)} /></p>
{#if problem}<p class="refusal" role="alert">{t.problems[problem]}</p>{/if}
<OpenLogs samples={[]}>
  {#snippet children(ask)}
    <p><button type="button" class="button primary" onclick={() => fromLog(ask)}>{t.add}</button></p>
  {/snippet}
</OpenLogs>
