<script lang="ts">
  import type { Spend } from '#analysis/cost/session-cost.ts';
  import type { Circle, Repeat } from '#analysis/findings/circles/circles.ts';
  import { peakWords } from '#i18n/peaks/words/index.ts';
  import { at } from '#session/lookup.ts';
  import { turnNumbers } from '#session/turns.ts';
  import { isEstimated } from '#session/usage.ts';
  import Awaited from '../common/Awaited.svelte';
  import { Query } from '../common/query.svelte.ts';
  import Question from './Question.svelte';
  import { spendText, type QuestionProps } from './question.ts';
  import RepeatedCall from './RepeatedCall.svelte';
  import ShowOnMap from './ShowOnMap.svelte';
  import { questionWords } from './words/index.ts';

  interface Props extends QuestionProps {
    /** Leaves out "Show the call", the one way from this answer to the log's text. */
    hidesCalls?: boolean;
  }

  let { session, ask, tariff, onshow, isOpen = $bindable(false), hidesCalls }: Props = $props();

  const amounts = peakWords();
  const MOST_LISTED = 5;
  const { circles: t, questions: common } = questionWords();
  const numbers = $derived(turnNumbers(session));
  const found = new Query(
    () => (isOpen ? tariff : undefined),
    (chosen) => ask('circles', chosen),
  );

  const spent = (spend: Spend, request: number) => spendText(amounts, spend, isEstimated(session, request) ? '≈' : '');

  function describe({ call, requests, isUndoing }: Repeat): string {
    const when = [requests.length, at(requests, 0) + 1, at(requests, requests.length - 1) + 1] as const;
    return isUndoing ? t.undoing(...when) : t.repeat(t.kinds[at(session.calls, call).kind], ...when);
  }
</script>

{#snippet more(items: readonly unknown[])}
  {#if items.length > MOST_LISTED}<p class="muted">{common.more(items.length - MOST_LISTED)}</p>{/if}
{/snippet}

{#snippet repeating(list: readonly Circle[], kind: 'circle' | 'secondLook')}
  {#each list.slice(0, MOST_LISTED) as { turn, repeats, stopAfter, rest, recovered } (turn)}
    <div class={['finding flow', kind]} data-testid={kind}>
      <h4>{t[kind](common.turn(numbers[turn]))}</h4>
      {#each repeats.slice(0, MOST_LISTED) as repeat (`${repeat.call} ${repeat.isUndoing}`)}
        {#if hidesCalls}<p>{describe(repeat)}</p>{:else}<RepeatedCall
            {ask}
            call={repeat.call}
            text={describe(repeat)}
          />{/if}
      {/each}
      {@render more(repeats)}
      {#if kind === 'circle'}
        <p>{t.stop(stopAfter + 1)} {t.rest(rest.requests, spent(rest, stopAfter))} {recovered ? t.recovered : ''}</p>
      {/if}
      <ShowOnMap {onshow} target={{ request: stopAfter, lit: repeats.flatMap(({ messages }) => messages) }} />
    </div>
  {/each}
  {@render more(list)}
{/snippet}

<Question name="circles" bind:isOpen>
  <Awaited query={found}>
    {#snippet children({ circles, secondLooks, emptyTurns })}
      {#if !circles.length}<p>{t.noCircles}</p>{/if}
      {@render repeating(circles, 'circle')}
      {@render repeating(secondLooks, 'secondLook')}
      {#each emptyTurns
        .slice(0, MOST_LISTED)
        .sort((a, b) => a.turn - b.turn) as { turn, end, lastRequest, spend, changedFiles } (turn)}
        <div class="finding flow" data-testid="empty-turn">
          <h4>{t.emptyTurn(common.turn(numbers[turn]))}</h4>
          <p>
            {t.ends[end]}
            {lastRequest === undefined ? '' : t.spent(spend.requests, spent(spend, lastRequest))}
            {changedFiles ? t.changedFiles : ''}
          </p>
          <ShowOnMap {onshow} target={{ request: lastRequest }} />
        </div>
      {:else}
        <p>{t.noEmptyTurns}</p>
      {/each}
      {@render more(emptyTurns)}
      <p class="muted">{t.rule}</p>
    {/snippet}
  </Awaited>
</Question>

<style>
  .finding {
    padding-left: 0.9em;
    border-left: 3px solid var(--rule-strong);
  }
  .finding > :global(*) {
    --flow: 0.4em;
  }
  .circle {
    border-color: var(--bad);
  }
</style>
