<script lang="ts">
  import type { Statistics } from '../../../../analysis/statistics.ts';
  import { blockText } from '../../../../i18n/blocks.ts';
  import { showFigure } from '../../../../i18n/figures.ts';
  import { compact, count, percent } from '../../../../i18n/format.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { statisticsText } from '../../../../i18n/statistics.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import ContextRing from './ContextRing.svelte';
  import { sessionLines, sessionSummary, usageLines, usageSummary } from './figure-lines.ts';
  import FigureList from './FigureList.svelte';
  import { prefer, preference, PREFERENCES } from './preference.svelte.ts';

  const { locale, statistics }: { locale: Locale; statistics: Statistics } = $props();

  type Topic = 'session' | 'usage' | 'context';
  const t = $derived(statisticsText[locale]);
  const { context, usage } = $derived(statistics);
  const share = $derived(
    context?.share === undefined
      ? undefined
      : showFigure(
          locale,
          { basis: context.tokens.basis === 'reported' ? 'reported' : 'estimated', value: context.share },
          percent,
        ),
  );
  let topic = $state<Topic>();
  const pill = (name: Topic) =>
    ({ type: 'button', class: 'button small pill', 'aria-haspopup': 'dialog', onclick: () => (topic = name) }) as const;
</script>

<button {...pill('session')}>
  <span class="visually-hidden">{t.session}:</span>
  {sessionSummary(locale, statistics, preference())}
</button>
<button {...pill('usage')}>
  <span class="visually-hidden">{t.usage}:</span>
  {usageSummary(locale, usage, preference())}
</button>
{#if context}
  <button {...pill('context')} data-metric="context-share" data-value={context.share}>
    <ContextRing {context} />
    {t.pills.context(share ?? t.pills.total(showFigure(locale, context.tokens, compact)))}
  </button>
{/if}

{#if topic}
  <Dialog title={t[topic]} closeLabel={blockText[locale].close} onclose={() => (topic = undefined)}>
    {#if topic !== 'context'}
      <FigureList lines={topic === 'session' ? sessionLines(locale, statistics) : usageLines(locale, usage)} />
      <p class="muted">{topic === 'session' ? t.sessionNote : t.usageNote}</p>
      <div class="row">
        <span>{t.preference}</span>
        <Segmented
          label={t.preference}
          options={PREFERENCES.map((value) => ({ value, label: t.preferences[value] }))}
          value={preference()}
          onchange={prefer}
        />
        <span class="muted">{t.remembered}</span>
      </div>
    {:else if context}
      {const tokens = $derived(showFigure(locale, context.tokens))}
      <p>{context.window && share ? t.contextOf(tokens, context.window, share) : t.contextAlone(tokens)}</p>
      <div class="row composition">
        <ContextRing {context} />
        <table class="data-table">
          <caption class="muted">
            {t.composition}
            <span class="bar">
              {#each context.bands as { band, tokens } (band)}<span data-band={band} style:flex-grow={tokens}
                ></span>{/each}
            </span>
          </caption>
          <tbody>
            {#each context.bands as { band, tokens } (band)}
              <tr>
                <th scope="row"><span class="swatch" data-band={band}></span> {blockText[locale].bands[band]}</th>
                <td>{count(tokens)}</td>
                <td class="muted">{percent(tokens / (context.tokens.value || 1))}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .pill {
    border-color: var(--rule);
    border-radius: 1.1em;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    text-align: start;
  }
  .composition {
    --ring-size: 9em;
    justify-content: center;
    gap: 1em 2em;
  }
  table {
    flex: 1 1 18em;
  }
  caption {
    padding-inline: 0.6em;
    text-align: start;
  }
  .bar {
    display: flex;
    gap: 1px;
    height: 0.9em;
    margin-block: 0.2em 0.4em;
  }
  .bar span {
    background: var(--band);
  }
  .data-table th {
    font-weight: 400;
    white-space: normal;
  }
</style>
