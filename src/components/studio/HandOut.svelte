<script lang="ts" module>
  /** A lesson that a scenario can be swapped into. */
  export interface Host {
    readonly href: string;
    readonly number: number;
    readonly title: string;
  }
</script>

<script lang="ts">
  import { problemText } from '#i18n/scenario/sentences.ts';
  import { scenarioWords } from '#i18n/scenario/words/index.ts';
  import { getLocale } from '#i18n/words.ts';
  import { fragmentFor, LONGEST_LINK } from '#scenario/format/share-link.ts';
  import { progressKeyOf } from '../course/scenario/outline.ts';
  import { downloadPackage, UPLOAD_BYTES } from '../one-file/scorm/download.ts';
  import { ownLesson } from '../one-file/scorm/own-lesson.ts';
  import type { Show } from '../stage/show.ts';
  import { link } from '../ui/links.ts';
  import { saveText } from '../ui/save-text.ts';
  import ShareLink from '../ui/ShareLink.svelte';
  import Marking from './Marking.svelte';
  import Notice from './Notice.svelte';
  import { studioWords } from './words/index.ts';

  interface Props {
    yaml: string;
    title: string;
    /** The run of exactly this text, if it plays. */
    show: Show | undefined;
    lessons: readonly Host[];
  }

  const { yaml, title, show, lessons }: Props = $props();

  const locale = getLocale();
  const t = studioWords().studio.ways;
  const embed = $derived(link(`${locale}/embed/`));
  let page = $derived(link(`${locale}/play/`));
  let hasFailed = $state(false);
  let isBusy = $state(false);
  let isTooLarge = $state(false);

  async function downloadPlayer(show: Show) {
    const { playerPage } = await import('../one-file/player-page.ts');
    saveText(title, 'html', await playerPage(yaml, show, locale));
  }

  async function downloadScorm(show: Show) {
    isTooLarge = (await downloadPackage(ownLesson(yaml, show, locale), locale)) > UPLOAD_BYTES;
  }

  /** Each has code to fetch first, and a second press meanwhile must not give a second file. */
  async function start(download: typeof downloadPlayer) {
    if (isBusy || !show) return;
    [isBusy, hasFailed] = [true, false];
    await download(show).catch(() => (hasFailed = true));
    isBusy = false;
  }
</script>

{#snippet file(label: string, note: string, download: typeof downloadPlayer)}
  <button type="button" class="button small" aria-disabled={isBusy} onclick={() => start(download)}>{label}</button>
  <p class="muted">{note}</p>
{/snippet}

{#if show}
  <h3>{t.link}</h3>
  {#await fragmentFor(yaml) then fragment}
    {#if !fragment}
      <p>{problemText(scenarioWords(locale), { code: 'link-too-long', limit: LONGEST_LINK })}</p>
    {:else}
      {const url = $derived(`${location.origin}${page}${fragment}`)}
      {const frame = $derived(
        `<iframe src="${url}" title="Agent Loop Lab" width="100%" height="720" allow="fullscreen"></iframe>`,
      )}
      <ShareLink label={t.link} {url} text={page === embed ? frame : url}>
        <p class="muted">{t.linkNote}</p>
        <label class="row">
          {t.opensIn}
          <select class="field" bind:value={page}>
            <option value={link(`${locale}/play/`)}>{t.playPage}</option>
            <option value={embed}>{t.embed}</option>
            {#each lessons as { href, number, title } (href)}
              <option value={href}>{t.inLesson(number, title)}</option>
            {/each}
          </select>
        </label>
      </ShareLink>
    {/if}
  {/await}
{:else}
  <p>{t.notYet}</p>
{/if}
<h3>{t.files}</h3>
<div class="files">
  {#if show}
    {@render file(t.html, t.htmlNote, downloadPlayer)}
    {@render file(t.scorm, t.scormNote, downloadScorm)}
  {/if}
  <button type="button" class="button small" onclick={() => saveText(title, 'yaml', yaml)}>{t.yaml}</button>
  <p class="muted">{t.yamlNote}</p>
</div>
{#if hasFailed}<Notice isRefusal>{t.htmlFailed}</Notice>{/if}
{#if isTooLarge}<Notice isRefusal>{t.scormLarge}</Notice>{/if}
<!-- A scenario with no lesson around it, or one that is swapped into another, keeps no answers. -->
{#if show && progressKeyOf(show) && !lessons.some(({ href }) => href === page)}<Marking {...t.marking} />{/if}

<style>
  h3 {
    font-size: 1em;
  }
  .field {
    flex: 1;
    width: 8em;
  }
  .files {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.5em 1em;
  }
  @media (max-width: 36rem) {
    .files {
      grid-template-columns: 1fr;
    }
  }
</style>
