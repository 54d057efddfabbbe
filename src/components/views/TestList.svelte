<script lang="ts">
  import type { TestResult } from '#scenario/run.ts';
  import Icon from '../ui/Icon.svelte';
  import { viewWords } from './words/index.ts';

  interface Props {
    tests: readonly TestResult[];
    /** How many to name. Where that is not all of them, the failing ones come first. */
    most?: number;
  }

  const { tests, most = Infinity }: Props = $props();

  const t = viewWords().disk;
  const passed = $derived(tests.filter((test) => test.passed).length);
  const failed = $derived(tests.length - passed);
  const named = $derived(
    tests.length > most ? tests.toSorted((a, b) => Number(a.passed) - Number(b.passed)).slice(0, most) : tests,
  );
  const [passedText, failedText] = $derived(t.tests(passed, failed));
</script>

<p data-testid="test-summary">
  <b class={{ good: passed }} data-metric="tests-passed" data-value={passed}>{passedText}</b> ·
  <b class={{ bad: failed }} data-metric="tests-failed" data-value={failed}>{failedText}</b>
</p>
<ul class="plain">
  {#each named as test, index (index)}
    <li class={{ clip: most < Infinity }} title={test.message}>
      <span class={test.passed ? 'good' : 'bad'}>
        <Icon name={test.passed ? 'tick' : 'close'} label={t.test[test.passed ? 'passed' : 'failed']} />
      </span>
      {test.name}
    </li>
  {/each}
</ul>

<style>
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
