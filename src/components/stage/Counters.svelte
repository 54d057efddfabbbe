<script lang="ts">
  import type { Scene } from '#analysis/playback/scene.ts';
  import { count } from '#i18n/format.ts';
  import { stageWords } from './words/index.ts';

  const { scene }: { scene: Scene } = $props();

  const t = stageWords().stage.counters;
  const size = (tokens: number | undefined) =>
    tokens === undefined ? '–' : `${scene.isEstimate && tokens ? '≈' : ''}${count(tokens)}`;
</script>

<dl>
  <div>
    <dt>{t.requests}</dt>
    <dd data-metric="requests" data-value={scene.requestsSent}>{count(scene.requestsSent)}</dd>
  </div>
  <div>
    <dt>{t.thisRequest}</dt>
    <dd data-metric="this-request" data-value={scene.requestTokens}>
      {size(scene.requestTokens)} <small>{t.tokens}</small>
    </dd>
  </div>
  <div>
    <dt>{t.totalSent}</dt>
    <dd data-metric="total-sent" data-value={scene.totalSent}>{size(scene.totalSent)} <small>{t.tokens}</small></dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 3fr 4fr 4fr;
    gap: 0 0.8em;
    text-align: end;
    white-space: nowrap;
  }
  dt {
    color: var(--muted);
  }
  dd {
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.15;
  }
  dd:not([data-value]) small,
  :global([data-projector]) div:not(:last-child) > dd small {
    display: none;
  }
  small {
    color: var(--muted);
    font-size: 0.62em;
    font-weight: 400;
  }
  @container stage (max-width: 62em) {
    dl {
      display: flex;
      justify-content: space-between;
      gap: 0.5em;
      font-size: 0.88em;
    }
    div {
      display: flex;
      align-items: baseline;
      gap: 0.3em;
    }
    dd {
      font-size: 1em;
    }
    small {
      display: none;
    }
  }
</style>
