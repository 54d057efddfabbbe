<!-- The last line of a dialog that hands out: how the work comes back. -->
<script lang="ts">
  import { getLocale } from '#i18n/words.ts';
  import { link } from '../ui/links.ts';

  const { text, label }: { text: string; label: string } = $props();
</script>

<p>{text} <a href={link(`${getLocale()}/reference/studio/#get-the-work-back`)} target="_blank">{label}</a></p>

<style>
  p {
    padding-top: 0.75em;
    border-top: 1px solid var(--rule);
  }
</style>
