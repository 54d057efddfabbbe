<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Locale } from '../../../i18n/locales.ts';
  import { benchText } from '../../../i18n/widgets/bench.ts';
  import { clicker, type Direction } from '../../ui/clicker.ts';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    locale: Locale;
    /** What to do first. It also names the region. */
    task: string;
    /** What is estimated or simplified. */
    note: string;
    isReady: boolean;
    onreset: () => void;
    onbeat: (direction: Direction) => boolean;
    children: Snippet;
  }

  const { locale, task, note, isReady, onreset, onbeat, children }: Props = $props();
</script>

<section class="card" aria-label={task} {@attach clicker((direction) => onbeat(direction))}>
  <fieldset disabled={!isReady}>
    <header>
      <b>{task}</b>
      <button type="button" class="button small quiet" onclick={onreset}>
        <Icon name="restart" /><span>{benchText[locale].startAgain}</span>
      </button>
    </header>
    {@render children()}
    <p class="muted">{note}</p>
  </fieldset>
</section>

<style>
  section {
    max-width: 62em;
    margin-inline: auto;
    container-type: inline-size;
    font-variant-numeric: tabular-nums;
  }
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    min-width: 0;
    margin: 0;
    padding: 0.7em clamp(0.7em, 2cqw, 1.2em) 0.8em;
    border: 0;
    line-height: 1.35;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  b {
    font-size: 1.1em;
    font-weight: 600;
  }
  button {
    flex: none;
  }
  p {
    font-size: 0.85em;
  }
  @container (max-width: 40em) {
    span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
    }
  }
</style>
