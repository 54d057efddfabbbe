<script lang="ts">
  import { coarsen, mapRows } from '../../analysis/requests/request-map.ts';
  import type { Scene } from '../../analysis/playback/scene.ts';
  import { count } from '../../i18n/format.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import type { Session } from '../../session/types.ts';

  const { locale, session, scene }: { locale: Locale; session: Session; scene: Scene } = $props();

  const t = $derived(stageText[locale]);
  const { phase, request } = $derived(scene.beat);
  const received = $derived(
    phase === 'send' ? mapRows(session, { from: request, until: request + 1, maxRows: 1 })[0] : undefined,
  );
  const largest = $derived(
    session.threads[0].requests.reduce((most, { inputTokens }) => Math.max(most, inputTokens), 1),
  );
  const size = (tokens: number | undefined) =>
    tokens === undefined ? '–' : `${scene.isEstimate && tokens ? '≈' : ''}${count(tokens)}`;
</script>

<div class="provider">
  <p class="side"><b>{t.provider}</b> <span class="muted">{t.noPath}</span></p>
  <div class={['model card', { busy: received }]}>
    <p class="clip">
      <b>{t.model}</b>
      <span class="muted">
        {received ? t.modelReading(request + 1) : scene.requestsSent ? t.modelDone : t.modelIdle}
      </span>
    </p>
    <div class="received" data-model>
      {#each coarsen(received?.blocks ?? [], largest / 200) as { message, band, isNew, start, end } (start)}
        <span
          data-received={message ?? band}
          data-band={band}
          data-state={isNew ? 'new' : 'again'}
          style:width="{((end - start) / largest) * 100}%"
        ></span>
      {/each}
    </div>
  </div>
  <dl>
    <div>
      <dt>{t.counters.requests}</dt>
      <dd data-metric="requests" data-value={scene.requestsSent}>{count(scene.requestsSent)}</dd>
    </div>
    <div>
      <dt>{t.counters.thisRequest}</dt>
      <dd data-metric="this-request" data-value={scene.requestTokens}>
        {size(scene.requestTokens)} <small>{t.counters.tokens}</small>
      </dd>
    </div>
    <div>
      <dt>{t.counters.totalSent}</dt>
      <dd data-metric="total-sent" data-value={scene.totalSent}>
        {size(scene.totalSent)} <small>{t.counters.tokens}</small>
      </dd>
    </div>
  </dl>
  <p class="device"><b>{t.device}</b></p>
</div>

<style>
  .provider {
    position: relative;
    display: grid;
    grid-template-columns: var(--columns);
    gap: var(--gap);
    align-items: center;
    margin-bottom: 1.25em;
    padding: 0.45em var(--gap);
    border-bottom: 2px dashed var(--rule-strong);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--sunken);
  }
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
    min-width: 0;
    padding: 0.25em 0.6em 0.45em;
  }
  .busy {
    border-color: var(--kind-assistant);
  }
  .received {
    display: flex;
    height: 1.15em;
    margin-top: 0.15em;
    border-radius: 0.15em;
    background: var(--sunken);
  }
  .received span {
    background: var(--wash);
    box-shadow: inset -1px 0 var(--surface);
  }
  .received [data-state='new'] {
    background: var(--band);
  }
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

  @container stage (max-width: 864px) {
    .provider {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3em;
    }
    .side span {
      float: right;
    }
    dl {
      order: -1;
      padding-bottom: 0.3em;
      border-bottom: 1px solid var(--rule);
    }
    dl > :first-child {
      text-align: start;
    }
  }
</style>
