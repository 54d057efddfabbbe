<script lang="ts">
  import { tick } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import { LIMITS } from '#scenario/limits.ts';
  import Icon from '../../ui/Icon.svelte';
  import TextField from '../TextField.svelte';
  import { NO_OPTION, type Option } from './entry.ts';
  import { refusalOf } from './labels.ts';
  import { formWords } from './words/index.ts';

  interface Props {
    options: readonly Option[];
    hasFeedback: boolean;
    onchange: (options: readonly Option[]) => void;
  }

  const { options, hasFeedback, onchange }: Props = $props();

  const locale = getLocale();
  const t = formWords();
  const id = $props.id();
  const hasCorrect = $derived(options.some(({ isCorrect }) => isCorrect));
  let list: HTMLElement;

  /** Adding or removing one takes the keyboard to the last. */
  async function resize(next: readonly Option[]) {
    onchange(next);
    await tick();
    list.lastElementChild?.querySelector('textarea')?.focus();
  }
</script>

<ol class="plain" bind:this={list}>
  {#each options as option, index (index)}
    {const change = (fields: Partial<Option>) => onchange(options.with(index, { ...option, ...fields }))}
    <li class={{ isCorrect: option.isCorrect }}>
      <TextField
        label={t.option(index + 1)}
        rows={1}
        bind:value={() => option.label, (label) => change({ label })}
        refusal={refusalOf(option.label, true, locale)}
      />
      <div class="marks">
        <label>
          <!-- Each has a name of its own: Tab stops at only one of a group, and these have other fields between them. -->
          <input
            type="radio"
            name="{id}-{index}"
            required={!hasCorrect}
            aria-label={t.isCorrect(index + 1)}
            checked={option.isCorrect}
            onchange={() => onchange(options.map((each, other) => ({ ...each, isCorrect: other === index })))}
          />
          {t.correct}
        </label>
        <button
          type="button"
          class="button small quiet"
          disabled={options.length <= 2}
          onclick={() => resize(options.toSpliced(index, 1))}
        >
          <Icon name="close" label={t.remove(t.option(index + 1))} />
        </button>
      </div>
      {#if hasFeedback}
        <div class="feedback">
          <TextField
            label={t.optionFeedback(index + 1)}
            rows={1}
            bind:value={() => option.feedback, (feedback) => change({ feedback })}
            refusal={refusalOf(option.feedback, false, locale)}
          />
        </div>
      {/if}
    </li>
  {/each}
</ol>
<button
  type="button"
  class="button small"
  disabled={options.length >= LIMITS.options}
  onclick={() => resize([...options, NO_OPTION])}
>
  <Icon name="plus" />{t.addOption}
</button>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }
  li {
    position: relative;
    padding: 0.5em 0.7em 0.7em;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li > :global(:first-child > p) {
    align-content: center;
    min-height: 2rem;
  }
  .isCorrect {
    background: var(--good-wash);
  }
  .marks {
    position: absolute;
    top: 0.4em;
    right: 0.3em;
    display: flex;
    gap: 0.3em;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0.3em;
    cursor: pointer;
  }
  input {
    margin: 0;
  }
  .feedback {
    margin-top: 0.4em;
  }
  .feedback :global(label) {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 400;
  }
  @media (pointer: coarse) {
    .marks {
      top: 0.15em;
    }
  }
</style>
