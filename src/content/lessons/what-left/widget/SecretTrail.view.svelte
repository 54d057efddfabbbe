<script lang="ts">
  import { tick } from 'svelte';
  import { uiWords } from '../../../../components/ui/words/index.ts';
  import { words } from './words/index.ts';
  import type { Move, Trail } from './trail.ts';
  import { choiceInUrl } from '../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../components/ui/clicker.ts';
  import WidgetFrame from '../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../components/ui/widget/Status.svelte';
  import Places from './Places.svelte';
  import Stripe from './Stripe.svelte';
  import { cardRowsOf, carries, rowsAt, sizeOf, stopAt } from './walk.ts';

  const { trail }: { trail: Trail } = $props();

  /** In the order of their buttons. */
  const MOVES: readonly Move[] = ['allow', 'deny', 'delete', 'keep', 'omit', 'stay', 'leave', 'card'];
  /** For a class: the key outlives everything but the new session. */
  const SHOWN: readonly Move[] = ['allow', 'delete', 'keep', 'leave', 'card'];

  const id = $props.id();
  const t = words();
  const made = choiceInUrl<readonly Move[]>(
    'trail',
    [],
    (text) => (stopAt(trail, [text]) ? (text.split('.').filter(Boolean) as Move[]) : undefined),
    (moves) => moves.join('.'),
  );
  const stop = $derived(stopAt(trail, made.current));
  const rows = $derived(rowsAt(trail, made.current));
  const offered = $derived(MOVES.filter((move) => stopAt(trail, [...made.current, move])));
  const longest = $derived(Math.max(...Object.values(trail.stops).flatMap((each) => each.rows.map(sizeOf))));
  let buttons: HTMLElement;
  let status: Status;

  const happened = $derived.by(() => {
    const move = made.current.at(-1);
    const carried = rows.filter(carries).length;
    if (!move) return t.start(trail.key);
    if (move === 'card') {
      const { holdsKey, figures } = stop?.card ?? {};
      return holdsKey || !figures ? t.onCard : t.notOnCard(figures.figures.requests, rows.length);
    }
    if (move === 'deny') return stop?.asks ? t.refusedOne : t.refusedAll;
    if (!carried) return t.neverRead;
    if (move === 'allow') return t.read(rows.length);
    return t.after[move](stop?.rows.filter(carries).length ?? 0, carried);
  });

  const question = $derived.by(() => {
    const [move] = offered;
    if (stop?.asks) return t.mayRead(stop.asks);
    return move === 'delete' || move === 'keep' || move === 'stay' || move === 'card' ? t.asks[move] : t.end;
  });

  /** The pressed button may have gone, and the keyboard should not have to find its way back. */
  async function choose(moves: readonly Move[]) {
    made.current = moves;
    await tick();
    (buttons.querySelector('button') ?? status).focus({ preventScroll: true });
  }

  function onbeat(direction: Direction): boolean {
    const move = direction === 'back' ? made.current.at(-1) : offered.find((each) => SHOWN.includes(each));
    if (move) made.current = direction === 'back' ? made.current.slice(0, -1) : [...made.current, move];
    return move !== undefined;
  }
</script>

<WidgetFrame task={t.title} status="" onreset={() => choose([])}>
  <div class="trail">
    <div class="told"><Status bind:this={status} text={happened} /></div>
    <div class="ask">
      <p {id}>{question}</p>
      <div class="row" role="group" aria-labelledby={id} bind:this={buttons}>
        {#each offered as move (move)}
          <button type="button" class="button primary" onclick={() => choose([...made.current, move])}>
            {t.moves[move]}
          </button>
        {/each}
      </div>
    </div>
    <div class="picture">
      {#if stop?.card}
        {const card = $derived({ ...stop.card.figures, rows: cardRowsOf(rows) })}
        <div class="made">
          {#await import('../../../../components/viewer/export/FigureCard.svelte')}
            <p class="muted">{uiWords().loading}</p>
          {:then { default: FigureCard }}
            <FigureCard {card} />
          {:catch}
            <p role="alert">{uiWords().loadFailed}</p>
          {/await}
        </div>
      {:else}
        <Stripe {rows} {longest} />
      {/if}
    </div>
    {#if stop}<Places {rows} {stop} secret={trail.key} />{/if}
  </div>
</WidgetFrame>

<style>
  .trail {
    --narrow-lines: 5;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em 1.5em;
  }
  .ask {
    display: grid;
    align-content: space-between;
    align-items: center;
    gap: 0.5em 1em;
    min-height: 7.3em;
    font-weight: 600;
  }
  .row {
    flex-wrap: nowrap;
    gap: 0.5em;
  }
  .primary {
    flex: auto;
  }
  .picture {
    display: grid;
    min-height: 21.5em;
  }
  .made {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 0.6em;
  }
  .made > :global([role='img']) {
    width: min(100%, 33em);
  }
  @container (min-width: 46em) {
    .trail {
      grid-template-columns: minmax(0, 1fr) 14em;
    }
    .told,
    .ask {
      grid-column: 1 / -1;
    }
    .ask {
      grid-template-columns: 1fr auto;
      align-content: center;
      min-height: 2.75rem;
    }
  }
</style>
