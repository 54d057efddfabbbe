<script lang="ts">
  import { questionWords } from './words/index.ts';
  import type { Show } from './question.ts';

  interface Props {
    onshow: Show | undefined;
    what: Parameters<Show>[0];
    label?: string;
  }

  const { onshow, what, label }: Props = $props();

  // A new list each time tells the map to drop its own selection and come back, even to the same request.
  const show = () => onshow?.({ request: what.request, lit: [...(what.lit ?? [])] });
</script>

{#if onshow && what.request !== undefined}
  <button type="button" class="button small" onclick={show}>{label ?? questionWords().questions.onMap}</button>
{/if}

<style>
  button {
    flex: none;
  }
</style>
