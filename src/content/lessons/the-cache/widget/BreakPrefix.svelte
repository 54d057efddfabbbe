<script lang="ts">
  import { untrack } from 'svelte';
  import { openingOf, resend, UNCHANGED } from './broken-prefix.ts';
  import type { Price } from '../../../../analysis/cost/prices.ts';
  import { bandOf } from '../../../../analysis/requests/request-map.ts';
  import { tokensIn, type TextBlock } from '../../../../analysis/requests/request-text.ts';
  import { blockText } from '../../../../i18n/blocks.ts';
  import { count, dollars } from '../../../../i18n/format.ts';
  import type { Locale } from '../../../../i18n/locales.ts';
  import { benchText } from '../../../../i18n/widgets/bench.ts';
  import { prefixText } from '../../../../i18n/widgets/cache.ts';
  import { at } from '../../../../session/lookup.ts';
  import { choiceInUrl } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import { COPIES } from '../../../../components/course/copies.ts';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import { stepThrough } from '../../../../components/ui/widget/steps.ts';
  import TokenBar from '../../../../components/views/TokenBar.svelte';
  import { EXPERIMENTS, experimentsOn, LONGEST_OPENING, parseChanges, printChanges } from './experiments.ts';

  const props: { locale: Locale; first: readonly TextBlock[]; price: Price; date: string } = $props();
  const { locale, first, price, date } = untrack(() => props);

  const t = prefixText[locale];
  const names = blockText[locale].kinds;
  const experiments = experimentsOn(first);
  const unchanged = resend(first, UNCHANGED, price).bill.dollars;

  // An experiment is kept by name, so that in another language it changes that language's text.
  const choice = choiceInUrl('change', 'same', (text) => text);
  const chosen = $derived(EXPERIMENTS.find((name) => name === choice.current));
  const changes = $derived(chosen ? experiments[chosen] : parseChanges(choice.current));
  const { blocks, bill } = $derived(resend(first, changes, price));
  const total = $derived(tokensIn(blocks));
  const hit = $derived(bill.input[0].tokens);

  const status = $derived.by(() => {
    const broken = blocks.findIndex(({ isChanged }) => isChanged);
    if (changes.isLate) return t.late(bill.dollars / unchanged);
    if (broken < 0) return t.same;
    return t.broken(broken + 1, total - hit, bill.dollars / unchanged);
  });

  function type(id: number, text: string) {
    const others = Object.entries(changes.openings).filter(([other]) => Number(other) !== id);
    const openings = Object.fromEntries(text === openingOf(at(first, id)) ? others : [...others, [id, text]]);
    choice.current = printChanges({ ...changes, openings }) || 'same';
  }

  const onbeat = (direction: Direction) =>
    stepThrough(EXPERIMENTS.length, EXPERIMENTS.indexOf(chosen ?? 'same'), direction, (index) => {
      choice.current = at(EXPERIMENTS, index);
    });
</script>

<WidgetFrame
  {locale}
  task={t.task}
  note="{t.note} {benchText[locale].prices(price.model, date)}"
  isReady={choice.isReady}
  onreset={() => (choice.current = 'same')}
  {onbeat}
>
  <div class="row" role="group" aria-label={t.experiments}>
    {#each EXPERIMENTS as name (name)}
      <button
        type="button"
        class={['button small', { primary: name === chosen }]}
        aria-pressed={name === chosen}
        onclick={() => (choice.current = name)}
      >
        {t.names[name]}
      </button>
    {/each}
  </div>
  <div class="bars">
    <p>{t.sent} <b data-metric="request-tokens" data-value={total}>{count(total)}</b></p>
    <TokenBar {blocks} scale={total} cachedTokens={hit} />
    <p>
      {t.bill(COPIES)} <b data-metric="bill" data-value={bill.dollars * COPIES}>{dollars(bill.dollars * COPIES)}</b>
    </p>
    <div class="bill"><div style:width="{(bill.dollars / bill.uncachedDollars) * 100}%"></div></div>
  </div>
  <Status text={status} />
  <ol class="plain" data-metric="cached-tokens" data-value={hit}>
    {#each blocks as { id, kind, tokens, cachedTokens, isChanged }, place (id)}
      {const result = $derived(cachedTokens === tokens ? 'hit' : cachedTokens ? 'part' : 'miss')}
      <li>
        <label for="opening-{id}" class="clip">
          <span class="swatch" data-band={bandOf(kind)}></span>
          {place + 1}. {names[kind]}
        </label>
        <input
          id="opening-{id}"
          class={['field', { changed: isChanged }]}
          value={changes.openings[id] ?? openingOf(at(first, id))}
          maxlength={LONGEST_OPENING}
          autocomplete="off"
          spellcheck="false"
          oninput={({ currentTarget }) => type(id, currentTarget.value)}
        />
        <span class={['result', result]}>
          {result === 'part' ? t.part(cachedTokens, tokens) : t[result](tokens)}
        </span>
      </li>
    {/each}
  </ol>
</WidgetFrame>

<style>
  .row {
    gap: 0.4em;
  }
  .bars {
    --bar: 1.7em;
    display: grid;
    grid-template-columns: 20em 1fr;
    align-items: center;
    gap: 0.35em 0.8em;
  }
  p {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
  }
  .bill {
    background: var(--sunken);
  }
  .bill div {
    height: var(--bar);
    background: var(--ink);
    transition: width 400ms;
  }
  ol {
    display: grid;
    gap: 0.15em;
  }
  li {
    display: grid;
    grid-template-columns: 11em minmax(0, 1fr) 11em;
    align-items: center;
    gap: 0 0.8em;
  }
  input {
    min-height: 0;
    font: 0.9em/1.25 var(--mono);
    text-overflow: ellipsis;
  }
  .changed {
    border-color: var(--ink);
    background: var(--mark-wash);
    font-weight: 700;
  }
  .result {
    text-align: end;
  }
  .hit {
    color: var(--muted);
  }
  .miss,
  .part {
    color: var(--bad);
    font-weight: 600;
  }
  @container (max-width: 40em) {
    .bars {
      grid-template-columns: 1fr;
    }
    ol {
      gap: 0.5em;
    }
    li {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    /* Below 16 px, a phone zooms in on a field that is tapped. */
    input {
      grid-area: 2 / 1 / auto / -1;
      min-height: 2.25rem;
      font: 1rem var(--sans);
    }
  }
</style>
