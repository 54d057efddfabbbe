<script lang="ts">
  import { problemText } from '#i18n/logs/sentences.ts';
  import { logWords } from '#i18n/logs/words/index.ts';
  import { getLocale } from '#i18n/words.ts';
  import type { Problem } from '#logs/problems.ts';
  import { link } from '../ui/links.ts';
  import { viewerWords } from './words/index.ts';

  const { problem, isAlone }: { problem: Problem; isAlone: boolean } = $props();

  const locale = getLocale();
  const aboutLogs = logWords();
  const t = viewerWords().viewer;
  const isForClass = $derived(problem.code === 'other-file' && (problem.is === 'hand-in' || problem.is === 'figures'));
</script>

<p>
  {problemText(aboutLogs, problem)}
  {#if isForClass && !isAlone}<a href={link(`${locale}/class/`)}>{t.classPage}</a>{/if}
</p>
