<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { sizesAlong } from './expected-curve.ts';
  import { count } from '../../../../i18n/format.ts';
  import { words } from './words/index.ts';
  import { at, sum } from '../../../../session/lookup.ts';
  import { choiceInUrl, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import Legend from '../../../../components/views/Legend.svelte';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Reading from '../../../../components/ui/widget/Reading.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import CurvePlot from './CurvePlot.svelte';
  import { type BlockKind } from '../../../../analysis/requests/blocks.ts';

  interface Props {
    /** The input of each request. */
    sizes: readonly number[];
    turns: readonly { text: string; tokens: number; from: number; until: number }[];
    scale: number;
    kinds: readonly BlockKind[];
    /** The finished request map. */
    children?: Snippet;
  }

  const props: Props = $props();
  const { sizes, turns, scale, kinds } = untrack(() => props);

  const TURN_MS = 450;
  const t = words().curve;
  const first = { request: 0, tokens: at(sizes, 0) };
  const flat = turns.map(() => first.tokens);
  const guess = choiceInUrl<readonly number[]>(
    'curve',
    flat,
    (text) => {
      const values = text.split('_').map(wholeNumber(0, scale));
      return values.length === turns.length && values.every((value) => value !== undefined) ? values : undefined;
    },
    (values) => values.join('_'),
  );
  const sent = choiceInUrl('sent', 0, wholeNumber(0, turns.length));
  let isPlaying = $state(false);

  const points = $derived(turns.map(({ until }, turn) => ({ request: until - 1, tokens: at(guess.current, turn) })));
  const requests = $derived(turns[sent.current - 1]?.until ?? 0);
  const isOver = $derived(sent.current === turns.length);
  const expected = $derived(sum(sizesAlong([first, ...points]), Number));
  const total = $derived(sum(sizes.slice(0, requests), Number));
  const typed = $derived(sum(turns.slice(0, sent.current), ({ tokens }) => tokens));

  const status = $derived.by(() => {
    const turn = turns[sent.current - 1];
    if (!turn) return guess.current === flat ? t.flat(first.tokens) : t.drawn(expected);
    if (isOver) return t.over(typed, total, expected / total);
    return isPlaying ? t.sending : t.sent(sent.current, turn.until - turn.from, at(sizes, requests - 1));
  });

  $effect(() => {
    if (!isPlaying || isOver) return;
    const next = sent.current + 1;
    const timer = setTimeout(() => (sent.current = next), TURN_MS);
    return () => clearTimeout(timer);
  });

  function show(turn: number) {
    isPlaying = false;
    sent.current = Math.min(turn, turns.length);
  }

  function sendAll() {
    show(matchMedia('(prefers-reduced-motion: reduce)').matches ? turns.length : sent.current + 1);
    isPlaying = true;
  }

  function onreset() {
    show(0);
    guess.current = flat;
  }

  function onbeat(direction: Direction) {
    const stops = [0, 1, 2, Math.ceil(turns.length / 2), turns.length];
    const stop =
      direction === 'forward'
        ? stops.find((turn) => turn > sent.current)
        : stops.findLast((turn) => turn < sent.current);
    if (stop !== undefined) show(stop);
    return stop !== undefined;
  }
</script>

<WidgetFrame task={t.task} note={t.note} status="" {onreset}>
  <CurvePlot
    {turns}
    {first}
    {points}
    {scale}
    {requests}
    isLocked={!guess.isReady || sent.current > 0}
    ondraw={(tokens) => (guess.current = tokens)}
  >
    {@render props.children?.()}
  </CurvePlot>
  <Legend blocks={kinds.map((kind) => ({ kind }))} />
  <Status text={status} />
  <div class="foot">
    <div class="row">
      <button type="button" class="button primary" aria-disabled={isOver} onclick={sendAll}>{t.sendAll}</button>
      <button type="button" class="button" aria-disabled={isOver} onclick={() => show(sent.current + 1)}>
        {t.sendOne}
      </button>
    </div>
    <div class="readings">
      <Reading label={t.expected} metric="expected-total" value={expected} />
      <Reading label={t.requests} metric="requests" value={requests} />
      <Reading label={t.total} metric="total-sent" value={total} />
    </div>
  </div>
  <div class="visually-hidden">
    <table>
      <thead><tr><th>{t.request}</th><th>{t.tokens}</th></tr></thead>
      <tbody>
        {#each sizes.slice(0, requests) as tokens, request (request)}
          <tr><td>{request + 1}</td><td>{count(tokens)}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</WidgetFrame>

<style>
  .foot {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.7em 2em;
  }
  .readings {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    flex: 0 1 27em;
    gap: 0.8em;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
