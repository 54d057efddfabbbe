<script lang="ts">
  import { onMount } from 'svelte';
  import type { PlayedReplies } from '../../../../runs/play-replies.ts';
  import type { OwnReply } from '../../../../scenario/engine/own-reply.ts';
  import { choiceInUrl } from '../../../../components/ui/choice.svelte.ts';
  import { clicker, type Direction } from '../../../../components/ui/clicker.ts';
  import ReplyPanel from '../../../../components/stage/reply/ReplyPanel.svelte';
  import { demonstration, keptPlay, parsePlay, printPlay, type Play } from './play.ts';
  import type { Typing } from '../../../../components/stage/reply/typing.ts';

  interface Props {
    yaml: string;
    first: PlayedReplies;
    /** The scenario's own replies. */
    script: readonly OwnReply[];
  }

  const { yaml, first, script }: Props = $props();

  const play = choiceInUrl<Play>('model', { replies: [], dropped: [] }, parsePlay, printPlay);
  let typing = $state.raw<Typing>();
  // The first request is followed by the first reply, and that by its result.
  const beats = $derived(demonstration(script, first.blocks.length + 1));

  const kept = () => keptPlay(location.pathname.split('/').at(-2) ?? '');

  function keep(change: Partial<Play>) {
    play.current = { ...play.current, ...change };
    kept().write({ ...play.current, typing });
  }

  onMount(() => {
    const stored = kept().read();
    // An address that holds some other play is a link, and the link wins.
    if (!stored || printPlay(stored) !== printPlay(play.current)) return;
    play.current = { replies: stored.replies, dropped: stored.dropped };
    typing = stored.typing;
  });

  /** A play of the class's own is left as it is. */
  function onbeat(direction: Direction): boolean {
    const index = beats.findIndex((beat) => JSON.stringify(beat) === JSON.stringify(play.current));
    const next = index < 0 ? undefined : beats[index + (direction === 'forward' ? 1 : -1)];
    if (next) keep(next);
    return next !== undefined;
  }
</script>

<div {@attach clicker(onbeat)}>
  <ReplyPanel
    {yaml}
    {first}
    bind:replies={() => play.current.replies, (replies) => keep({ replies })}
    bind:typing={() => typing, (next) => ((typing = next), keep({}))}
    bind:dropped={() => play.current.dropped, (dropped) => keep({ dropped })}
  />
</div>
