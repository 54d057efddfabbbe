<script lang="ts">
  import { getLocale } from '#i18n/words.ts';
  import { fragmentFor, LONGEST_LINK } from '#scenario/format/share-link.ts';
  import { textIn } from '#scenario/unit/unit.ts';
  import { problemSayer } from '../../course/unit/problems.ts';
  import { link } from '../../ui/links.ts';
  import { saveText } from '../../ui/save-text.ts';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Marking from '../Marking.svelte';
  import Notice from '../Notice.svelte';
  import { problemOf, yamlOf, type BuilderContext } from './machine.ts';
  import { builderWords } from './words/index.ts';

  const { title, entries, verdicts }: Pick<BuilderContext, 'title' | 'entries' | 'verdicts'> = $props();

  const locale = getLocale();
  const t = builderWords().ways;
  const name = $derived(textIn(title, locale).trim());
  const yaml = $derived(yamlOf({ title, entries }));
  const faulty = $derived(entries.flatMap((entry, index) => (problemOf(entry, verdicts) ? [index + 1] : [])));
  const page = location.origin + link(`${locale}/unit/`);
</script>

{#if !name || !entries.length}
  <p>{t.notYet}</p>
{:else}
  {#if faulty.length}<Notice>{t.faulty(faulty)}</Notice>{/if}
  <h3>{t.link}</h3>
  {#await fragmentFor(yaml) then fragment}
    {#if fragment}
      <ShareLink label={t.link} url={page + fragment}><p class="muted">{t.linkNote}</p></ShareLink>
    {:else}
      <p>{problemSayer(locale)({ code: 'link-too-long', limit: LONGEST_LINK })}</p>
    {/if}
  {/await}
  <h3>{t.file}</h3>
  <p class="row">
    <button type="button" class="button small" onclick={() => saveText(`${name} unit`, 'yaml', yaml)}>
      {t.download}
    </button>
    <span class="muted">{t.fileNote} <a href={page} target="_blank">{page}</a></span>
  </p>
  <Marking {...t.marking} />
{/if}

<style>
  h3 {
    font-size: 1em;
  }
  span {
    overflow-wrap: anywhere;
  }
</style>
