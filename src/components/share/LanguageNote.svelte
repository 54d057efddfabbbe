<script lang="ts">
  import { courseText } from '../../i18n/course.ts';
  import { languages, type Locale } from '../../i18n/locales.ts';

  const { locale, language }: { locale: Locale; language: Locale | undefined } = $props();
</script>

{#if language && language !== locale}
  <p data-self-study>{courseText[locale].onlyIn(languages[language].name)}</p>
{/if}

<style>
  p {
    width: fit-content;
    margin-bottom: 0.5em;
    padding: 0.2em 0.7em;
    border-radius: var(--radius);
    background: var(--mark-wash);
  }
</style>
