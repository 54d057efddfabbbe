<script lang="ts">
  import { words } from './words/index.ts';
  import { at } from '../../../../session/lookup.ts';
  import DiffLines from '../../../../components/views/DiffLines.svelte';
  import Region from '../../../../components/views/Region.svelte';
  import { choiceInUrl } from '../../../../components/ui/choice.svelte.ts';
  import TestList from '../../../../components/views/TestList.svelte';
  import type { Claim } from './cases.ts';
  import Frame from './Frame.svelte';

  const { claims }: { claims: readonly Claim[] } = $props();

  const t = words().verify;
  /** For each report reached, what was done to it: tests opened, diff opened, then accepted or rejected. */
  const done = choiceInUrl<readonly string[]>(
    'reports',
    [''],
    (text) => (/^([td]{0,2}[ar]\.)*[td]{0,2}[ar]?$/.test(text) ? text.split('.', claims.length) : undefined),
    (marks) => marks.join('.'),
  );
  const index = $derived(done.current.length - 1);
  const marks = $derived(at(done.current, index));
  const { task, answer, files, tests, verdict } = $derived(at(claims, index));
  const isJudged = $derived(/[ar]/.test(marks));
  const hasMore = $derived(isJudged && index < claims.length - 1);
  const status = $derived.by(() => {
    if (!isJudged) return marks ? t.decide : t.first;
    return (marks.includes('a') === (verdict === 'holds') ? t.right : t.wrong) + t.verdicts[verdict];
  });

  let evidence = $state<Record<string, HTMLElement>>({});
  const mark = (letter: string) => (done.current = done.current.with(index, marks + letter));
  const goOn = () => (done.current = [...done.current, '']);

  function onbeat(direction: string): boolean {
    if (direction === 'back' ? !marks && !index : isJudged && !hasMore) return false;
    if (direction === 'back') {
      done.current = marks ? done.current.with(index, marks.slice(0, -1)) : done.current.slice(0, -1);
    } else if (isJudged) goOn();
    else mark(['t', 'd'].find((letter) => !marks.includes(letter)) ?? (verdict === 'holds' ? 'a' : 'r'));
    return true;
  }
</script>

<Frame
  name={t.name}
  {status}
  isReady={done.isReady}
  choices={[
    { label: t.accept, isOpen: !isJudged, choose: () => mark('a') },
    { label: t.reject, isOpen: !isJudged, choose: () => mark('r') },
    { label: t.another, isPrimary: hasMore, isOpen: hasMore, choose: goOn },
  ]}
  restart={() => (done.current = [''])}
  {onbeat}
>
  <div class="panels">
    <div class="report">
      <Region title={t.report(index + 1, claims.length)} isActive>
        <p><span class="muted">{words().youAsked}</span> {task}</p>
        <p><span class="muted">{t.agentSays}</span> <b>{answer}</b></p>
      </Region>
    </div>
    {#each [['t', t.tests, t.showTests] as const, ['d', t.diff, t.showDiff] as const] as [letter, title, label] (letter)}
      <Region {title}>
        <div class="evidence" tabindex="-1" bind:this={evidence[letter]}>
          {#if !isJudged && !marks.includes(letter)}
            <button
              type="button"
              class="button"
              disabled={!done.isReady}
              onclick={() => {
                mark(letter);
                evidence[letter]?.focus();
              }}
            >
              {label}
            </button>
          {:else if letter === 't'}
            <TestList {tests} />
          {:else}
            {#each files as { path, lines } (path)}
              <code><b>{path}</b></code>
              <DiffLines {lines} />
            {/each}
          {/if}
        </div>
      </Region>
    {/each}
  </div>
</Frame>

<style>
  .panels {
    display: grid;
    grid-template: auto minmax(16em, auto) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.5em;
  }
  .report {
    grid-column: 1 / -1;
  }
  p {
    padding: 0 0.63em 0.4em;
    font-size: 1.12em;
  }
  .evidence {
    flex: 1;
    padding: 0.2em 0.7em 0.6em;
    outline: none;
  }
  .evidence:has(button) {
    display: grid;
    place-content: center;
  }
  @container (max-width: 46em) {
    .panels {
      grid-template: auto minmax(7.8em, auto) minmax(9em, auto) / minmax(0, 1fr);
    }
    p {
      padding-inline: 0.7em;
      font-size: 1em;
    }
  }
</style>
