<script lang="ts">
  import { words } from './words/index.ts';
  import Icon from '../../../../components/ui/Icon.svelte';
  import type { Attempt, Hurdle } from './cases.ts';

  interface Props {
    settled: readonly Attempt[];
    waiting: Attempt | undefined;
  }

  const { settled, waiting }: Props = $props();

  const ORDER: Hurdle[] = ['permission', 'arguments', 'guard', 'file'];
  const t = words().approve;

  function markOf(attempt: Attempt, hurdle: Hurdle) {
    if (attempt === waiting) return hurdle === 'permission' ? 'waiting' : 'unreached';
    if (attempt.stoppedAt === hurdle) return 'stopped';
    if (attempt.stoppedAt && ORDER.indexOf(attempt.stoppedAt) < ORDER.indexOf(hurdle)) return 'unreached';
    return hurdle === 'guard' && !attempt.change ? 'exempt' : 'passed';
  }
</script>

<!-- What lies behind the gate is named only once a call has gone in, or it would give the prediction away. -->
<div class="track heads muted" aria-hidden="true">
  <span class="name"></span>
  {#each ORDER as hurdle (hurdle)}
    <span>{hurdle === 'permission' || settled.length ? t.hurdles[hurdle] : ''}</span>
  {/each}
</div>
<ol class="plain">
  {#each waiting ? [...settled, waiting] : settled as attempt, index (index)}
    <li class="track" data-stopped-at={attempt === waiting ? undefined : (attempt.stoppedAt ?? 'nothing')}>
      <code class="name">{attempt.name}</code>
      {#each ORDER as hurdle (hurdle)}
        {const mark = $derived(markOf(attempt, hurdle))}
        <span class="post" data-mark={mark}>
          {#if mark !== 'unreached' && mark !== 'exempt'}
            <span class="mark">
              <Icon
                name={mark === 'passed' ? 'tick' : mark === 'stopped' ? 'close' : 'waiting'}
                label={t.marks[mark](t.hurdles[hurdle])}
              />
            </span>
          {/if}
        </span>
      {/each}
      {#if attempt !== waiting && attempt.error}
        <code class="note error">{attempt.error}</code>
      {:else if !attempt.wasAsked}
        <span class="note muted">{t.notAsked}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .track {
    display: grid;
    grid-template-columns: 10em repeat(4, minmax(0, 1fr));
    align-items: center;
    padding: 0.45em 0.7em;
  }
  .heads {
    min-height: 2.6em;
    padding-block: 0;
    line-height: 1.2;
    text-align: center;
  }
  .heads span {
    font-size: 0.9em;
  }
  li {
    border-top: 1px solid var(--rule);
  }
  .post {
    display: grid;
    place-content: center;
    height: 1.7em;
    background: linear-gradient(var(--good), var(--good)) no-repeat left center / var(--length, 100%) 0.16em;
  }
  [data-mark='stopped'],
  [data-mark='waiting'],
  .post:nth-child(5) {
    --length: 50%;
  }
  .track .post[data-mark='unreached'] {
    --length: 0%;
  }
  .mark {
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border: 0.12em solid;
    border-radius: 50%;
    background: var(--surface);
    color: var(--good);
  }
  [data-mark='stopped'] .mark {
    border-color: var(--bad);
    border-radius: 0.25em;
    background: var(--bad);
    color: var(--surface);
  }
  [data-mark='waiting'] .mark {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .note {
    grid-column: 1 / -1;
    margin-top: 0.2em;
    font-size: 0.88em;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--bad);
  }
  @container (max-width: 46em) {
    .track {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .name {
      grid-column: 1 / -1;
    }
  }
</style>
