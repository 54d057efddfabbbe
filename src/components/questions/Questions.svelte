<script lang="ts">
  import type { Price } from '../../analysis/prices.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import type { MessageId, Session } from '../../session/types.ts';
  import type { Ask } from '../../workers/queries.ts';
  import Cost from './Cost.svelte';

  interface Props {
    locale: Locale;
    session: Session;
    ask: Ask;
    prices: readonly Price[];
    standIn: string | undefined;
    onshow: (what: { request?: number; lit?: readonly MessageId[] }) => void;
  }

  let { locale, session, prices = $bindable(), standIn = $bindable() }: Props = $props();
</script>

<Cost {locale} {session} bind:prices bind:standIn />
