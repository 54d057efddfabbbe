<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getLocale } from '#i18n/words.ts';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { link } from '../../ui/links.ts';
  import { gradebookWords } from './words/index.ts';

  type Props = Pick<ComponentProps<typeof FileButton>, 'disabled' | 'onfiles'> & {
    isBusy: boolean;
    ontry: () => void;
  };

  const { disabled, isBusy, onfiles, ontry }: Props = $props();

  const locale = getLocale();
  const t = gradebookWords();
</script>

<div class="zone flow">
  <p class="invite">{t.invitation}</p>
  <div class="row">
    <FileButton label={t.chooseFiles} takes="files" look="primary" {disabled} {onfiles} />
    <FileButton label={t.chooseFolder} takes="folder" {disabled} {onfiles} />
  </div>
  <p class="muted smaller" role="status">
    {#if isBusy}{t.reading}{:else}<Icon name="lock" /> {t.privacy}{/if}
  </p>
</div>
<div class="row">
  <button type="button" class="button" disabled={disabled || isBusy} onclick={ontry}>{t.madeUp.try}</button>
  <a href={link(`${locale}/reference/teaching/`)}>{t.guide}</a>
</div>
<p class="muted smaller limits">{t.limits}</p>

<style>
  .zone {
    --flow: 1em;

    padding: clamp(1.25em, 5vw, 3em) 1em;
    border: 2px dashed var(--rule-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .zone,
  .limits {
    text-align: center;
  }
  .invite {
    max-width: 36em;
    margin-inline: auto;
    font-size: 1.15em;
    text-wrap: balance;
  }
  .row {
    justify-content: center;
    margin-top: 1.25em;
  }
</style>
