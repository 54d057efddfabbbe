<!-- A link to hand out: its QR code where it fits one, and a way to copy it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import QrCode from './QrCode.svelte';
  import { uiWords } from './words/index.ts';

  interface Props {
    label: string;
    url: string;
    /** What to copy in place of the link, such as an iframe's tag. It gets no QR code. */
    text?: string;
    /** Shown above the link. */
    children?: Snippet;
  }

  const { label, url, text = url, children }: Props = $props();

  /** Past this a phone's camera can no longer tell the squares apart on a screen. */
  const LONGEST_QR_LINK = 1200;
  /** Up to this, a link is spelt out for those with no camera. */
  const LONGEST_TYPED_LINK = 160;
  const t = uiWords();
  let field: HTMLInputElement;
  let copied = $state.raw<{ text: string; isDone: boolean }>();
  const outcome = $derived(copied?.text !== text ? 'copy' : copied.isDone ? 'copied' : 'selected');

  function copy() {
    field.select();
    // Unlike `navigator.clipboard`, this also works on a page that is served over plain http.
    copied = { text, isDone: document.execCommand('copy') };
  }
</script>

<div class="link">
  <div class="flow">
    {@render children?.()}
    {#if url.length <= LONGEST_TYPED_LINK}<p><a href={url} target="_blank">{url}</a></p>{/if}
    <div class="row">
      <input class="field" readonly aria-label={label} value={text} bind:this={field} />
      <button type="button" class="button small primary" aria-live="polite" onclick={copy}>{t[outcome]}</button>
      {#if url.length > LONGEST_TYPED_LINK}<a class="button small" href={url} target="_blank">{t.tryIt}</a>{/if}
    </div>
    {#if url.length > LONGEST_QR_LINK}<p class="muted">{t.noQrCode}</p>{/if}
    {#if ['localhost', '127.0.0.1', ''].includes(location.hostname)}<p class="muted">{t.onlyHere}</p>{/if}
  </div>
  {#if url.length <= LONGEST_QR_LINK && text === url}
    <div class="code"><QrCode text={url} label={t.qrCode} /></div>
  {/if}
</div>

<style>
  .link {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em;
  }
  .flow {
    flex: 1 1 18em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .code {
    flex: 0 1 var(--code-width, 17em);
  }
  input {
    flex: 1;
    width: 8em;
  }
</style>
