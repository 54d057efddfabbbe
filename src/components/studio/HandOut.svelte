<script lang="ts" module>
  /** A lesson that has a stage. */
  export interface Host {
    readonly href: string;
    readonly number: number;
    readonly title: string;
  }
</script>

<script lang="ts">
  import { classText } from '../../i18n/class.ts';
  import { lessonText } from '../../i18n/lesson.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { problemText } from '../../i18n/sharing-problems.ts';
  import { studioText } from '../../i18n/studio.ts';
  import { LONGEST_LINK, pack } from '../../scenario/format/share-link.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import type { Show } from '../stage/show.ts';
  import { link } from '../ui/links.ts';
  import QrCode from '../ui/QrCode.svelte';
  import { download } from './download.ts';

  interface Props {
    locale: Locale;
    yaml: string;
    title: string;
    /** The run of exactly this text, if it plays. */
    show: Show | undefined;
    loop: HighlightedLoop;
    lessons: readonly Host[];
  }

  const { locale, yaml, title, show, loop, lessons }: Props = $props();

  /** Past this a phone's camera can no longer tell the squares apart on a screen. */
  const LONGEST_QR_LINK = 1200;
  const t = $derived(studioText[locale].ways);
  const embed = $derived(link(`${locale}/embed/`));
  let page = $derived(link(`${locale}/play/`));
  let copied = $state<string>();
  let hasFailed = $state(false);
  let field = $state<HTMLInputElement>();

  async function copy(text: string) {
    field?.select();
    // A page served over plain HTTP has no clipboard. The text is then left selected.
    await navigator.clipboard?.writeText(text).then(
      () => (copied = text),
      () => {},
    );
  }

  async function downloadPlayer(show: Show) {
    const player = await import('../one-file/player-page.ts').catch(() => undefined);
    hasFailed = !player;
    if (player) download(await player.playerPage(yaml, { locale, show, loop }), title, 'html');
  }
</script>

{#if show}
  <h3>{t.link}</h3>
  {#await pack(yaml) then fragment}
    {#if fragment.length > LONGEST_LINK}
      <p>{problemText(locale, { code: 'link-too-long', limit: LONGEST_LINK })}</p>
    {:else}
      {const url = $derived(`${location.origin}${page}#${fragment}`)}
      {const frame = $derived(
        `<iframe src="${url}" title="Agent Loop Lab" width="100%" height="720" allow="fullscreen"></iframe>`,
      )}
      {const text = $derived(page === embed ? frame : url)}
      <div class="link">
        <div class="flow">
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
          <div class="row">
            <input class="field" readonly aria-label={t.link} value={text} bind:this={field} />
            <button type="button" class="button small primary" aria-live="polite" onclick={() => copy(text)}>
              {copied === text ? t.copied : t.copy}
            </button>
            <a class="button small" href={url} target="_blank">{t.tryIt}</a>
          </div>
          {#if url.length > LONGEST_QR_LINK}<p class="muted">{t.noQrCode}</p>{/if}
          {#if ['localhost', '127.0.0.1'].includes(location.hostname)}
            <p class="muted">{classText[locale].onlyHere}</p>
          {/if}
        </div>
        {#if url.length <= LONGEST_QR_LINK && page !== embed}
          <div class="code"><QrCode text={url} label={classText[locale].qrCode} /></div>
        {/if}
      </div>
    {/if}
  {/await}
{:else}
  <p>{t.notYet}</p>
{/if}
<h3>{t.files}</h3>
<div class="files">
  {#if show}
    <button type="button" class="button small" onclick={() => downloadPlayer(show)}>{t.html}</button>
    <p class="muted">{t.htmlNote}</p>
  {/if}
  <button type="button" class="button small" onclick={() => download(yaml, title, 'yaml')}>{t.yaml}</button>
  <p class="muted">{t.yamlNote}</p>
</div>
{#if hasFailed}<p role="alert">{lessonText[locale].loadFailed}</p>{/if}

<style>
  h3 {
    font-size: 1em;
  }
  .link {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em;
  }
  .link > .flow {
    flex: 1 1 18em;
    min-width: 0;
  }
  .code {
    flex: 0 1 17em;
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
