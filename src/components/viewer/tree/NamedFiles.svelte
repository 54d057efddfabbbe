<script lang="ts">
  import type { NamedFile } from '#analysis/calls/changed-files.ts';
  import { at, groupBy } from '#session/lookup.ts';
  import type { CallId, Session } from '#session/types.ts';
  import { keepAtEnd } from '../../stage/scroll.ts';
  import { stageWords } from '../../stage/words/index.ts';
  import CallBadge from './rows/CallBadge.svelte';
  import { treeWords } from './words/index.ts';

  interface Props {
    session: Session;
    files: readonly NamedFile[];
    settled: ReadonlySet<CallId>;
  }

  const { session, files, settled }: Props = $props();

  const MOST_FILES = 40;
  const t = treeWords().contents;
  /** Each file with the calls so far that named it, the one named last at the end. */
  const named = $derived(
    [...groupBy(files.filter(({ during }) => settled.has(during)).reverse(), ({ path }) => path)].reverse(),
  );

  /** A file that was changed stays so when it is read again. */
  function stateOf(latestFirst: readonly NamedFile[]) {
    const calls = latestFirst.map(({ call }) => at(session.calls, call));
    const { kind, outcome } = calls.find((call) => call.kind === 'edit' && call.outcome === 'ok') ?? at(calls, 0);
    const text =
      outcome === 'ok' ? t.fileActions[kind === 'edit' ? 'edit' : 'read'] : stageWords().stage.statuses[outcome];
    return { status: outcome, text };
  }
</script>

<p class="muted">{t.noDisk}</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<ul class="plain scrolls" tabindex="0" data-disk {@attach keepAtEnd(named)}>
  {#if named.length > MOST_FILES}<li class="muted">{t.earlierFiles(named.length - MOST_FILES)}</li>{/if}
  {#each named.slice(-MOST_FILES) as [path, mentions] (path)}
    <li><code class="smaller">{path}</code> <CallBadge {...stateOf(mentions)} /></li>
  {:else}
    <li class="muted">{t.noFiles}</li>
  {/each}
</ul>

<style>
  p,
  ul {
    padding: 0 0.7em 0.4em;
  }
  ul {
    flex: 1;
  }
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5em;
    padding-block: 0.25em;
    border-top: 1px solid var(--rule);
  }
  code {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
