<script lang="ts">
  import { getLocale } from '#i18n/words.ts';
  import Opener from '../share/Opener.svelte';
  import { link } from '../ui/links.ts';
  import DraftList from './DraftList.svelte';
  import { TEMPLATE, type OpenDraft } from './open-draft.svelte.ts';
  import { studioWords } from './words/index.ts';

  interface Props {
    open: OpenDraft;
    /** The built-in scenarios' titles, by name. */
    titles: Record<'lessons' | 'scenarios', Record<string, string>>;
  }

  const { open, titles }: Props = $props();

  const t = studioWords().studio.starts;
</script>

<DraftList shelf={open.drafts} openId={open.draft?.id} note={t.draftsNote} onopen={(draft) => open.openDraft(draft)} />
<h3>{t.existing}</h3>
<Opener onopen={(yaml) => open.openText(yaml)} onlog={(blob) => (open.log = [{ path: blob.name, blob }])} />
<h3>{t.fromLog}</h3>
<button type="button" class="button small" onclick={() => (open.log = [])}>{t.makeScenario}</button>
{@render examples(t.lessons, titles.lessons)}
{@render examples(t.fresh, { [TEMPLATE]: t.template, ...titles.scenarios })}
<p><a href={link(`${getLocale()}/scenarios/`)}>{t.gallery}</a></p>

{#snippet examples(heading: string, byName: Record<string, string>)}
  <h3>{heading}</h3>
  <ul class="plain">
    {#each Object.entries(byName) as [name, title] (name)}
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
{/snippet}

<style>
  h3 {
    font-size: 1em;
  }
  h3:not(:first-child) {
    margin-top: 1.5em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14em, 1fr));
    gap: 0.4em;
  }
  button {
    justify-content: start;
    width: 100%;
    height: 100%;
    padding-block: 0.4em;
    text-align: start;
  }
</style>
