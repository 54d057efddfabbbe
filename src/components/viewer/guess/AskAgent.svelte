<script lang="ts">
  import { getLocale } from '../../../i18n/words.ts';
  import { figuresOf, type Figure } from '../../../analysis/figures.ts';
  import { verdictOn } from '../../../analysis/findings/guess.ts';
  import { typedNumber } from '../../../analysis/typed-number.ts';
  import { reportWords } from '../report/words/index.ts';
  import { showFigure } from '../common/show-figure.ts';
  import { count } from '../../../i18n/format.ts';
  import { questionWords } from '../questions/words/index.ts';
  import type { Session } from '../../../session/types.ts';
  import Comparison from '../common/Comparison.svelte';
  import Section from '../common/Section.svelte';

  const { session }: { session: Session } = $props();

  const locale = getLocale();
  const FIELDS = ['requests', 'tokens'] as const;
  type Field = (typeof FIELDS)[number];

  const id = $props.id();
  const t = questionWords().questions.guess;
  const figures = $derived(figuresOf(session));
  const typed = $state({ requests: '', tokens: '' });
  let entered = $state<Record<Field, string>>();

  /** An agent may offer only one of the two. */
  const isInvalid = (field: Field): boolean =>
    entered !== undefined &&
    (entered[field] ? typedNumber(entered[field]) === undefined : !entered.requests && !entered.tokens);

  function compared(field: Field, text: string) {
    const guess = typedNumber(text);
    if (guess === undefined) return [];
    const actual: Figure = field === 'requests' ? { basis: 'reported', value: figures.requests } : figures.totalSent;
    if (actual.value === undefined) return [];
    const verdict = verdictOn(guess, actual.value);
    const bars = [
      { label: t.columns.guess, value: guess, text: count(guess), metric: `guessed-${field}` },
      { label: t.columns.log, value: actual.value, text: showFigure(locale, actual), metric: `logged-${field}` },
    ];
    const title = reportWords().figures[field === 'requests' ? 'requests' : 'totalSent'];
    return [{ title, bars, verdict: 'times' in verdict ? t[verdict.code](verdict.times) : t.verdicts[verdict.code] }];
  }

  const comparisons = $derived(FIELDS.flatMap((field) => compared(field, entered?.[field] ?? '')));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    entered = { requests: typed.requests.trim(), tokens: typed.tokens.trim() };
  }
</script>

<Section title={t.title}>
  <p>{t.lead}</p>
  <blockquote>{t.prompt}</blockquote>
  <form class="row" {onsubmit}>
    {#each FIELDS as field (field)}
      <label>
        {t[field]}
        <input
          class="field"
          autocomplete="off"
          aria-invalid={isInvalid(field)}
          aria-describedby={id}
          bind:value={typed[field]}
        />
      </label>
    {/each}
    <button class="button small">{t.compare}</button>
  </form>
  <div class="flow" role="status">
    {#if FIELDS.some(isInvalid)}<p class="fault" {id}>{t.invalid}</p>{/if}
    {#if comparisons.length}
      <div class="abreast">
        {#each comparisons as comparison (comparison.title)}<Comparison {...comparison} />{/each}
      </div>
      <p class="muted">{t.why}</p>
    {/if}
  </div>
</Section>

<style>
  blockquote {
    margin-inline: 0;
    margin-bottom: 0;
    padding: 0.6em 0.9em;
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
  form {
    align-items: end;
  }
  input {
    display: block;
    width: 10em;
  }
</style>
