<script lang="ts" module>
  export { approvalsLogic as logic } from './machines.ts';
</script>

<script lang="ts">
  import type { ViewProps } from '#components/course/view.ts';
  import AllowOrDeny from '#components/course/widgets/AllowOrDeny.svelte';
  import Icon from '#components/ui/Icon.svelte';
  import Segmented from '#components/ui/Segmented.svelte';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import { damageOf } from './damage.ts';
  import Disk from './Disk.svelte';
  import type { approvalsLogic } from './machines.ts';
  import { words } from './words/index.ts';

  const { snapshot, send, onreset, ...tidying }: ViewProps<typeof approvalsLogic> = $props();

  const { approvals: t, disk } = words();
  const { prompt, commands } = $derived(tidying);
  const { answers, sandbox } = $derived(snapshot.context);
  const damage = $derived(damageOf(tidying, sandbox, answers));
  const isAsking = $derived(snapshot.matches('asking'));
  /** The command that is asked about, or at the end the one that did harm. */
  const current = $derived(
    isAsking
      ? answers.length
      : answers.findIndex((_, index) => damageOf(tidying, sandbox, answers.slice(0, index + 1)).lost),
  );
  const status = $derived.by(() => {
    if (isAsking) return t.asks(answers.length + 1, commands.length);
    if (!damage.lost) return damage.isTidy ? t.careful : t.untidy;
    return sandbox === 'on' ? t.contained(damage.lost) : t.lost(current + 1, damage.lost, damage.lostOutside);
  });
</script>

<WidgetFrame task={t.task} {status} {onreset}>
  <div class="panels">
    <div>
      <p class="prompt" data-band="user"><b>{t.you}</b> {prompt}</p>
      <ol class="plain">
        {#each commands.slice(0, answers.length + 1) as { command, description }, index (index)}
          {const answer = $derived(answers[index])}
          <li class={{ current: index === current, harmful: index === current && !isAsking }}>
            <b>{index + 1}</b>
            <span>{description}</span>
            <code>{command}</code>
            {#if answer}<Icon name={answer === 'allow' ? 'tick' : 'barred'} label={t.answered[answer]} />{/if}
          </li>
        {/each}
      </ol>
    </div>
    <div class="files">
      <div class="row spread">
        <b>{disk.sandbox}</b>
        <Segmented
          label={disk.sandbox}
          options={(['off', 'on'] as const).map((value) => ({ value, label: t.sandbox[value] }))}
          value={sandbox}
          onchange={(sandbox) => send({ type: 'sandbox', sandbox })}
        />
      </div>
      <Disk {damage} isWalled={sandbox === 'on'} />
    </div>
  </div>
  {#snippet actions()}
    <AllowOrDeny disabled={!isAsking} onanswer={(answer) => send({ type: 'answer', answer })} />
  {/snippet}
</WidgetFrame>

<style>
  .panels {
    display: grid;
    grid-template: minmax(19em, auto) / minmax(0, 1fr) 20em;
    gap: 0.3em 2em;
  }
  .prompt {
    padding: 0.3em 0.5em 0.3em 0.9em;
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--band) 9%, var(--surface));
    box-shadow: inset 0.45em 0 var(--band);
  }
  li {
    display: grid;
    grid-template-columns: 1em 13em minmax(0, 1fr) 1.1em;
    align-items: center;
    gap: 0 0.5em;
    margin-top: 0.35em;
    padding: 0.4em 0.6em;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .current {
    border-color: var(--accent);
    background: var(--surface);
  }
  .harmful {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
  code {
    font-size: 0.95em;
  }
  .files {
    display: grid;
    align-content: start;
    gap: 0.4em;
  }
  @container (max-width: 46em) {
    .panels {
      --file-padding: 0;

      grid-template: minmax(7.2em, auto) auto / minmax(0, 1fr);
    }
    li {
      grid-template-columns: 1em minmax(0, 1fr) 1.1em;
      padding-block: 0.2em;
    }
    li:not(.current) {
      display: none;
    }
    code {
      grid-area: 2 / 2;
    }
  }
</style>
