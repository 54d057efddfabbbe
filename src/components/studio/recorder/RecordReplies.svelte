<!-- The teacher plays the model on a task. `task` and `start` are read once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createActor } from 'xstate';
  import { getLocale } from '#i18n/words.ts';
  import { engineFor } from '../../stage/reply/engine.ts';
  import { replyMachine, type ReplyEvent } from '../../stage/reply/machine.ts';
  import ReplyPanel from '../../stage/reply/ReplyPanel.svelte';
  import type { Work } from '../../stage/reply/work.ts';
  import { follow } from '../../ui/actor.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { studioWords } from '../words/index.ts';
  import { yamlOf, type Task } from './recording.ts';

  interface Props {
    task: Task;
    start: Work;
    onchange: (work: Work) => void;
    onback: () => void;
    /** Given the whole scenario. */
    onkeep: (yaml: string) => void;
  }

  const { task, start, onchange, onback, onkeep }: Props = $props();

  const t = studioWords().recorder;
  const actor = untrack(() => createActor(replyMachine({ engine: engineFor(yamlOf(task), getLocale()), start })));
  const panel = follow(actor);
  const recorded = $derived(panel.current.matches('over') ? panel.current.context.played?.turns[0] : undefined);

  function send(event: ReplyEvent) {
    actor.send(event);
    onchange(actor.getSnapshot().context.work);
  }
</script>

<div class="panel flow">
  <ReplyPanel snapshot={panel.current} {send} />
  <div class="row">
    <button type="button" class="button" onclick={onback}><Icon name="back" />{t.change}</button>
    <button type="button" class="button primary" disabled={!recorded} onclick={() => onkeep(yamlOf(task, recorded))}>
      {t.finish}
    </button>
    {#if !recorded}<p class="muted">{t.finishNote}</p>{/if}
  </div>
</div>

<style>
  .panel {
    max-width: var(--wide);
    margin-inline: auto;
  }
</style>
