<script lang="ts">
  import { blockText } from '../../i18n/blocks.ts';
  import type { Locale } from '../../i18n/locales.ts';
  import { at } from '../../session/lookup.ts';
  import type { MessageId, Session } from '../../session/types.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import LongText from './LongText.svelte';
  import type { PartsOf } from './part-summary.ts';
  import Parts from './Parts.svelte';

  interface Props {
    locale: Locale;
    session: Session;
    message: MessageId;
    partsOf: PartsOf;
    wireOf: (message: MessageId) => Promise<unknown>;
    onclose: () => void;
  }

  const { locale, session, message, partsOf, wireOf, onclose }: Props = $props();

  const t = $derived(blockText[locale]);
  const { kind, tokens } = $derived(at(session.messages, message));
  let view = $state<'text' | 'wire'>('text');
</script>

<Dialog title={t.kinds[kind]} closeLabel={t.close} {onclose}>
  <div class="row">
    <Segmented
      label={t.showAs}
      options={[
        { value: 'text', label: t.text },
        { value: 'wire', label: t.wire },
      ]}
      value={view}
      onchange={(value) => (view = value)}
    />
    <span class="muted">{t.about(tokens)}</span>
  </div>
  {#if view === 'text'}
    <Parts {locale} parts={partsOf(message) ?? []} />
  {:else}
    {#await wireOf(message) then wire}<LongText {locale} text={JSON.stringify(wire, null, 2)} />{/await}
    <p class="muted">{t.wireForm}</p>
  {/if}
</Dialog>
