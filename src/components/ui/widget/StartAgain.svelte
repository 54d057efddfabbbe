<script lang="ts">
  import type { Locale } from '../../../i18n/locales.ts';
  import { benchText } from '../../../i18n/widgets/bench.ts';
  import Icon from '../Icon.svelte';

  const { locale, onclick }: { locale: Locale; onclick: () => void } = $props();
</script>

<button type="button" class="button small quiet" {onclick}>
  <Icon name="restart" />{benchText[locale].startAgain}
</button>

<style>
  button {
    flex: none;
    padding-inline: 0.4em;
  }
</style>
