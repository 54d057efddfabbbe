<script lang="ts">
  import { asOf, rowsUpTo, stopsOf, type ThreeViews } from './views.ts';
  import { viewWords } from '../../../../../components/views/words/index.ts';
  import { words } from '../words/index.ts';
  import { at } from '../../../../../session/lookup.ts';
  import { choiceInUrl, wholeNumber } from '../../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../../components/ui/clicker.ts';
  import Dialog from '../../../../../components/ui/Dialog.svelte';
  import Icon from '../../../../../components/ui/Icon.svelte';
  import WidgetFrame from '../../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../../components/ui/widget/Status.svelte';
  import ContextView from './ContextView.svelte';
  import LogView from './LogView.svelte';
  import Pane from './Pane.svelte';
  import ScreenView from './ScreenView.svelte';

  const { views }: { views: ThreeViews } = $props();

  const t = words().threeViews;
  const stops = $derived(stopsOf(views));
  const last = $derived(views.lines.length - 1);
  const choice = choiceInUrl('line', 0, (text) => wholeNumber(0, last)(text));
  const now = $derived(choice.current);
  const line = $derived(at(views.lines, now));
  const screen = $derived(asOf(views.screen, now));
  const context = $derived(asOf(views.context, now));
  const rows = $derived(rowsUpTo(views, now));
  const sentence = $derived.by(() => {
    if (now === 0) return t.opening;
    return now === last ? t.closing(rows, context.length) : t.meanings[line.meaning];
  });
  let isOpen = $state(false);

  const canMove = (direction: Direction) => choice.isReady && now !== (direction === 'forward' ? last : 0);

  function step(direction: Direction): boolean {
    if (!canMove(direction)) return false;
    const stop = direction === 'forward' ? stops.find((each) => each > now) : stops.findLast((each) => each < now);
    choice.current = stop ?? 0;
    return true;
  }
</script>

<WidgetFrame task={t.name} status="" onreset={() => (choice.current = 0)}>
  <div class="panes card">
    <Pane title={t.screen} size={t.things(screen.length)} metric="screen-items" value={screen.length} {now}>
      <ScreenView items={screen} {now} />
    </Pane>
    <Pane title={t.log} size={t.lines(rows)} metric="log-lines" value={rows} {now}>
      <LogView {views} {now} disabled={!choice.isReady} onchoose={(index) => (choice.current = index)} />
    </Pane>
    <Pane title={t.context} size={t.blocks(context.length)} metric="context-blocks" value={context.length} {now}>
      <ContextView items={views.context} {now} />
    </Pane>
  </div>
  <Status code={line.type} text={sentence}>
    <button type="button" class="button" onclick={() => (isOpen = true)}>JSON</button>
    <button type="button" class="button" disabled={!canMove('back')} onclick={() => step('back')}>{t.earlier}</button>
    <button type="button" class="button primary" disabled={!canMove('forward')} onclick={() => step('forward')}>
      {t.later}<Icon name="next" />
    </button>
  </Status>
  {#if isOpen}
    <Dialog title={line.type} onclose={() => (isOpen = false)}>
      {#each line.rows as row (row)}<pre class="verbatim">{JSON.stringify(JSON.parse(row), null, 2)}</pre>{/each}
    </Dialog>
  {/if}
</WidgetFrame>

<style>
  .panes {
    display: grid;
    grid-template: 25em / minmax(0, 1fr) minmax(0, 1.1fr) minmax(0, 1fr);
    gap: 1px;
    overflow: hidden;
    background: var(--rule);
  }
  @container (max-width: 46em) {
    .panes {
      grid-template: repeat(3, 12em) / minmax(0, 1fr);
    }
  }
</style>
