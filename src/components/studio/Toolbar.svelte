<script lang="ts" module>
  export const MODES = ['write', 'form', 'record'] as const;
  export type Mode = (typeof MODES)[number];
</script>

<script lang="ts">
  import { getLocale } from '#i18n/words.ts';
  import Icon from '../ui/Icon.svelte';
  import { link } from '../ui/links.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { studioWords } from './words/index.ts';

  interface Props {
    mode: Mode;
    status: 'checking' | 'good' | 'stale' | 'bad';
    isSaved: boolean;
    /** Until a scenario is open. */
    disabled: boolean;
    onmode: (mode: Mode) => void;
    ondialog: (dialog: 'start' | 'handOut') => void;
  }

  const { mode, status, isSaved, disabled, onmode, ondialog }: Props = $props();

  const locale = getLocale();
  const t = studioWords().studio;
</script>

<div class="bar row">
  <Segmented
    label={t.mode}
    options={MODES.map((value) => ({ value, label: t.modes[value] }))}
    value={mode}
    onchange={onmode}
    {disabled}
  />
  <button type="button" class="button small" {disabled} onclick={() => ondialog('start')}>{t.start}</button>
  <a class="button small quiet" href={link(`${locale}/studio/unit/`)}>{t.unit}</a>
  <a class="button small quiet" href={link(`${locale}/reference/studio/`)} target="_blank">{t.guide}</a>
  <div class="state row" hidden={mode === 'record'}>
    <p class={status} role="status" data-testid="check">
      <Icon name={status === 'good' ? 'tick' : status === 'checking' ? 'waiting' : 'barred'} />
      {t.status[status]}
    </p>
    {#if isSaved}<p class="muted saved">{t.saved}</p>{/if}
    <button type="button" class="button small primary" {disabled} onclick={() => ondialog('handOut')}>
      {t.handOut}
    </button>
  </div>
</div>

<style>
  .bar {
    gap: 0.4em 0.5em;
    margin-bottom: 0.5em;
  }
  .state {
    flex: 1 1 20em;
    flex-wrap: nowrap;
    justify-content: end;
  }
  .state > :not([role='status']) {
    flex: none;
  }
  .good {
    color: var(--good);
  }
  .checking {
    color: var(--muted);
  }
  .stale,
  .bad {
    color: var(--bad);
  }
  @media (max-width: 56.5rem) {
    .state {
      justify-content: space-between;
    }
    .saved {
      display: none;
    }
  }
</style>
