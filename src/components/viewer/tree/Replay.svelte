<script lang="ts" module>
  // The stage imports this on Play. Asking as the page loads means that nothing is fetched once a log is open.
  void import('../../../machines/player/machine.ts');
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';

  import { beatsOf } from '../../../analysis/playback/beats.ts';
  import type { NamedFile } from '../../../analysis/calls/changed-files.ts';
  import { clockOf, replayStatus, type ReplayStatus } from '../../../analysis/playback/replay.ts';
  import type { Locale } from '../../../i18n/locales.ts';
  import { contentsText } from '../../../i18n/tree.ts';

  import { at } from '../../../session/lookup.ts';
  import type { Session } from '../../../session/types.ts';
  import type { Ask } from '../../../workers/queries.ts';
  import { turnNumbers } from '../../../session/turns.ts';
  import { captionOf } from '../../stage/caption.ts';
  import type { HighlightedLoop } from '../../stage/loop-code.ts';
  import { Player } from '../../stage/player.svelte.ts';
  import Stage, { type StagePath } from '../../stage/Stage.svelte';

  import Icon from '../../ui/Icon.svelte';
  import { partsCache } from '../parts-cache.ts';
  import NamedFiles from './changes/NamedFiles.svelte';

  /** `session`, `ask` and `turn` are read once. */
  interface Props {
    locale: Locale;
    session: Session;
    ask: Ask;
    turn: number;
    loop: HighlightedLoop;
    onclose: () => void;
  }

  const { locale, session, ask, turn, loop, onclose }: Props = $props();

  const path: StagePath = untrack(() => ({
    session,
    beats: beatsOf(session, [turn]),
    partsOf: partsCache(ask),
    wireOf: (message) => ask('wire', message),
    captionOf: (scene) => captionOf(locale, session, path.partsOf, scene),
  }));
  const clock = clockOf(path.session, path.beats);
  const player = new Player([path]);
  let files = $state.raw<readonly NamedFile[]>([]);
  let heading: HTMLElement;

  const t = $derived(contentsText[locale]);
  const { step } = $derived(player.cursor);
  const current = $derived(replayStatus(session, at(path.beats, step), clock[step]));
  export const status = (): ReplayStatus => current;

  onMount(() => {
    void ask('namedFiles', turn).then((named) => (files = named));
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
    // The stage's projector view must not outlast the stage.
    return () => {
      if (document.fullscreenElement && !document.querySelector('[data-projector]')) void document.exitFullscreen();
    };
  });
</script>

<div class="replay">
  <div class="row">
    <h3 tabindex="-1" bind:this={heading}>{t.replaying(turnNumbers(session)[turn])}</h3>
    <button type="button" class="button small" onclick={onclose}><Icon name="close" />{t.stopReplay}</button>
  </div>
  <Stage {locale} {player} {loop}>
    {#snippet disk({ settled })}<NamedFiles {locale} {session} {files} {settled} />{/snippet}
  </Stage>
</div>

<style>
  .row {
    justify-content: space-between;
    margin-bottom: 0.4em;
  }
  h3 {
    outline: 0;
    scroll-margin-top: 0.75em;
  }
</style>
