<script lang="ts">
  import { untrack } from 'svelte';
  import { textBetween, type TextBlock } from '../../../../analysis/requests/request-text.ts';
  import { viewWords } from '../../../../components/views/words/index.ts';
  import { count, percent } from '../../../../i18n/format.ts';
  import { words } from './words/index.ts';
  import { at } from '../../../../session/lookup.ts';
  import { choiceInUrl, wholeNumber } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import Icon from '../../../../components/ui/Icon.svelte';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import { stepThrough } from '../../../../components/ui/widget/steps.ts';
  import BlockBar from '../../../../components/views/BlockBar.svelte';
  import { bandOf, tokensIn } from '../../../../analysis/requests/blocks.ts';

  const props: { blocks: readonly TextBlock[] } = $props();
  const { blocks } = untrack(() => props);

  const LENS_TOKENS = 80;
  const PLACES = 50;
  const t = words().lens;
  const names = viewWords().blocks.kinds;
  const total = tokensIn(blocks);
  const yours = blocks.findIndex(({ kind }) => kind === 'user');
  const sentence = at(blocks, yours);

  const startOf = (place: number) => (place / PLACES) * (total - LENS_TOKENS);
  const under = (place: number) => textBetween(blocks, startOf(place), startOf(place) + LENS_TOKENS);
  const holdsSentence = (place: number) => under(place).some(({ text }) => text === sentence.text);
  const target = Array.from({ length: PLACES + 1 }, (_, place) => holdsSentence(place)).indexOf(true);

  const lens = choiceInUrl('lens', 0, wholeNumber(0, PLACES));
  const found = choiceInUrl('found', 0, wholeNumber(0, 1));
  const pieces = $derived(under(lens.current));
  const status = $derived(
    holdsSentence(lens.current)
      ? t.found(sentence.tokens, total)
      : t.looking(
          names[at(pieces, 0).kind],
          pieces.some(({ kind }) => kind === 'user'),
        ),
  );

  function moveTo(place: number) {
    lens.current = place;
    if (holdsSentence(place)) found.current = 1;
  }

  function onreset() {
    [lens.current, found.current] = [0, 0];
  }

  function onbeat(direction: Direction) {
    const stops = [0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * target));
    const current = stops.findLastIndex((place) => place <= lens.current);
    return stepThrough(stops.length, current, direction, (stop) => moveTo(at(stops, stop)));
  }
</script>

<WidgetFrame task={t.task} note={t.note} status="" {onreset}>
  <div class="track" style:--lens="{(LENS_TOKENS / total) * 100}%" style:--place={lens.current / PLACES}>
    <BlockBar blocks={found.current ? blocks : []} scale={total} />
    <input
      type="range"
      aria-label={t.lens}
      max={PLACES}
      value={lens.current}
      oninput={({ currentTarget }) => moveTo(currentTarget.valueAsNumber)}
    />
    <div class="lens" aria-hidden="true">
      {#if !found.current}<Icon name="next" />{/if}
    </div>
  </div>
  <p class="verbatim">
    {#each pieces as { kind, text }, index (index)}
      <span class={{ yours: kind === 'user' }}>{text.replace(/\s+/g, ' ')}</span>
    {/each}
  </p>
  <Status text={status} />
  <ul class="plain">
    {#each blocks as { kind, tokens }, index (index)}
      <li>
        <span><span class="swatch" data-band={bandOf(kind)}></span> {names[kind]}</span>
        {#if found.current}<span>
            <b data-metric="{kind}-tokens" data-value={tokens}>{count(tokens)}</b> · {percent(tokens / total)}
          </span>{:else}<span class="muted">?</span>{/if}
      </li>
    {/each}
  </ul>
</WidgetFrame>

<style>
  .track {
    --bar: 3em;
    position: relative;
    border: 1px solid var(--rule-strong);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
  }
  .lens {
    position: absolute;
    inset: -0.3em auto -0.3em calc((100% - var(--lens)) * var(--place));
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--lens);
    color: var(--accent);
    border-radius: 0.2em;
    box-shadow: 0 0 0 3px var(--accent);
    pointer-events: none;
  }
  :focus-visible + .lens {
    outline: 2px solid var(--ink);
    outline-offset: 4px;
  }
  p {
    height: 10.4em;
    font-size: 1em;
    overflow: hidden;
    white-space: normal;
  }
  p span {
    margin-right: 1ch;
  }
  .yours {
    background: var(--mark-wash);
    box-shadow: 0 2px var(--kind-user);
    font-weight: 700;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5em, 1fr));
    gap: 0.4em 1em;
  }
  li {
    display: grid;
  }
  @container (max-width: 40em) {
    p {
      height: 19.6em;
      font-size: 0.8em;
    }
  }
</style>
