<!-- A guess, then the viewer. A class gets a tour of the samples instead, so that no one's log is ever projected. -->
<script lang="ts" module>
  export { ownLogLogic as logic } from './machine.ts';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { ViewProps } from '#components/course/view.ts';
  import Lazy from '#components/ui/Lazy.svelte';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import { GUESS_FIELDS, guessFrom, isBlank, wrongFields, type TypedGuess } from '#components/viewer/guess/guess.ts';
  import GuessFields from '#components/viewer/guess/GuessFields.svelte';
  import { guessWords } from '#components/viewer/guess/words/index.ts';
  import { viewerWords } from '#components/viewer/words/index.ts';
  import { getLocale, loadWords } from '#i18n/words.ts';
  import type { ownLogLogic, ViewerData } from './machine.ts';
  import { TOUR } from './tour.ts';
  import { words } from './words/index.ts';

  const { samples, loop, snapshot, send, isInClass }: ViewProps<typeof ownLogLogic, ViewerData> = $props();

  const form = $props.id();
  const t = words();
  const { invalid } = guessWords();
  const { samples: sampleNames, sampleNote } = viewerWords().viewer;
  const { draft, guess = {}, tour } = $derived(snapshot.context);
  const stop = $derived(TOUR[tour - 1]);
  const isViewing = $derived(snapshot.matches('viewing') && !isInClass);

  /** The machine keeps numbers only. The fields keep what was typed, for as long as it means those numbers. */
  let typed = $state.raw<TypedGuess>({ requests: '', tokens: '' });
  let hasTried = $state(false);
  const wrong = $derived(hasTried ? wrongFields(typed) : []);
  $effect.pre(() => {
    const meant = guessFrom(untrack(() => typed));
    if (GUESS_FIELDS.every((field) => meant[field] === draft?.[field])) return;
    [typed, hasTried] = [{ requests: String(draft?.requests ?? ''), tokens: String(draft?.tokens ?? '') }, false];
  });

  const { task, status } = $derived.by(() => {
    if (stop)
      return { task: t.sample(sampleNames[stop.sample] ?? ''), status: `${t.stop(tour, TOUR.length)} ${sampleNote}` };
    if (isViewing)
      return { task: t.yours, status: isBlank(guess) ? t.noGuess : t.guessed(guess.requests, guess.tokens) };
    return { task: t.title, status: wrong.length ? invalid : isInClass ? t.onlySamples : t.viewerInvitation };
  });

  const locale = getLocale();
  const loadTour = () =>
    Promise.all([import('./Tour.svelte'), import('./tour-samples.ts').then(({ openSamples }) => openSamples())]);
  // The tour gets ready while the class is guessing. A failure is reported when the tour begins.
  $effect(() => {
    if (isInClass)
      loadTour()
        .then(() => loadWords(locale))
        .catch(() => {});
  });

  function type(text: TypedGuess) {
    typed = text;
    send({ type: 'type', draft: guessFrom(text) });
  }

  function reset() {
    [typed, hasTried] = [{ requests: '', tokens: '' }, false];
    send({ type: 'visit', place: '' });
  }

  const proceed = () => send({ type: isInClass ? 'next' : 'openViewer' });

  /** Enter in a field clicks the button too. The frame follows up on a click, and a `submit` event would come later. */
  function submit(event: Event) {
    event.preventDefault();
    hasTried = true;
    if (!wrong.length) proceed();
  }
</script>

{#snippet actions()}
  {#if stop}
    {#if !isInClass}<button type="button" class="button quiet" data-decision onclick={reset}>{t.ownLog}</button>{/if}
    {#each ['back', 'next'] as const as type (type)}
      <button
        type="button"
        class={['button', { primary: type === 'next' }]}
        disabled={!snapshot.can({ type })}
        onclick={() => send({ type })}
      >
        {t[type]}
      </button>
    {/each}
  {:else}
    <button class="button primary" {form} data-decision onclick={submit}>
      {isInClass ? t.openSample : t.openViewer}
    </button>
    <button type="button" class="button quiet" data-decision onclick={() => (reset(), proceed())}>{t.skip}</button>
  {/if}
{/snippet}

<div class={['flow', { isViewing }]}>
  <WidgetFrame {task} {status} fillsScreen={!!stop} onreset={reset} actions={isViewing ? undefined : actions}>
    {#if stop}
      <Lazy load={loadTour}>
        {#snippet children([{ default: Tour }, opened])}<Tour
            sample={opened[stop.sample]}
            {stop}
            {guess}
            onanswer={(isShown) => send({ type: isShown ? 'next' : 'back' })}
          />{/snippet}
      </Lazy>
    {:else if !isViewing}
      <p>{t.lead}</p>
      <form id={form}><GuessFields labels={t.fields} {wrong} bind:typed={() => typed, type} /></form>
    {/if}
  </WidgetFrame>
  {#if isViewing}
    <Lazy
      load={() =>
        Promise.all([
          import('#components/viewer/Viewer.svelte'),
          import('./OwnGuess.svelte'),
          import('./Guide.svelte'),
        ])}
    >
      {#snippet children([{ default: Viewer }, { default: OwnGuess }, { default: Guide }])}
        <Viewer {samples} {loop}>
          {#snippet lead(session)}{#key session}{#if session.threads[0].requests.length}<Guide />{/if}{/key}<OwnGuess
              {session}
              {guess}
            />{/snippet}
        </Viewer>
      {/snippet}
    </Lazy>
  {/if}
</div>

<style>
  div {
    --narrow-lines: 2;
  }
  .isViewing {
    --widget-width: 100%;
    --narrow-lines: 1;
  }
  form {
    --guess-size: 1.5em;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    align-items: end;
    gap: 0.6em 1.5em;
    padding-block: 0.3em 0.5em;
    font-weight: 600;
  }
</style>
