<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { createActor } from 'xstate';
  import { beatsOf } from '../../analysis/beats.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import { playerMachine } from '../../machines/player.ts';
  import type { Playable } from '../../scenario/run.ts';
  import { at } from '../../session/lookup.ts';
  import { toWire } from '../../session/wire.ts';
  import RequestMap from '../session/RequestMap.svelte';
  import { follow } from '../ui/actor.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Disk from './Disk.svelte';
  import type { HighlightedLoop } from './loop-code.ts';
  import { readPlace, writePlace } from './place-in-url.ts';
  import Stage, { type StagePath } from './Stage.svelte';

  /** `playable` is read once: key the component on it to show another. */
  const { locale, playable, loop }: { locale: Locale; playable: Playable; loop: HighlightedLoop } = $props();

  const { runs, switches, policy } = untrack(() => playable);
  const paths = runs.map((run): StagePath => ({
    ...run,
    beats: beatsOf(run.session),
    partsOf: (message) => run.content.parts[message],
    wireOf: async (message) => toWire(run, message),
  }));
  const actor = createActor(playerMachine, { input: { paths } });
  const player = follow(actor);
  let isReady = $state(false);

  const t = $derived(stageText[locale]);
  const { cursor } = $derived(player.current.context);
  const path = $derived(at(paths, cursor.path));
  const beat = $derived(at(path.beats, cursor.step));
  const sent = $derived(beat.request + (beat.phase === 'assemble' ? 0 : 1));

  onMount(() => {
    actor.send({ type: 'visit', place: readPlace(new URLSearchParams(location.search)) });
    isReady = true;
  });

  $effect(() => {
    if (!isReady) return;
    const url = new URL(location.href);
    writePlace(url.searchParams, cursor);
    if (url.href !== location.href) history.replaceState(history.state, '', url);
  });

  function seekRequest(request: number) {
    if (request === sent - 1) return;
    actor.send({
      type: 'seek',
      step: path.beats.findIndex((each) => each.request === request && each.phase === 'send'),
    });
  }
</script>

<Stage {locale} {path} player={player.current} send={isReady ? actor.send : undefined} {loop}>
  {#snippet disk(scene)}
    <Disk {locale} run={at(runs, cursor.path)} {scene} />
    {#each Object.entries(switches) as [tool, rules] (tool)}
      <div class="rule">
        <span class="clip">{t.rule(tool)}</span>
        <Segmented
          label={t.rule(tool)}
          options={rules.map((value) => ({ value, label: t.rules[value] }))}
          value={cursor.policy[tool] ?? policy[tool] ?? 'allow'}
          onchange={(rule) => actor.send({ type: 'rule', tool, rule })}
          disabled={!isReady}
        />
      </div>
    {/each}
  {/snippet}
</Stage>
<div class="map card">
  <RequestMap {locale} session={path.session} {sent} current={sent > 0 ? sent - 1 : undefined} onseek={seekRequest} />
</div>

<style>
  .rule {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    padding: 0.3em 0.4em 0.3em 0.7em;
    border-top: 1px solid var(--rule);
    white-space: nowrap;
  }
  .map {
    margin-top: 0.75rem;
    padding: 0.75em 1em;
    font-size: 0.9375rem;
  }
</style>
