<!-- The one-file player. A lesson in it is handed in from the page itself, with no site behind it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import HandInButton from '../course/hand-in/HandInButton.svelte';
  import type { Sheet } from '../course/hand-in/lessons.ts';
  import { ownStore } from '../course/hand-in/own-store.ts';
  import ScenarioPage from '../course/scenario/ScenarioPage.svelte';

  /** A scenario with no lesson around it has no `sheets`. */
  const { sheets, ...page }: { sheets: readonly Sheet[] } & ComponentProps<typeof ScenarioPage> = $props();
</script>

<ScenarioPage {...page} store={sheets[0] && ownStore(sheets[0].progress)} />
{#if sheets.length}<HandInButton title={page.show.title} loadSheets={async () => sheets} />{/if}
