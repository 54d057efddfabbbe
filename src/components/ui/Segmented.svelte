<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
    disabled?: boolean;
  }

  const { label, options, value, onchange, disabled = false }: Props = $props();
</script>

<div class="segmented" role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button type="button" aria-pressed={option.value === value} {disabled} onclick={() => onchange(option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  .segmented {
    display: inline-flex;
    max-width: 100%;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  button {
    flex: auto;
    min-height: 1.85em;
    padding: 0 0.7em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) - 2px);
    background: none;
    color: var(--muted);
    line-height: 1.2;
  }
  [aria-pressed='true'] {
    border-color: var(--rule-strong);
    background: var(--surface);
    color: var(--ink);
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.25rem;
    }
  }
</style>
