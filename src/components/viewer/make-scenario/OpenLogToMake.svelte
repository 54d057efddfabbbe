<!-- Opens a log only to make a scenario of it, with no report. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { DroppedFile } from '#machines/viewer.ts';
  import Icon from '../../ui/Icon.svelte';
  import OpenLogs from '../OpenLogs.svelte';
  import type { Destination } from './destinations.ts';
  import MakeScenario from './MakeScenario.svelte';
  import { makeWords } from './words/index.ts';

  interface Props {
    files: readonly DroppedFile[];
    onmade: (yaml: string) => void;
    onclose: () => void;
  }

  const { files, onmade, onclose }: Props = $props();

  const t = makeWords().inStudio;
  const destination: Destination = { kind: 'draft', save: (yaml) => (onmade(yaml), 'draft') };

  // A review ends far down the page.
  onDestroy(() => scrollTo(0, 0));
</script>

<OpenLogs samples={[]} {files}>
  {#snippet above(work)}
    <div class="row">
      <button type="button" class="button small" onclick={() => work.leave(onclose)}>
        <Icon name="back" />{t.back}
      </button>
      <p>{files.length ? t.notSaved : t.choose}</p>
    </div>
  {/snippet}
  {#snippet children(ask, session)}
    {#key session}<MakeScenario {session} {ask} {destination} isPrimary />{/key}
  {/snippet}
</OpenLogs>
