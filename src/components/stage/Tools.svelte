<!-- The rail, and the controls that a student can do without. -->
<script lang="ts">
  import type { Beat } from '#analysis/playback/beats.ts';
  import type { PlayerEvent, PlayerSnapshot } from '#machines/player/machine.ts';
  import Icon from '../ui/Icon.svelte';
  import Rail from './Rail.svelte';
  import { stageWords } from './words/index.ts';

  interface Props {
    beats: readonly Beat[];
    snapshot: PlayerSnapshot;
    send: (event: PlayerEvent) => void;
    isProjected: boolean;
    onproject: () => void;
  }

  const { beats, snapshot, send, isProjected, onproject }: Props = $props();

  const SPEEDS = [0.5, 1, 2, 4];
  const t = stageWords().stage;
  const toggle = $derived(snapshot.matches('playing') ? 'pause' : 'play');
</script>

<div class="tools">
  <Rail {beats} step={snapshot.context.cursor.step} onseek={(step) => send({ type: 'seek', step })} />
  {#each ['restart', toggle] as const as type, index (index)}
    <button class="button small quiet" type="button" disabled={!snapshot.can({ type })} onclick={() => send({ type })}>
      <Icon name={type} label={t[type]} />
    </button>
  {/each}
  <select
    class="field"
    aria-label={t.speed}
    value={snapshot.context.speed}
    onchange={(event) => send({ type: 'speed', speed: Number(event.currentTarget.value) })}
  >
    {#each SPEEDS as value (value)}<option {value}>{value}×</option>{/each}
  </select>
  <button type="button" class={['button small quiet', { enter: !isProjected }]} onclick={onproject}>
    {#if isProjected}<Icon name="close" label={t.leaveProjector} />{:else}<Icon name="expand" />{t.projector}{/if}
  </button>
</div>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: 0.15em;
    min-width: 0;
  }
  .button {
    padding-inline: 0.5em;
    white-space: nowrap;
  }
  select {
    border-color: transparent;
    color: var(--muted);
  }
  :global(article[data-projector]) .enter {
    display: none;
  }
  @container stage (max-width: 62em) {
    .enter {
      display: none;
    }
  }
</style>
