<script lang="ts">
  import { dateAndTime } from '#i18n/format.ts';
  import { languages } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Draft, Drafts } from '../share/drafts.ts';
  import { studioWords } from './words/index.ts';

  interface Props {
    shelf: Drafts;
    /** The open draft cannot be deleted. */
    openId: string | undefined;
    note?: string;
    onopen: (draft: Draft) => void;
  }

  const { shelf, openId, note, onopen }: Props = $props();

  const locale = getLocale();
  const t = studioWords().studio.starts;
  let drafts = $derived(shelf.list());

  function remove({ id, title }: Draft) {
    if (!confirm(t.confirmRemove(title || t.untitled))) return;
    shelf.remove(id);
    drafts = shelf.list();
  }
</script>

{#if drafts.length}
  <h3>{t.drafts} <span class="muted">{note}</span></h3>
  <ul class="plain">
    {#each drafts as draft (draft.id)}
      {const title = $derived(draft.title || t.untitled)}
      <li>
        <button type="button" class="button small" onclick={() => onopen(draft)}>
          <span class="clip">{title}</span>
          <span class="muted">{dateAndTime(languages[locale].tag, draft.savedMs)}</span>
        </button>
        <button type="button" class="button small quiet" disabled={draft.id === openId} onclick={() => remove(draft)}>
          <Icon name="close" label={t.remove(title)} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  h3 {
    font-size: 1em;
  }
  h3 span {
    margin-inline-start: 0.5em;
    font-weight: 400;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }
  li {
    display: flex;
  }
  li > :first-child {
    flex: 1;
    justify-content: space-between;
    min-width: 0;
    padding-block: 0.4em;
    text-align: start;
  }
  li .muted {
    flex: none;
    font-size: 0.875em;
  }
</style>
