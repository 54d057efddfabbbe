<script lang="ts">
  import type { Cause, Causes } from '#analysis/cost/causes/causes.ts';
  import type { NamedPart, NameSource } from '#analysis/cost/causes/parts.ts';
  import { isOnMap, type MapArea } from '#analysis/requests/map-area.ts';
  import { aboutCause, amountText, listsOf, missText, sizeText, standInFor } from '#i18n/causes/sentences.ts';
  import { causeWords } from '#i18n/causes/words/index.ts';
  import { peakWords } from '#i18n/peaks/words/index.ts';
  import type { Session } from '#session/types.ts';
  import type { Ask } from '#workers/queries.ts';
  import Paged from '../../ui/Paged.svelte';
  import { answerCache } from '../common/answer-cache.ts';
  import { logText } from '../common/log-text.svelte.ts';
  import type { MapTarget } from '../questions/question.ts';
  import { questionWords } from '../questions/words/index.ts';
  import Remedy from './Remedy.svelte';

  interface Props {
    session: Session;
    ask: Ask;
    causes: Causes;
    cause: Cause;
    isBrief?: boolean;
    onshow?: (target: MapTarget) => void;
  }

  const { session, ask, causes, cause, isBrief, onshow }: Props = $props();

  const FIRST_SHOWN = 5;
  const t = causeWords();
  const peaks = peakWords();
  const { onMap } = questionWords().questions;
  const lists = $derived(isBrief ? [] : listsOf(cause));
  const showsNames = logText().reveal(false);
  const nameOf = answerCache((source: NameSource) => ask('nameAt', source));

  // The map's caption outlives the names being hidden, so it gets the stand-in.
  const show = (label: string, area: MapArea) => onshow?.({ request: area.requests?.[0], spotlight: { label, area } });
</script>

{#snippet row(text: string, amount: number, light: () => void, size = '')}
  <li>
    <button type="button" title={onMap} onclick={light}>
      <span>{text} <span class="muted">{size}</span></span>
      <span>{amountText(causes, amount)}</span>
    </button>
  </li>
{/snippet}

{#snippet namedRows(parts: readonly NamedPart[])}
  <ul class="plain">
    {#each parts as part, index (index)}
      {const standIn = $derived(standInFor(t, session, part.source, index))}
      {const name = $derived((showsNames.current && nameOf(part.source)) || standIn)}
      {@render row(name, part.amount, () => show(standIn, { messages: part.messages }), sizeText(t, part))}
    {/each}
  </ul>
{/snippet}

<div class="flow" data-testid="cause">
  <p>{aboutCause(t, causes, cause)}</p>
  <Remedy title={t.toDo} {causes} remedy={cause.remedy} />
  <div class="row">
    {#if onshow && isOnMap(cause.area)}
      <button type="button" class="button small" onclick={() => show(t.kinds[cause.kind], cause.area)}>{onMap}</button>
    {/if}
    {#if lists.length}
      <button type="button" class="button small" onclick={() => (showsNames.current = !showsNames.current)}>
        {showsNames.current ? t.hideNames : t.showNames}
      </button>
    {/if}
  </div>
  {#if cause.misses}
    <Paged items={cause.misses} size={FIRST_SHOWN} more={t.more}>
      {#snippet page(misses)}
        <ul class="plain">
          {#each misses as miss (miss.request)}
            {const light = () => show(peaks.request(miss.request + 1), { requests: [miss.request] })}
            {@render row(missText(t, peaks, miss), miss.amount, light)}
          {/each}
        </ul>
      {/snippet}
    </Paged>
  {/if}
  {#each lists as { list, parts } (list)}
    <div>
      <h3 class="muted">{t.lists[list]}</h3>
      <Paged items={parts} size={FIRST_SHOWN} more={t.more} page={namedRows} />
    </div>
  {/each}
</div>

<style>
  .flow {
    --flow: 0.6em;
  }
  h3,
  ul {
    font-size: 0.9em;
  }
  li button {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    width: 100%;
    padding: 0.25em 0;
    border: 0;
    border-top: 1px solid var(--rule);
    background: none;
    font-variant-numeric: tabular-nums;
    text-align: start;
  }
  li button:hover {
    color: var(--accent);
  }
  li button > :first-child {
    overflow-wrap: anywhere;
  }
</style>
