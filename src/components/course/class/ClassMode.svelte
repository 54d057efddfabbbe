<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { classText } from '../../../i18n/class.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { at } from '../../../session/lookup.ts';
  import { cueStage } from '../cue.ts';
  import type { Direction } from '../../ui/clicker.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { changeQuery, queryValue } from '../../ui/query.ts';
  import { directionOf, takeBeat } from './beats.ts';
  import { showOnly, slidesOf } from './slides.ts';
  import { studentLink } from './student-link.ts';

  const { locale, article, onleave }: { locale: Locale; article: HTMLElement; onleave: () => void } = $props();

  /** More than a code can hold and still be read from the back of a room. */
  const LONGEST_QR_LINK = 1200;
  const t = $derived(classText[locale]);
  const slides = slidesOf(untrack(() => article));
  const wanted = Number.parseInt(queryValue('class') ?? '') || 1;
  let index = $state(Math.max(0, Math.min(slides.length, wanted) - 1));
  const slide = $derived(at(slides, index));
  let dialog = $state<'link' | 'notes'>();

  onMount(() => {
    document.body.dataset['projector'] = '';
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    for (const outcome of article.querySelectorAll<HTMLDetailsElement>('[data-outcome]')) outcome.open = false;
    return () => {
      const [first] = slide.elements;
      delete document.body.dataset['projector'];
      showOnly(article, undefined);
      changeQuery((query) => query.delete('class'));
      if (document.fullscreenElement) void document.exitFullscreen();
      first?.scrollIntoView();
    };
  });

  $effect(() => {
    showOnly(article, slide);
    scrollTo(0, 0);
    changeQuery((query) => query.set('class', String(index + 1)));
  });

  function step(direction: Direction) {
    const next = index + (direction === 'forward' ? 1 : -1);
    if (takeBeat(slide, direction) || !slides[next]) return;
    index = next;
    if (slide.cue !== undefined) cueStage(slide.cue);
  }

  function onkeydown(event: KeyboardEvent) {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    step(direction);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<nav aria-label={t.name}>
  <span class="clip muted">{article.querySelector('h1')?.textContent}</span>
  {#if slide.notes.length}<button type="button" class="button small quiet" onclick={() => (dialog = 'notes')}>
      {t.notes}
    </button>{/if}
  <button type="button" class="button small quiet" onclick={() => (dialog = 'link')}>{t.link}</button>
  <button type="button" class="button small quiet" onclick={() => step('back')}>
    <Icon name="back" label={t.previous} />
  </button>
  <span role="status" data-testid="slide">{index + 1} / {slides.length}</span>
  <button type="button" class="button small quiet" onclick={() => step('forward')}>
    <Icon name="next" label={t.onward} />
  </button>
  <button type="button" class="button small quiet" onclick={onleave}><Icon name="close" label={t.leave} /></button>
</nav>

{#if dialog}
  <Dialog title={t[dialog]} closeLabel={t.close} onclose={() => (dialog = undefined)}>
    {#if dialog === 'notes'}
      {#each slide.notes as note (note)}
        <div class="flow" {@attach (box) => box.replaceChildren(...note.cloneNode(true).childNodes)}></div>
      {/each}
    {:else}
      {const link = $derived(studentLink(slides.slice(0, index + 1)))}
      {#if link.length <= LONGEST_QR_LINK}<QrCode text={link} label={t.qrCode} />{/if}
      <p class="link"><a href={link}>{link}</a></p>
      {#if ['localhost', '127.0.0.1', ''].includes(location.hostname)}<p class="muted">{t.onlyHere}</p>{/if}
    {/if}
  </Dialog>
{/if}

<style>
  nav {
    position: fixed;
    inset: 0 0 auto;
    z-index: 11;
    display: flex;
    align-items: center;
    height: var(--class-bar);
    padding-left: 0.7em;
    border-bottom: 1px solid var(--rule);
    background: var(--surface);
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .clip {
    flex: 1;
  }
  nav .button {
    min-height: 0;
    height: 100%;
    outline-offset: -2px;
  }
  .link {
    max-height: 4.6em;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
