<script lang="ts">
  import { uiWords } from '../words/index.ts';
  import Icon from '../Icon.svelte';

  const { onclick }: { onclick: () => void } = $props();
</script>

<button type="button" class="button small quiet" {onclick}>
  <Icon name="restart" />{uiWords().startAgain}
</button>

<style>
  button {
    flex: none;
    padding-inline: 0.4em;
  }
</style>
