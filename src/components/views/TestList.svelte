<script lang="ts">
  import type { Locale } from '../../i18n/locales.ts';
  import { stageText } from '../../i18n/stage.ts';
  import type { TestResult } from '../../scenario/run.ts';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    locale: Locale;
    tests: readonly TestResult[];
    /** Only the counts. */
    isBrief?: boolean;
  }

  const { locale, tests, isBrief = false }: Props = $props();

  const t = $derived(stageText[locale]);
  const passed = $derived(tests.filter((test) => test.passed).length);
  const failed = $derived(tests.length - passed);
  const [passedText, failedText] = $derived(t.tests(passed, failed));
</script>

<p>
  <b data-metric="tests-passed" data-value={passed}>{passedText}</b> ·
  <b class={{ bad: failed }} data-metric="tests-failed" data-value={failed}>{failedText}</b>
</p>
<ul class="plain" hidden={isBrief}>
  {#each tests as test, index (index)}
    <li class={test.passed ? 'good' : 'bad'}>
      <Icon name={test.passed ? 'tick' : 'close'} label={t.test[test.passed ? 'passed' : 'failed']} />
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
