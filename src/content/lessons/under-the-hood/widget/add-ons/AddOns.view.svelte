<script lang="ts">
  import { viewWords } from '../../../../../components/views/words/index.ts';
  import { words } from '../words/index.ts';
  import { at } from '../../../../../session/lookup.ts';
  import { choiceInUrl, oneOf } from '../../../../../components/ui/choice.svelte.ts';
  import type { Direction } from '../../../../../components/ui/clicker.ts';
  import Dialog from '../../../../../components/ui/Dialog.svelte';
  import Segmented from '../../../../../components/ui/Segmented.svelte';
  import WidgetFrame from '../../../../../components/ui/widget/WidgetFrame.svelte';
  import Status from '../../../../../components/ui/widget/Status.svelte';
  import SentRequest from './SentRequest.svelte';
  import type { SentBlock, SetUp } from './set-ups.ts';

  const { setUps }: { setUps: readonly SetUp[] } = $props();

  const SKILL = ['off', 'on'] as const;
  const MCP = ['off', 'on', 'denied'] as const;
  /** The order in which a clicker shows them. */
  const TOUR = [
    ['off', 'off'],
    ['on', 'off'],
    ['off', 'on'],
    ['off', 'denied'],
    ['on', 'denied'],
    ['on', 'on'],
  ] as const;

  const t = words().addOns;
  const skill = choiceInUrl<SetUp['skill']>('skill', 'off', oneOf(SKILL));
  const mcp = choiceInUrl<SetUp['mcp']>('mcp', 'off', oneOf(MCP));
  const plain = $derived(at(setUps, 0));
  const setUp = $derived(setUps.find((each) => each.skill === skill.current && each.mcp === mcp.current) ?? plain);
  const gains = $derived(setUp.requests.map(({ tokens }, index) => tokens - at(plain.requests, index).tokens));
  const largest = $derived(
    Math.max(...setUps.flatMap(({ requests }) => requests.flatMap(({ blocks }) => blocks.map(({ tokens }) => tokens)))),
  );
  const sentence = $derived.by(() => {
    if (setUp.mcp === 'denied') return t.denied(at(gains, 0));
    if (setUp.mcp === 'on') return setUp.skill === 'on' ? t.both(setUp.requests.length) : t.withMcp(at(gains, 0));
    return setUp.skill === 'on' ? t.withSkill(at(gains, 0)) : t.plain;
  });
  let opened = $state.raw<SentBlock>();

  function step(direction: Direction): boolean {
    const place = TOUR.findIndex((stop) => stop[0] === skill.current && stop[1] === mcp.current);
    const stop = TOUR[place + (direction === 'forward' ? 1 : -1)];
    if (stop) [skill.current, mcp.current] = stop;
    return stop !== undefined;
  }
</script>

<WidgetFrame task={t.name} status="" onreset={() => ([skill.current, mcp.current] = TOUR[0])}>
  <div class="row switches">
    <span class="row">
      <b>{t.skill}</b>
      <Segmented
        label={t.skill}
        options={SKILL.map((value) => ({ value, label: t.states[value] }))}
        value={skill.current}
        onchange={(value) => (skill.current = value)}
      />
    </span>
    <span class="row">
      <b>{t.mcp}</b>
      <Segmented
        label={t.mcp}
        options={MCP.map((value) => ({ value, label: t.states[value] }))}
        value={mcp.current}
        onchange={(value) => (mcp.current = value)}
      />
    </span>
  </div>
  <Status text={sentence} />
  <div class="requests">
    {#each setUp.requests as request, index (index)}
      <SentRequest
        {request}
        {index}
        {largest}
        gain={at(gains, index)}
        rows={Math.max(...setUps.map(({ requests }) => at(requests, index).blocks.length))}
        onopen={(block) => (opened = block)}
      />
    {/each}
    <p class="answer" data-testid="answer"><b>{t.answer}</b> {setUp.answer}</p>
  </div>
  <div class="loop">
    <b>{t.loop}</b>
    <ol class="plain row" aria-label={t.loop}>
      {#each setUp.events as { type, times }, index (index)}
        <li class={{ again: times > 1 }}>{type}{type.startsWith('tool/') ? ` ×${times}` : ''}</li>
      {/each}
    </ol>
  </div>
  {#if opened}
    {const names = viewWords().blocks}
    <Dialog title={names.kinds[opened.kind]} onclose={() => (opened = undefined)}>
      <p class="muted">{names.about(opened.tokens)}</p>
      <pre class="verbatim">{opened.text}</pre>
    </Dialog>
  {/if}
</WidgetFrame>

<style>
  .switches {
    column-gap: 2.5em;
  }
  .requests {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6em 1.5em;
  }
  .answer {
    grid-column: 1 / -1;
    padding: 0.4em 0.7em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--kind-assistant) 13%, var(--surface));
  }
  .answer b {
    margin-inline-end: 0.5em;
  }
  .loop {
    display: grid;
    grid-template-columns: 8em minmax(0, 1fr);
    align-items: center;
    gap: 0.3em 0.8em;
  }
  ol {
    gap: 0.3em;
  }
  li {
    padding: 0.15em 0.45em;
    border: 1px solid var(--rule);
    border-radius: 0.3em;
    font: 0.85em/1.4 var(--mono);
  }
  .again {
    border-color: var(--ink);
    background: var(--mark-wash);
  }
  @container (max-width: 46em) {
    .requests,
    .loop {
      grid-template-columns: minmax(0, 1fr);
    }
    .answer {
      min-height: 4.9em;
    }
  }
</style>
