<!-- A page's title, and the column of text under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import '#styles/prose.css';

  interface Props {
    title: string;
    description?: string;
    /** A few words before the title, such as the lesson's number. */
    kicker?: string;
    /** The language of the text, where that is not the page's own, and the sentence that says so. */
    foreign?: { lang: string; note: string; noteLang: string };
    /** For a page that opens with text, whose heading keeps to the text column. */
    isNarrow?: boolean;
    /** In class mode, whether the title is the slide on show. */
    slide?: 'title' | 'part';
    tools?: Snippet;
    children: Snippet;
  }

  const { title, description, kicker, foreign, isNarrow = false, slide, tools, children }: Props = $props();
</script>

<article class="page prose" lang={foreign?.lang} data-projector={slide && ''}>
  <header class={slide === 'part' ? 'visually-hidden' : isNarrow ? 'narrow' : 'wide'}>
    <h1>
      {#if kicker}<span class="muted">{kicker}</span>{/if}
      {title}
    </h1>
    {#if description}<p class="muted goal">{description}</p>{/if}
    {#if !slide}
      {@render tools?.()}
      {#if foreign}<p class="note" lang={foreign.noteLang}>{foreign.note}</p>{/if}
    {/if}
  </header>
  {@render children()}
</article>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2rem 1.5rem;
  }
  article > header.wide {
    margin-block: 0.7rem 0.6rem;
  }
  .narrow {
    margin-top: 2rem;
  }
  h1 {
    flex: auto;
    font-size: clamp(1.5rem, 2.4vw, 1.85rem);
    overflow-wrap: anywhere;
  }
  h1 span {
    margin-right: 0.4em;
    font: 600 0.9375rem var(--sans);
  }
  .narrow h1 span {
    display: block;
  }
  .narrow .goal {
    flex-basis: 100%;
    order: 1;
  }
  .note {
    order: 1;
    padding: 0.2em 0.7em;
    border-radius: var(--radius);
    background: var(--mark-wash);
  }
  [data-projector] > header:not(.visually-hidden) {
    display: block;
    grid-column: wide;
    margin: 0;
    text-align: center;
  }
  [data-projector] h1 {
    margin-bottom: 1rem;
    font-size: 3rem;
  }
  [data-projector] :is(h1 span, .goal) {
    display: block;
    font-size: 1.4rem;
  }
  @media (max-width: 32rem) {
    h1 {
      font-size: 1.35rem;
    }
    .goal {
      font-size: 0.875rem;
    }
    h1 span {
      font-size: 0.8125rem;
    }
  }
  @media print {
    .narrow {
      margin-top: 0;
    }
  }
</style>
