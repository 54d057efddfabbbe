<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';

  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';

  import type { Answer } from '../../scenario/run.ts';
  import { at } from '../../session/lookup.ts';
  import RequestMap from '../views/map/RequestMap.svelte';

  import { changeQuery } from '../ui/query.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Disk from './Disk.svelte';
  import type { HighlightedLoop } from './loop-code.ts';
  import { readPlace, writePlace } from './place-in-url.ts';
  import { Player } from './player.svelte.ts';
  import type { Show } from './show.ts';
  import Stage, { type StagePath } from './Stage.svelte';

  interface Props {
    locale: Locale;
    /** Read once: key the component on it to play another. */
    show: Show;
    loop: HighlightedLoop;
    /** Shown over the stage before the first step, such as a prediction. */
    children?: Snippet;
  }

  const { locale, show, loop, children }: Props = $props();

  // Astro wraps an island's props in deep proxies, which are slow to walk.
  const { runs, switches, policy, cost } = untrack(() => $state.snapshot(show) as Show);
  const paths = runs.map((run): StagePath => ({
    ...run,
    partsOf: (message) => run.content.parts[message],
    wireOf: async (message) => (await import('../../session/wire.ts')).toWire(run, message),
    captionOf: (_, step) => at(run.sentences, step),
  }));
  const player = new Player(paths);
  /** What a clicker, which has no Allow or Deny, answers. A lesson's cue can set it. */
  let clickerAnswer = $state<Answer>('allow');
  let price = $state.raw(cost.price);

  const t = $derived(stageText[locale]);
  const { cursor, path, isReady } = $derived(player);
  const beat = $derived(at(path.beats, cursor.step));
  const sent = $derived(beat.request + (beat.phase === 'assemble' ? 0 : 1));

  function visit() {
    const query = new URLSearchParams(location.search);
    clickerAnswer = query.get('clicker') === 'deny' ? 'deny' : 'allow';
    player.send({ type: 'visit', place: readPlace(query) });
  }
  onMount(visit);

  $effect(() => {
    if (isReady) changeQuery((query) => writePlace(query, cursor));
  });

  function seekRequest(request: number) {
    if (request === sent - 1) return;
    player.send({
      type: 'seek',
      step: path.beats.findIndex((each) => each.request === request && each.phase === 'send'),
    });
  }
</script>

<svelte:window onpopstate={visit} />

<div data-slide>
  <Stage {locale} {player} {loop} {clickerAnswer} opening={children}>
    {#snippet disk(scene)}
      <Disk {locale} run={at(runs, cursor.path)} {scene} />
      {#each Object.entries(switches) as [tool, rules] (tool)}
        <div class="rule">
          <span class="clip">{t.rule(tool)}</span>
          <Segmented
            label={t.rule(tool)}
            options={rules.map((value) => ({ value, label: t.rules[value] }))}
            value={cursor.policy[tool] ?? policy[tool] ?? 'allow'}
            onchange={(rule) => player.send({ type: 'rule', tool, rule })}
            disabled={!isReady}
          />
        </div>
      {/each}
    {/snippet}
  </Stage>
</div>
<div class="map card" data-slide>
  <RequestMap
    {locale}
    session={path.session}
    {sent}
    current={sent > 0 ? sent - 1 : undefined}
    onseek={seekRequest}
    pricing={() => price}
    priceDate={cost.date}
  >
    {#if !cost.price}
      {#await import('../views/map/ModelPicker.svelte') then { default: ModelPicker }}
        <ModelPicker {locale} model={cost.model} standIn={price?.model} onchange={(to) => (price = to)} />
      {/await}
    {/if}
  </RequestMap>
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
    font-size: var(--widget-size);
  }
</style>
