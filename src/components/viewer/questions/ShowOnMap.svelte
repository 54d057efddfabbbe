<script lang="ts">
  import type { MapTarget, QuestionProps } from './question.ts';
  import { questionWords } from './words/index.ts';

  interface Props {
    onshow: QuestionProps['onshow'];
    target: MapTarget;
    label?: string;
  }

  const { onshow, target, label }: Props = $props();

  // A new array each time makes the map drop its own selection and pan back, even to the same request.
  const show = () => onshow?.({ request: target.request, lit: [...(target.lit ?? [])] });
</script>

{#if onshow && target.request !== undefined}
  <button type="button" class="button small" onclick={show}>{label ?? questionWords().questions.onMap}</button>
{/if}

<style>
  button {
    flex: none;
  }
</style>
