<script lang="ts">
  import type { Locale } from '../../../i18n/locales.ts';
  import type { Sitting } from '../../../machines/be-the-model.ts';
  import type { OwnReply } from '../../../scenario/own-reply.ts';
  import { choiceInUrl } from '../../ui/choice.svelte.ts';
  import { clicker, type Direction } from '../../ui/clicker.ts';
  import ModelSeat from './ModelSeat.svelte';
  import { demonstration, parsePlay, printPlay, type Play } from './play.ts';

  interface Props {
    locale: Locale;
    yaml: string;
    first: Sitting;
    /** The scenario's own replies. */
    script: readonly OwnReply[];
  }

  const { locale, yaml, first, script }: Props = $props();

  const play = choiceInUrl<Play>('model', { replies: [], dropped: [] }, parsePlay, printPlay);
  // The first request is followed by the first reply, and that by its result.
  const beats = $derived(demonstration(script, first.blocks.length + 1));

  /** A play of the class's own is left as it is. */
  function onbeat(direction: Direction): boolean {
    const index = beats.map(printPlay).indexOf(printPlay(play.current));
    const next = index < 0 ? undefined : beats[index + (direction === 'forward' ? 1 : -1)];
    if (next) play.current = next;
    return next !== undefined;
  }
</script>

<div {@attach clicker(onbeat)}>
  <ModelSeat
    {locale}
    {yaml}
    {first}
    bind:replies={() => play.current.replies, (replies) => (play.current = { ...play.current, replies })}
    bind:dropped={() => play.current.dropped, (dropped) => (play.current = { ...play.current, dropped })}
  />
</div>
