<!-- Puts a hand-in's work on this device, once the student has seen what that would change. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { createActor } from 'xstate';
  import { dateAndTime } from '#i18n/format.ts';
  import { languages } from '#i18n/locales.ts';
  import { getLocale } from '#i18n/words.ts';
  import { readHandIn } from '#marking/read-hand-in.ts';
  import { MODES } from '#marking/restore.ts';
  import { NO_WORK } from '#outline/work.ts';
  import { follow } from '../../ui/actor.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { resumeAt } from '../course-map/listed.ts';
  import Changes from './Changes.svelte';
  import { announceChange } from './device.ts';
  import type { OfferedLesson } from './lessons.ts';
  import { openHandIn } from './open-hand-in.ts';
  import { keepReview, keptReview, restoreMachine } from './restore-machine.ts';
  import { carryOut, planRestore, type Choices } from './restore-plan.ts';
  import { titleOf } from './titles.ts';
  import { handInWords } from './words/index.ts';

  interface Props {
    known: readonly OfferedLesson[];
    takesOwn: boolean;
    onrestored: (name: string) => void;
  }

  const { known, takesOwn, onrestored }: Props = $props();

  const { tag } = languages[getLocale()];
  const words = handInWords();
  const t = words.restore;
  const actor = createActor(restoreMachine);
  const machine = follow(actor);
  const { handIn, problem, mode, trustsPython } = $derived(machine.current.context);
  const isReviewing = $derived(machine.current.matches('reviewing'));
  const planNow = () => handIn && planRestore(handIn, known, takesOwn, { mode, trustsPython });
  let plan = $derived(planNow());
  let section: HTMLElement;

  onMount(() => {
    const kept = keptReview.read();
    if (kept) actor.send({ type: 'open', read: Promise.resolve(readHandIn(kept.text)), choices: kept.choices });
    // The page is drawn too late for the browser to find the anchor.
    if (location.hash === `#${section.id}`) section.scrollIntoView();
  });
  $effect(() => (isReviewing ? keepReview(machine.current.context) : void keptReview.clear()));

  const choose = (choices: Partial<Choices>) => actor.send({ type: 'choose', choices });

  function refresh() {
    if (!isReviewing || JSON.stringify(plan) === JSON.stringify(planNow())) return;
    plan = planNow();
    actor.send({ type: 'stale' });
  }

  function restore() {
    const shown = plan;
    refresh();
    if (!shown || !handIn || plan !== shown) return;
    if (!carryOut(shown, handIn)) return actor.send({ type: 'failed' });
    actor.send({ type: 'restored' });
    onrestored(handIn.name);
    announceChange();
  }
</script>

<svelte:window onstorage={refresh} onpageshow={refresh} />

<section class="flow" id="restore" bind:this={section}>
  <h2>{t.title}</h2>
  <p class="muted">{t.lead}</p>
  <p><FileButton label={t.choose} onfiles={([{ blob }]) => actor.send({ type: 'open', read: openHandIn(blob) })} /></p>
  {#if problem}<p class="refusal" role="alert">{t.problems[problem]}</p>{/if}
  {#if isReviewing && handIn && plan}
    <div class="card padded flow" data-testid="review">
      <h3 tabindex="-1" {@attach (heading) => heading.focus()}>
        <bdi>{handIn.name}</bdi> <span class="muted">{dateAndTime(tag, Date.parse(handIn.madeAt))}</span>
      </h3>
      {#if plan.differs}
        <fieldset class="caution">
          <legend><b>{t.differs}</b></legend>
          {#each MODES as each (each)}
            <label class="option">
              <input type="radio" name="mode" checked={mode === each} onchange={() => choose({ mode: each })} />
              {t.modes[each]}
            </label>
          {/each}
        </fieldset>
      {/if}
      <Changes {plan} {trustsPython} ontrust={(trustsPython) => choose({ trustsPython })} />
      {#if machine.current.matches({ reviewing: 'stale' })}<p class="caution" role="alert">{t.stale}</p>{/if}
      {#if machine.current.matches({ reviewing: 'failed' })}<p class="refusal" role="alert">{t.failed}</p>{/if}
      <p class="row">
        <button
          type="button"
          class="button primary"
          disabled={!plan.work.length}
          onclick={() => (plan?.losses ? actor.send({ type: 'ask' }) : restore())}
        >
          {t.restore}
        </button>
        <button type="button" class="button" onclick={() => actor.send({ type: 'cancel' })}>{t.cancel}</button>
      </p>
    </div>
  {:else if machine.current.matches('restored') && plan}
    <div class="success flow" role="status" tabindex="-1" {@attach (note) => note.focus()}>
      <p><b>{t.done}</b></p>
      <ul>
        {#each plan.work.filter(({ file }) => file !== NO_WORK) as change (change.key)}
          {const href = $derived(change.sheet?.href)}
          <li>
            {#if href}<a href={resumeAt(href, change.after)}>{titleOf(change, words)}</a>
            {:else}{titleOf(change, words)}{/if}
            {#if !change.sheet}<span class="muted">{t.needsLink}</span>{/if}
          </li>
        {/each}
      </ul>
    </div>
  {/if}
</section>
{#if machine.current.matches({ reviewing: 'asking' })}
  <Confirm
    {...t.loss}
    detail={t.lossDetail(plan?.losses ?? 0)}
    onconfirm={restore}
    onclose={() => actor.send({ type: 'decline' })}
  />
{/if}

<style>
  section {
    padding-top: 1.5rem;
    border-top: 1px solid var(--rule);
  }
  h3,
  .success {
    outline: 0;
  }
  h3 span {
    margin-inline-start: 0.4em;
    font-size: 0.9375rem;
    font-weight: 400;
  }
  legend {
    float: left;
    width: 100%;
    padding: 0;
  }
  legend + label {
    clear: left;
  }
</style>
