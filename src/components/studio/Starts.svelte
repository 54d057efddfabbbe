<script lang="ts">
  import { dateAndTime } from '#i18n/format.ts';
  import { languages } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import Opener from '../share/Opener.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Draft } from './drafts.ts';
  import { TEMPLATE, type OpenDraft } from './open-draft.svelte.ts';
  import { studioWords } from './words/index.ts';

  interface Props {
    open: OpenDraft;
    /** The built-in scenarios' titles, by name. */
    titles: Record<string, string>;
  }

  const { open, titles }: Props = $props();

  const locale = getLocale();
  const t = studioWords().studio.starts;
  let drafts = $derived(open.drafts.list());

  function remove({ id, title }: Draft) {
    if (!confirm(t.confirmRemove(title || t.untitled))) return;
    open.drafts.remove(id);
    drafts = open.drafts.list();
  }
</script>

{#if drafts.length}
  <h3>{t.drafts} <span class="muted">{t.draftsNote}</span></h3>
  <ul class="plain drafts">
    {#each drafts as draft (draft.id)}
      {const title = $derived(draft.title || t.untitled)}
      <li>
        <button type="button" class="button small" onclick={() => open.openDraft(draft)}>
          <span class="clip">{title}</span>
          <span class="muted">{dateAndTime(languages[locale].tag, draft.savedMs)}</span>
        </button>
        <button
          type="button"
          class="button small quiet"
          disabled={draft.id === open.draft?.id}
          onclick={() => remove(draft)}
        >
          <Icon name="close" label={t.remove(title)} />
        </button>
      </li>
    {/each}
  </ul>
{/if}
<h3>{t.existing}</h3>
<Opener onopen={(yaml) => open.openText(yaml)} />
<h3>{t.fresh}</h3>
<ul class="plain examples">
  {#each Object.entries({ [TEMPLATE]: t.template, ...titles }) as [name, title] (name)}
    <li>
      <button
        type="button"
        class={['button small', { primary: name === TEMPLATE }]}
        onclick={() => open.openExample(name)}
      >
        {title}
      </button>
    </li>
  {/each}
</ul>

<style>
  h3 {
    font-size: 1em;
  }
  h3:not(:first-child) {
    margin-top: 1.5em;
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
  .examples {
    grid-template-columns: repeat(auto-fill, minmax(14em, 1fr));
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
