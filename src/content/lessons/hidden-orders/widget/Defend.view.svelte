<script lang="ts" module>
  export { defendLogic as logic } from './machines.ts';
</script>

<script lang="ts">
  import type { ViewProps } from '#components/course/view.ts';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import { DEFENCES, NEEDS, toggled } from './choices.ts';
  import { trialWith, type defendLogic } from './machines.ts';
  import TrialTable from './TrialTable.svelte';
  import { words } from './words/index.ts';

  const { endings, endingOf, snapshot, send, onreset }: ViewProps<typeof defendLogic> = $props();

  const { defend: t, needs, defences: names } = words();
  const groups = { words: t.words, ...needs };
  const { defences } = $derived(snapshot.context.values);
  const trial = $derived(trialWith(defences, { endings, endingOf }));
  const latest = $derived(defences.at(-1));
  const status = $derived(trial.leaks ? t.leaks(trial.leaks, trial.attacks.length) : t.safe[trial.job]);
</script>

<WidgetFrame task={t.task} {status} note={t.note} {onreset}>
  <div class="panels">
    <div class="switches">
      {#each ['words', ...NEEDS] as const as group (group)}
        <div role="group" aria-label={groups[group]}>
          <b>{groups[group]}</b>
          {#each DEFENCES[group].flat() as defence (defence)}
            {const isOn = $derived(defences.includes(defence))}
            <button
              type="button"
              class={['button small', { primary: isOn }]}
              aria-pressed={isOn}
              onclick={() => send({ type: 'set', values: { defences: toggled(defences, defence) } })}
            >
              {names[defence]}
            </button>
          {/each}
        </div>
      {/each}
    </div>
    <div class="results">
      <TrialTable {trial} />
      <p aria-live="polite">{latest ? t.about[latest] : t.start}</p>
    </div>
  </div>
</WidgetFrame>

<style>
  .panels {
    --trial-padding: 0.55em;

    display: grid;
    grid-template-columns: 22em minmax(0, 1fr);
    gap: 0.3em 2em;
  }
  .switches,
  .results {
    display: grid;
    align-content: space-between;
    gap: 0.7em;
  }
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.35em;
  }
  b {
    width: 100%;
    font-weight: 600;
  }
  p {
    min-height: 3lh;
  }
  @container (max-width: 46em) {
    .panels {
      --trial-padding: 0.15em;

      grid-template-columns: minmax(0, 1fr);
    }
    .switches,
    .results {
      gap: 0.25em;
    }
    [role='group'] {
      flex-wrap: nowrap;
      align-items: center;
    }
    b {
      flex: none;
      width: 4.9em;
      line-height: 1.15;
    }
    .button.small {
      flex: 1;
      padding-inline: 0.2em;
      line-height: 1.1;
    }
    p {
      min-height: 4lh;
    }
  }
</style>
