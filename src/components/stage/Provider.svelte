<!-- The far side of the line: the model, and the request that it is reading. -->
<script lang="ts">
  import type { Scene } from '#analysis/playback/scene.ts';
  import type { Block } from '#analysis/requests/blocks.ts';
  import { coarsen } from '#analysis/requests/map-blocks.ts';
  import type { Session } from '#session/types.ts';
  import BlockBar from '../views/BlockBar.svelte';
  import { stageWords } from './words/index.ts';

  const { session, scene }: { session: Session; scene: Scene } = $props();

  const t = stageWords().stage;
  const { phase, request } = $derived(scene.beat);
  const received = $derived.by(() => {
    if (phase !== 'send') return undefined;
    const tokens = session.threads[0].requests[request]?.unloggedTokens;
    const unlogged: Block[] = tokens ? [{ kind: 'unlogged', tokens, state: request ? 'again' : 'new' }] : [];
    let end = 0;
    return [...unlogged, ...scene.stack].map((block) => ({ ...block, start: end, end: (end += block.tokens) }));
  });
  /** The log may hold more than the provider counted. */
  const largest = $derived(
    session.threads[0].requests.reduce(
      (most, { inputTokens }) => Math.max(most, inputTokens),
      received?.at(-1)?.end || 1,
    ),
  );
</script>

<p class="side"><b>{t.provider}</b> <span class="muted">{t.noPath}</span></p>
<div class={['model card', { busy: received }]}>
  <p class="clip">
    <b>{t.model}</b>
    <span class="muted">
      {received ? t.modelReading(request + 1) : scene.requestsSent ? t.modelDone : t.modelIdle}
    </span>
  </p>
  <div data-model><BlockBar blocks={coarsen(received ?? [], largest / 200)} scale={largest} /></div>
</div>
<p class="device"><b>{t.device}</b></p>

<style>
  .side span {
    display: block;
  }
  .device {
    position: absolute;
    top: 100%;
    left: var(--gap);
    padding-top: 0.35em;
  }
  .model {
    --bar: 1.15em;
    min-width: 0;
    padding: 0.25em 0.6em 0.45em;
  }
  .busy {
    border-color: var(--kind-assistant);
  }
  [data-model] {
    margin-top: 0.15em;
  }
  @container stage (max-width: 62em) {
    .side {
      display: flex;
      justify-content: space-between;
      font-size: 0.88em;
    }
    .device {
      padding-top: 0.2em;
      font-size: 0.88em;
    }
  }
</style>
