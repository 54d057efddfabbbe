<script lang="ts">
  import { getLocale } from '../../../../i18n/words.ts';
  import { count, dollars, percent } from '../../../../i18n/format.ts';
  import { words } from './words/index.ts';
  import { at, sum } from '../../../../session/lookup.ts';
  import { choiceInUrl, oneOf, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import type { Watch } from './cases.ts';
  import Frame from './Frame.svelte';
  import { stopStatus } from './stop-status.ts';

  const { task, steps, model, priceDate }: Watch = $props();

  const locale = getLocale();
  const t = words().stop;
  const seen = choiceInUrl('watched', 1, (text) => wholeNumber(1, steps.length)(text));
  const run = choiceInUrl('run', 'going', oneOf(['going', 'stopped']));
  const hasEnded = $derived(seen.current === steps.length);
  const isStopped = $derived(run.current === 'stopped' && !hasEnded);
  const isOver = $derived(isStopped || hasEnded);
  const firstRepeat = $derived(steps.findIndex(({ isRepeat }) => isRepeat));
  /** A run that was never stopped is charged with what followed its first repeat. */
  const { rest } = $derived(at(steps, hasEnded && firstRepeat >= 0 ? firstRepeat : seen.current - 1));
  const largest = $derived(Math.max(...steps.map(({ tokens }) => tokens)));
  const share = $derived(rest.tokens / sum(steps, ({ tokens }) => tokens));

  function onbeat(direction: string): boolean {
    if (direction === 'back' ? !isStopped && seen.current === 1 : isOver) return false;
    if (direction === 'forward' && at(steps, seen.current - 1).isRepeat) run.current = 'stopped';
    else if (isStopped) run.current = 'going';
    else seen.current += direction === 'forward' ? 1 : -1;
    return true;
  }

  function restart() {
    seen.current = 1;
    run.current = 'going';
  }
</script>

<Frame
  name={t.name}
  status={stopStatus(locale, steps, seen.current, isStopped)}
  isReady={seen.isReady}
  choices={[
    { label: t.goOn, isPrimary: true, isOpen: !isOver, choose: () => seen.current++ },
    { label: t.stop, isOpen: !isOver, choose: () => (run.current = 'stopped') },
  ]}
  {restart}
  {onbeat}
>
  <div class="run">
    <div class="step heads">
      <p><span class="muted">{words().youAsked}</span> {task}</p>
      <span class="muted">{t.tokens}</span>
    </div>
    <ol class="plain" style:--steps={steps.length}>
      {#each steps.slice(0, isOver ? undefined : seen.current) as step, index (index)}
        <li class={['step', { unsent: index >= seen.current, repeat: isOver && step.isRepeat }]}>
          <span class="muted number">{index + 1}</span>
          <span class="say clip muted">{step.say}</span>
          <code class="clip">{step.name || t.answer}</code>
          <span class="effect">
            {#if step.effect === 'changed'}<b>{t.changed}</b>{:else if step.effect}{t.failing(step.failing)}{/if}
            {#if isOver && step.isRepeat}<b class="tag">{t.repeat}</b>{/if}
          </span>
          <span class="size">
            <span class="bar" style:--share={step.tokens / largest}></span>
            {#if index >= seen.current}<span class="visually-hidden">{t.unsent}</span>{/if}
            {count(step.tokens)}
          </span>
        </li>
      {/each}
    </ol>
    <div class="bill">
      {#if isOver}
        <p>
          {hasEnded ? t.wasted : t.saved}
          <b data-metric="rest-requests" data-value={rest.requests}>{t.requests(rest.requests)}</b> ·
          <b data-metric="rest-tokens" data-value={rest.tokens}>{t.sent(rest.tokens, percent(share))}</b>
          {#if rest.dollars !== undefined}
            · <b data-metric="rest-dollars" data-value={rest.dollars}>{dollars(rest.dollars)}</b>
          {/if}
        </p>
        <p class="muted basis">{t.basis(model, priceDate)}</p>
      {/if}
    </div>
  </div>
</Frame>

<style>
  .run {
    --row: 1.42em;
  }
  ol {
    min-height: calc(var(--steps) * var(--row));
  }
  .step {
    display: grid;
    grid-template-columns: 1.4em minmax(0, 1fr) 10.5em 11.5em 13em;
    align-items: center;
    gap: 0 0.7em;
    min-height: var(--row);
    line-height: 1.3;
  }
  .heads {
    margin-bottom: 0.2em;
    padding-bottom: 0.2em;
    border-bottom: 1px solid var(--rule);
  }
  .heads p {
    grid-column: 1 / -2;
  }
  .heads > span,
  .number {
    text-align: end;
  }
  .effect {
    white-space: nowrap;
  }
  .tag {
    margin-left: 0.3em;
    color: var(--bad);
  }
  .size {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    width: calc((100% - 3.4em) * var(--share));
    height: 0.9em;
    border: 1px solid var(--tint, var(--kind-head));
    border-radius: 0.15em;
    background: var(--tint, var(--kind-head));
  }
  .repeat {
    --tint: var(--bad);
  }
  .unsent {
    color: var(--muted);
  }
  .unsent .bar {
    border-style: dashed;
    background: none;
  }
  li:not(.unsent) + .unsent {
    box-shadow: 0 -2px var(--ink);
  }
  .bill {
    min-height: 3em;
    padding-top: 0.3em;
    line-height: 1.35;
  }
  .basis {
    font-size: 0.88em;
  }
  @container (max-width: 46em) {
    .run {
      font-size: 0.9em;
      --row: 2em;
    }
    .step {
      grid-template-columns: 1.2em minmax(0, 1fr) 8.2em 3.2em;
      gap: 0 0.4em;
    }
    .heads {
      display: block;
    }
    .heads > span {
      display: block;
    }
    .say {
      display: none;
    }
    .size {
      flex-direction: column-reverse;
      align-items: start;
    }
    .bar {
      width: calc(100% * var(--share));
      height: 0.35em;
    }
    .bill {
      min-height: 7em;
    }
  }
</style>
