<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLocale, loadWords } from '../../../i18n/words.ts';
  import { uiWords } from '../../ui/words/index.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { replyWords } from './words/index.ts';
  import type { PlayedReplies } from '../../../runs/play-replies.ts';
  import { knownFrom } from '../../../scenario/engine/model-knowledge.ts';
  import type { OwnReply } from '../../../scenario/engine/own-reply.ts';
  import { loadEngine, playReplies } from '../../../workers/engine-client.ts';
  import Region from '../../views/Region.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import WidgetFrame from '../../ui/widget/WidgetFrame.svelte';
  import Status from '../../ui/widget/Status.svelte';
  import Composer from './Composer.svelte';
  import Evidence from './Evidence.svelte';
  import RequestBlocks from './RequestBlocks.svelte';
  import { keptOf, statusSentence } from './sentences.ts';
  import { hasWork, typingOf, type Typing } from './typing.ts';

  interface Props {
    /** Any scenario. Its own replies are ignored. */
    yaml: string;
    /** The state before any reply. With it, the harness is not loaded until it is needed. */
    first?: PlayedReplies;
    /** Bind these to keep or set the state. */
    replies: readonly OwnReply[];
    typing: Typing | undefined;
    /** Positions in the current request. Without it, no block can be dropped. */
    dropped?: readonly number[];
    /** Given the replies so far, turn by turn as a scenario writes them, each time that they have been played. */
    onreplies?: (turns: PlayedReplies['turns'], isOver: boolean) => void;
  }

  let { yaml, first, replies = $bindable(), typing = $bindable(), dropped = $bindable(), onreplies }: Props = $props();

  const locale = getLocale();
  const t = replyWords();
  /** Replies as text, so that an equal list does not start the harness again. */
  const asked = $derived(JSON.stringify(replies));
  let played = $state.raw<{ asked?: string; sitting?: PlayedReplies; trouble?: string }>(
    untrack(() => ({ asked: first && '[]', sitting: first })),
  );
  let isMounted = $state(false);
  let isAsking = $state(false);
  let status = $state<Status>();
  const { sitting, trouble } = $derived(played);
  const isBusy = $derived(played.asked !== asked);
  const absent = $derived(dropped ?? []);
  const isInert = $derived(isBusy || trouble !== undefined);

  /** A failure to load is reported when a reply is sent. */
  const preload = () => void loadEngine().catch(() => {});

  async function play(source: string, language: Locale, list: OwnReply[]): Promise<typeof played> {
    if (first && !list.length) return { sitting: first };
    const seated = await playReplies(source, language, list);
    if (seated.ok) return { sitting: seated.played };
    const [{ problemText }, { scenarioWords }] = await Promise.all([
      import('../../../i18n/scenario/sentences.ts'),
      import('../../../i18n/scenario/words/index.ts'),
    ]);
    await loadWords(language);
    return { trouble: seated.problems.map((problem) => problemText(scenarioWords(language), problem))[0] };
  }

  $effect(() => {
    let isCurrent = true;
    void play(yaml, locale, JSON.parse(asked))
      .catch((): typeof played => ({ trouble: t.status.crashed }))
      .then((next) => {
        if (!isCurrent) return;
        played = { asked, sitting, ...next };
        if (next.sitting) onreplies?.(next.sitting.turns, next.sitting.disk !== undefined);
      });
    return () => (isCurrent = false);
  });

  onMount(() => void (isMounted = true));

  function change(next: readonly OwnReply[], nextTyping?: Typing) {
    [replies, typing] = [next, nextTyping];
    if (dropped) dropped = [];
    // The control that was used is about to go, and this is where the result is told.
    status?.focus();
  }

  /** The reply goes back into the form, so that a long one is not lost to a stray tap. */
  function undo() {
    const { tool, forms } = typingOf(replies.at(-1));
    change(replies.slice(0, -1), { tool, forms: { ...typing?.forms, ...forms } });
  }

  /** An untouched form shows the reply that is on its way, or one whose call failed, so that it can be put right. */
  const startingForm = ({ heard, outcome }: PlayedReplies) =>
    typingOf(replies[heard] ?? (outcome === 'error' ? replies[heard - 1] : undefined));

  const toggle = (position: number) =>
    (dropped = absent.includes(position) ? absent.filter((each) => each !== position) : [...absent, position]);
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only starts a download early) -->
<div aria-busy={isBusy} onfocusin={preload} onpointerdown={preload}>
  <WidgetFrame task={t.name} status="" onreset={() => (hasWork({ replies, typing }) ? (isAsking = true) : change([]))}>
    <Status
      bind:this={status}
      text={isBusy ? t.status.running : (trouble ?? (sitting ? statusSentence(locale, sitting, absent) : ''))}
    />
    {#snippet tools()}<button type="button" class="button small quiet" disabled={!replies.length} onclick={undo}>
        {t.undo}
      </button>{/snippet}
    <div class="seat">
      {#if sitting}
        {const { blocks, disk, heard } = $derived(sitting)}
        <div class="request">
          <Region title={t.request(disk ? heard : heard + 1)} note={t.allYouKnow}>
            <RequestBlocks
              {blocks}
              dropped={absent}
              disabled={isInert || disk !== undefined}
              ontoggle={dropped && toggle}
            />
          </Region>
        </div>
        <div class="reply">
          <Region title={disk ? t.evidence : t.reply} note={disk ? t.unseen : t.onlyText} isActive>
            {#if disk}
              <Evidence said={sitting.turns.at(-1)?.at(-1)?.say} {disk} />
            {:else}
              {#key sitting}
                <Composer
                  known={knownFrom(keptOf(blocks, absent))}
                  disabled={isInert}
                  typing={typing ?? startingForm(sitting)}
                  ontype={(next) => (typing = next)}
                  onsend={(reply) => change([...replies, reply])}
                />
              {/key}
            {/if}
          </Region>
        </div>
      {/if}
    </div>
  </WidgetFrame>
</div>
{#if isAsking}
  <Confirm
    question={t.startAgain.question}
    detail={t.startAgain.detail}
    confirmLabel={uiWords().startAgain}
    cancelLabel={t.startAgain.keep}
    onconfirm={() => change([])}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .seat {
    display: grid;
    grid-template: 25em / minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.5em 0.7em;
  }
  .request,
  .reply {
    display: flex;
    min-height: 0;
  }
  @container (max-width: 46em) {
    .seat {
      grid-template: none / minmax(0, 1fr);
    }
    .request {
      max-height: 26em;
    }
  }
</style>
