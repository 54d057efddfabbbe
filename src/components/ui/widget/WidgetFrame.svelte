<!-- The frame of every lesson's widget. It is the container that their layouts ask about. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Locale } from '../../../i18n/locales.ts';
  import { clicker, type Direction } from '../clicker.ts';
  import StartAgain from './StartAgain.svelte';

  interface Props {
    locale: Locale;
    /** What to do first. It also names the region. */
    task: string;
    /** What is estimated or simplified. */
    note?: string;
    isReady: boolean;
    onreset: () => void;
    onbeat?: (direction: Direction) => boolean;
    /** Buttons beside "Start again". */
    tools?: Snippet;
    children: Snippet;
  }

  const { locale, task, note, isReady, onreset, onbeat, tools, children }: Props = $props();
</script>

<section class="card" aria-label={task} {@attach clicker((direction) => onbeat?.(direction) ?? false)}>
  <fieldset disabled={!isReady}>
    <header>
      <b>{task}</b>
      {@render tools?.()}
      <StartAgain {locale} onclick={onreset} />
    </header>
    {@render children()}
    {#if note}<p class="muted">{note}</p>{/if}
  </fieldset>
</section>

<style>
  section {
    max-width: var(--widget-width);
    margin-inline: auto;
    container-type: inline-size;
    font-variant-numeric: tabular-nums;
  }
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    min-width: 0;
    margin: 0;
    padding: 0.5em clamp(0.6em, 2cqw, 1em) 0.7em;
    border: 0;
    line-height: 1.35;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  b {
    flex: 1;
    font-size: 1.1em;
    font-weight: 600;
  }
  p {
    font-size: 0.85em;
  }
</style>
