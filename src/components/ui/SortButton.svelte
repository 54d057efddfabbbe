<script lang="ts" module>
  type Order = 'ascending' | 'descending' | undefined;

  /** A column's `aria-sort`, which belongs on the heading's cell and not on its button. */
  export const orderOf = (isSorted: boolean, isRising: boolean): Order =>
    isSorted ? (isRising ? 'ascending' : 'descending') : undefined;
</script>

<!-- The heading of a column that sorts its table. -->
<script lang="ts">
  interface Props {
    name: string;
    /** A second line, which is cut to the column's width. */
    detail?: string;
    order: Order;
    onclick: () => void;
  }

  const { name, detail, order, onclick }: Props = $props();

  const ARROWS = { ascending: '↑', descending: '↓' };
</script>

<button type="button" class={{ sorted: order }} title={detail} {onclick}>
  {name}<span aria-hidden="true">{order ? ARROWS[order] : '↕'}</span>
  {#if detail}<small class="clip">{detail}</small>{/if}
</button>

<style>
  button {
    width: 100%;
    padding: 0.25em 0;
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 600;
    line-height: 1.3;
    text-align: inherit;
  }
  .sorted,
  button:hover {
    color: var(--ink);
  }
  span {
    margin-left: 0.2em;
    font-variant-emoji: text;
  }
  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.25rem;
    }
  }
</style>
