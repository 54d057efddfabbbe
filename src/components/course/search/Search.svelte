<!-- The page holds all of the course's prose, so it searches with no network. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { changeQuery, currentQuery } from '../../ui/address.ts';
  import { find, type Section } from './find.ts';
  import { searchWords } from './words/index.ts';

  const { label, sections }: { label: string; sections: readonly Section[] } = $props();

  const t = searchWords();
  let query = $state('');
  let field: HTMLInputElement;
  const found = $derived(find(sections, query));

  onMount(() => {
    query ||= currentQuery().get('q') ?? '';
    field.focus();
  });
  $effect(() => {
    const text = query;
    changeQuery((address) => (text ? address.set('q', text) : address.delete('q')));
  });
</script>

<input class="field" type="search" aria-label={label} autocomplete="off" bind:value={query} bind:this={field} />
<p class="muted" role="status">{found.length ? t.found + found.length : query.trim() && t.nothingFound}</p>
<ul class="plain" id="results">
  {#each found as { href, heading, page, excerpt: [before, match, after] } (href)}
    <li>
      <a {href}>{heading}</a>
      <small class="muted">{page}</small>
      <p>
        {before}{#if match}<mark>{match}</mark>{/if}{after}
      </p>
    </li>
  {/each}
</ul>

<style>
  input {
    width: 100%;
    min-height: 3rem;
    margin-block: 1.25rem 1rem;
    padding-inline: 0.8em;
    font-size: 1.125rem;
  }
  li {
    padding-block: 0.8em;
    border-top: 1px solid var(--rule);
  }
  ul {
    margin-top: 1em;
  }
  a {
    margin-right: 0.75em;
    font-size: 1.125rem;
    font-weight: 600;
  }
  mark {
    background: var(--mark-wash);
    color: inherit;
    font-weight: 600;
  }
</style>
