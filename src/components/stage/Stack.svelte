<script lang="ts">
  import { bandOf } from '../../analysis/requests/request-map.ts';
  import { isNeverInChat, type Scene } from '../../analysis/playback/scene.ts';
  import { blockText } from '../../i18n/blocks.ts';
  import { count } from '../../i18n/format.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import { at } from '../../session/lookup.ts';
  import type { MessageId, Session } from '../../session/types.ts';
  import { previewOf, type PartsOf } from '../views/part-summary.ts';
  import Icon from '../ui/Icon.svelte';

  import { keepAtEnd } from './scroll.ts';

  interface Props {
    locale: Locale;
    session: Session;
    scene: Scene;
    partsOf: PartsOf;
    onopen: (message: MessageId) => void;
  }

  const { locale, session, scene, partsOf, onopen }: Props = $props();

  const PAGE = 40;
  let pages = $state(1);
  const t = $derived(stageText[locale]);
  const names = $derived(blockText[locale]);
  const folded = $derived(Math.max(0, scene.stack.length - pages * PAGE));
  const unlogged = $derived(session.threads[0].requests[scene.beat.request]?.unloggedTokens ?? 0);
</script>

<ol class="plain" data-stack {@attach keepAtEnd(scene.stack)}>
  {#if unlogged > 0}
    <li class="block" data-block="unlogged" data-band="unlogged">
      <b class="clip preview">{names.bands.unlogged}</b><span class="size">{count(unlogged)}</span><span class="state"
      ></span>
    </li>
  {/if}
  {#if folded > 0}
    <li><button type="button" class="button small quiet" onclick={() => pages++}>{t.moreBlocks(folded)}</button></li>
  {/if}
  {#each scene.stack.slice(folded) as { message, state } (message)}
    {const { kind, tokens } = $derived(at(session.messages, message))}
    <li>
      <button
        type="button"
        class="block"
        data-block={message}
        data-band={bandOf(kind)}
        data-state={state}
        onclick={() => onopen(message)}
      >
        <b>{names.kinds[kind]}</b>
        {#if isNeverInChat(kind)}<Icon name="unseen" label={names.neverInChat} />{/if}
        <span class={['clip preview', { unseen: isNeverInChat(kind) }]}>{previewOf(partsOf(message) ?? [])}</span>
        <span class="size">{count(tokens)}</span>
        <span class="state">{names.states[state]}</span>
      </button>
    </li>
  {/each}
</ol>
<p class="muted key"><span class="clip">{t.openBlock}</span><span><Icon name="unseen" /> {names.neverInChat}</span></p>

<style>
  ol {
    container-type: inline-size;
    flex: 1;
    padding: 0.1em 0.7em;
    overflow: hidden auto;
  }
  li + li {
    margin-top: 0.2em;
  }
  .block {
    display: flex;
    align-items: center;
    gap: 0.45em;
    width: 100%;
    height: var(--block-height);
    padding: 0 0.35em 0 0.9em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--band) 9%, var(--surface));
    box-shadow: inset 0.45em 0 var(--wash);
    outline-offset: -1px;
    text-align: start;
    white-space: nowrap;
  }
  button.block:hover {
    border-color: var(--ink);
  }
  b {
    font-weight: 600;
  }
  .preview {
    flex: 1;
  }
  span.preview,
  .size,
  .state {
    color: var(--muted);
  }
  .size {
    font-variant-numeric: tabular-nums;
  }
  .state {
    width: 6em;
    flex: none;
    padding-inline: 0.3em;
    border-radius: 0.25em;
    text-align: center;
  }
  .state:lang(zh) {
    width: 4.8em;
  }
  [data-state='new'],
  [data-state='waiting'] {
    border-color: var(--band);
    background: color-mix(in srgb, var(--band) 17%, var(--surface));
    box-shadow: inset 0.45em 0 var(--band);
  }
  [data-state='waiting'] {
    border-style: dashed;
  }
  [data-state='new'] .state {
    background: var(--ink);
    color: var(--surface);
  }
  [data-state='waiting'] .state {
    color: var(--ink);
  }
  .key {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding: 0.2em 0.8em 0.35em;
    font-size: 0.88em;
    white-space: nowrap;
  }
  @container (max-width: 27em) {
    .unseen {
      visibility: hidden;
    }
  }
  @container stage (max-width: 480px) {
    .key .clip {
      display: none;
    }
  }
</style>
