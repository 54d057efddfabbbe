<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Session } from '#session/types.ts';
  import type { HighlightedLoop } from '../stage/loop-code.ts';
  import { isPackaged } from '../ui/packaged.ts';
  import { download, openInStudio } from './make-scenario/destinations.ts';
  import OpenLogs from './OpenLogs.svelte';
  import Report from './report/Report.svelte';
  import Takeaways from './report/Takeaways.svelte';

  interface Props {
    samples: readonly string[];
    loop: HighlightedLoop;
    /** The one-file viewer, like a package, has no studio beside it. */
    isAlone?: boolean;
    /** What a lesson says of the open session, above its report. */
    lead?: Snippet<[Session]>;
  }

  const { samples, loop, isAlone = isPackaged, lead }: Props = $props();
</script>

<OpenLogs {samples} {isAlone} leadsWithTotals={!lead}>
  {#snippet idle()}<Takeaways pricing={() => undefined} />{/snippet}
  {#snippet children(ask, session)}
    {@render lead?.(session)}
    {#key session}<Report {session} {ask} {loop} destination={isAlone ? download : openInStudio} />{/key}
  {/snippet}
</OpenLogs>
