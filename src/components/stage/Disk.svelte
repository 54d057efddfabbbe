<script lang="ts">
  import type { Scene } from '../../analysis/playback/scene.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import type { DiskFile, Run } from '../../scenario/run.ts';
  import DiffLines from '../views/DiffLines.svelte';
  import Icon from '../ui/Icon.svelte';
  import { reveal } from './scroll.ts';

  const { locale, run, scene }: { locale: Locale; run: Run; scene: Scene } = $props();

  const t = $derived(stageText[locale]);
  const { files, tests } = $derived(
    run.disks.findLast(({ after }) => after !== undefined && scene.settled.has(after)) ?? run.disks[0],
  );
  const passed = $derived(tests?.filter((test) => test.passed).length ?? 0);
  const failed = $derived((tests?.length ?? 0) - passed);
  const [passedText, failedText] = $derived(t.tests(passed, failed));
  const isChanged = (file: DiskFile) => file.lines.some((line) => line.change !== 'same');

  // Follows the agent from file to file, until the student picks one.
  let path = $derived([...scene.settled].flatMap((call) => run.touched[call] ?? []).at(-1));
  const file = $derived(files.find((file) => file.path === path) ?? files[0]);
</script>

{#if file}
  <select class="field" aria-label={t.file} value={file.path} onchange={(event) => (path = event.currentTarget.value)}>
    {#each files as each (each.path)}
      <option value={each.path}>{each.path}{isChanged(each) ? ` (${t.changed})` : ''}</option>
    {/each}
  </select>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div
    class="file"
    tabindex="0"
    data-disk
    {@attach (box) =>
      void (isChanged(file) && reveal(box, box.querySelector('[data-change]:not([data-change="same"])')))}
  >
    <DiffLines {locale} lines={file.lines} />
  </div>
{/if}
{#if tests}
  <div class="tests">
    <p class="muted clip note">{t.testsNote}</p>
    <p data-testid="test-summary">
      <b class={{ good: passed }} data-metric="tests-passed" data-value={passed}>{passedText}</b> ·
      <b class={{ bad: failed }} data-metric="tests-failed" data-value={failed}>{failedText}</b>
    </p>
    <ul class="plain">
      {#each tests
        .toSorted((a, b) => (tests.length > 3 ? Number(a.passed) - Number(b.passed) : 0))
        .slice(0, 3) as test (test)}
        <li class="clip" title={test.message}>
          <span class={test.passed ? 'good' : 'bad'}>
            <Icon name={test.passed ? 'tick' : 'close'} label={test.passed ? t.test.passed : t.test.failed} />
          </span>
          {test.name}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  select {
    min-height: 1.8em;
    margin: 0 0.7em 0.3em;
    padding-block: 0;
    border-color: var(--rule);
    font: 0.9em var(--mono);
  }
  .file {
    flex: 1;
    padding-inline: 0.2em;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  .tests {
    padding: 0.3em 0.7em;
    border-top: 1px solid var(--rule);
  }
  [data-testid] {
    font-size: 1.15em;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  :global([data-projector]) ul {
    display: none;
  }
</style>
