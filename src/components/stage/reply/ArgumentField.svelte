<script lang="ts">
  import type { Field } from '#scenario/engine/own-reply.ts';
  import { replyWords } from './words/index.ts';

  interface Props {
    field: Omit<Field, 'isRequired'>;
    /** Words for a person, where the others are code. */
    isProse?: boolean;
    onchange: (value: string) => void;
    onenter?: () => void;
  }

  const { field, isProse = false, onchange, onenter }: Props = $props();

  const { pickLine } = replyWords();
  const id = $props.id();
  const { name, type, description, offers, value } = $derived(field);
  const isMultiline = $derived(/_string$|^content$|^prompt$/.test(name) || isProse);
  // A phone that capitalises or curls quotes would break an exact match.
  const exact = $derived(
    isProse ? {} : ({ autocapitalize: 'off', autocorrect: 'off', autocomplete: 'off', spellcheck: false } as const),
  );
</script>

<div class={['argument', { words: isProse }]}>
  <p><label for={id}>{name}</label> <span class="muted" id="{id}-note">{description}</span></p>
  <div class="controls">
    {#if name === 'old_string' && offers.length}
      <select
        class="field"
        aria-label={pickLine}
        value={offers.includes(value) ? value : ''}
        onchange={(event) => onchange(event.currentTarget.value)}
      >
        <option value="">{pickLine}</option>
        {#each offers as offer (offer)}<option>{offer}</option>{/each}
      </select>
    {/if}
    {#if type === 'boolean'}
      <input
        {id}
        type="checkbox"
        checked={value === 'true'}
        onchange={(event) => onchange(event.currentTarget.checked ? 'true' : '')}
      />
    {:else}
      <textarea
        {id}
        class="field"
        rows="1"
        aria-describedby="{id}-note"
        {...exact}
        {value}
        oninput={(event) => onchange(event.currentTarget.value)}
        onkeydown={(event) => {
          if (event.key !== 'Enter' || event.isComposing || isMultiline) return;
          event.preventDefault();
          onenter?.();
        }}></textarea>
    {/if}
    {#each name === 'old_string' ? [] : offers as offer (offer)}
      <button type="button" class="button small" aria-pressed={offer === value} onclick={() => onchange(offer)}>
        {offer}
      </button>
    {/each}
  </div>
</div>

<style>
  .argument {
    --face: var(--mono);
  }
  .words {
    --face: var(--sans);
  }
  label {
    font-family: var(--face);
    font-weight: 600;
  }
  p {
    font-size: 0.9em;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.3em;
  }
  textarea {
    flex: 1 1 8em;
    max-height: 9em;
    padding-block: 0.3em;
    font: 1em/1.3 var(--face);
    resize: none;
    field-sizing: content;
  }
  select,
  .words textarea {
    flex: 1 1 100%;
    min-width: 0;
  }
  .button.small {
    border-radius: 1em;
    font-size: 0.9em;
    min-height: 2.2em;
    overflow-wrap: anywhere;
  }
  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  @media (pointer: coarse) {
    .button.small {
      min-height: 2.5rem;
    }
  }
  @container (max-width: 46em) {
    textarea {
      flex-basis: 6em;
      max-height: 5em;
    }
    select {
      flex: 0 1 35%;
    }
    .button.small {
      padding-inline: 0.5em;
    }
  }
</style>
