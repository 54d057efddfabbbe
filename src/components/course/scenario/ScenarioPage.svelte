<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Show } from '../../stage/show.ts';
  import Lesson from '../Lesson.svelte';
  import { scenarioOutline } from './outline.ts';
  import { scenarioViews } from './views.ts';

  type Props = { show: Show; description?: string } & Omit<ComponentProps<typeof Lesson>, 'outline' | 'views'>;

  const { show, description, ...rest }: Props = $props();
</script>

{#key show}<Lesson outline={scenarioOutline(show, description)} views={scenarioViews} {...rest} />{/key}
