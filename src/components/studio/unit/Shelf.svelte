<!-- What can be added to a unit: the teacher's drafts, the course's lessons, and a file or a link. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Entry } from '#scenario/unit/unit.ts';
  import type { Listed } from '../../course/course-map/listed.ts';
  import Icon from '../../ui/Icon.svelte';
  import { Drafts, type Draft } from '../../share/drafts.ts';
  import { tidied } from './machine.ts';
  import { builderWords } from './words/index.ts';

  interface Props {
    entries: readonly Entry[];
    course: Readonly<Record<string, Listed>>;
    onadd: (source: string) => void;
    /** The way to give a file or a link. */
    children: Snippet;
  }

  const { entries, course, onadd, children }: Props = $props();

  const t = builderWords().shelf;
  let drafts = $state.raw<Draft[]>([]);

  const refresh = () => void (drafts = new Drafts().list());
  onMount(refresh);
</script>

<svelte:window onpageshow={refresh} onstorage={refresh} />

{#snippet item(source: string, title: string, number?: number)}
  {const isIn = $derived(entries.some((entry) => entry.source === source))}
  <li>
    <button
      type="button"
      aria-label={(isIn ? t.added : t.add)(title)}
      aria-disabled={isIn}
      onclick={() => isIn || onadd(source)}
    >
      {#if number}<span class="muted number" data-number={number}></span>{/if}
      <span class="title">{title}</span>
      <span class="sign">
        {#if isIn}<Icon name="tick" />{/if}
      </span>
    </button>
  </li>
{/snippet}

<div>
  <h2>{t.drafts}</h2>
  {#if drafts.length}
    <ul class="plain">
      {#each drafts as { id, yaml, title } (id)}{@render item(tidied(yaml), title || t.untitled)}{/each}
    </ul>
  {:else}
    <p class="muted">{t.noDrafts}</p>
  {/if}
  <h2>{t.course}</h2>
  <ul class="plain">
    {#each Object.entries(course) as [slug, { title, number }] (slug)}{@render item(slug, title, number)}{/each}
  </ul>
  <h2>{t.other}</h2>
  {@render children()}
</div>

<style>
  h2 {
    margin-bottom: 0.35em;
    font: 700 1em var(--sans);
  }
  h2:not(:first-child) {
    margin-top: 1.2em;
  }
  li {
    border-top: 1px solid var(--rule);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    padding: 0.25em 0.4em;
    border: 0;
    background: none;
    text-align: start;
  }
  button:hover:not([aria-disabled='true']) {
    background: var(--accent-wash);
  }
  .number {
    width: 1.3em;
  }
  /* These two are drawn by style, so that the button's name is the title alone. */
  .number::before {
    content: attr(data-number);
  }
  .sign:empty::before {
    content: '+';
  }
  .title {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .sign {
    width: 1.2em;
    color: var(--accent);
    font-weight: 700;
    text-align: center;
  }
  [aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }
  [aria-disabled='true'] .sign {
    color: var(--good);
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.75rem;
    }
  }
</style>
