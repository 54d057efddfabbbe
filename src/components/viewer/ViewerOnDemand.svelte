<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { lessonText } from '../../i18n/lesson.ts';
  import OnDemand from '../ui/OnDemand.svelte';
  import type Viewer from './Viewer.svelte';

  const props: ComponentProps<typeof Viewer> = $props();

  const t = $derived(lessonText[props.locale]);
</script>

<OnDemand locale={props.locale} label={t.openViewer} load={() => import('./Viewer.svelte')}>
  {#snippet invitation()}<p class="muted">{t.viewerInvitation}</p>{/snippet}
  {#snippet children({ default: Loaded })}<Loaded
      locale={props.locale}
      samples={props.samples}
      loop={props.loop}
    />{/snippet}
</OnDemand>
