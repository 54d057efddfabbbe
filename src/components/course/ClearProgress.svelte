<script lang="ts">
  import { onMount } from 'svelte';
  import { courseText } from '../../i18n/course.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { clearProgress, progressIn } from './progress.ts';

  const { locale }: { locale: Locale } = $props();

  const t = $derived(courseText[locale]);
  let started = $state(0);
  let isAsking = $state(false);

  function showProgress() {
    for (const lesson of document.querySelectorAll<HTMLElement>('[data-lesson]')) {
      const progress = progressIn(lesson.dataset['lesson'] ?? '');
      if (progress) lesson.dataset['status'] = progress.isDone ? 'done' : 'started';
      else delete lesson.dataset['status'];
    }
    started = document.querySelectorAll('[data-status]').length;
  }

  onMount(showProgress);
</script>

<svelte:window onpageshow={showProgress} onstorage={showProgress} />

<button type="button" class="button small" disabled={!started} onclick={() => (isAsking = true)}>{t.clear}</button>
{#if isAsking}
  <Confirm
    question={t.clearQuestion}
    detail={t.clearDetail(started)}
    confirmLabel={t.clearYes}
    cancelLabel={t.clearNo}
    onconfirm={() => (clearProgress(), showProgress())}
    onclose={() => (isAsking = false)}
  />
{/if}
