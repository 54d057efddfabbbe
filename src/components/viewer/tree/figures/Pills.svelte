<script lang="ts">
  import type { Statistics } from '#analysis/statistics.ts';
  import { compact, count, percent } from '#i18n/format.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { isPackaged } from '../../../ui/packaged.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import BlockBar from '../../../views/BlockBar.svelte';
  import { viewWords } from '../../../views/words/index.ts';
  import { showFigure } from '../../common/show-figure.ts';
  import { treeWords } from '../words/index.ts';
  import ContextRing from './ContextRing.svelte';
  import { sessionLines, sessionSummary, usageLines, usageSummary } from './figure-lines.ts';
  import FigureList from './FigureList.svelte';
  import { prefer, preference, PREFERENCES } from './preference.svelte.ts';

  const { statistics }: { statistics: Statistics } = $props();

  type Topic = 'session' | 'usage' | 'context';
  const t = treeWords().statistics;
  const { context, usage } = $derived(statistics);
  const share = $derived(
    context?.share === undefined
      ? undefined
      : showFigure(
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
  {sessionSummary(t, statistics, preference())}
</button>
<button {...pill('usage')}>
  <span class="visually-hidden">{t.usage}:</span>
  {usageSummary(t, usage, preference())}
</button>
{#if context}
  <button {...pill('context')} data-metric="context-share" data-value={context.share}>
    <ContextRing {context} />
    {t.pills.context(share ?? t.pills.total(showFigure(context.tokens, compact)))}
  </button>
{/if}

{#if topic}
  <Dialog title={t[topic]} onclose={() => (topic = undefined)}>
    {#if topic !== 'context'}
      <FigureList lines={topic === 'session' ? sessionLines(t, statistics) : usageLines(t, usage)} />
      <p class="muted">{topic === 'session' ? t.sessionNote : t.usageNote}</p>
      <div class="row">
        <span>{t.preference}</span>
        <Segmented
          label={t.preference}
          options={PREFERENCES.map((value) => ({ value, label: t.preferences[value] }))}
          value={preference()}
          onchange={prefer}
        />
        {#if !isPackaged}<span class="muted">{t.remembered}</span>{/if}
      </div>
    {:else if context}
      {const tokens = $derived(showFigure(context.tokens))}
      <p>{context.window && share ? t.contextOf(tokens, context.window, share) : t.contextAlone(tokens)}</p>
      <div class="row composition">
        <ContextRing {context} />
        <table class="data-table plain-labels">
          <caption class="muted">
            {t.composition}
            <div class="bar"><BlockBar blocks={context.bands} /></div>
          </caption>
          <tbody>
            {#each context.bands as { band, tokens } (band)}
              <tr>
                <th scope="row"><span class="swatch" data-band={band}></span> {viewWords().blocks.bands[band]}</th>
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
    /* Otherwise its hidden label escapes a row that scrolls, and widens the page. */
    position: relative;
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
    --bar: 0.9em;
    margin-block: 0.2em 0.4em;
  }
</style>
