<script lang="ts" module>
  export { describeLogic as logic } from '../machines.ts';
</script>

<script lang="ts">
  import type { ViewProps } from '#components/course/view.ts';
  import Icon from '#components/ui/Icon.svelte';
  import Segmented from '#components/ui/Segmented.svelte';
  import WidgetFrame from '#components/ui/WidgetFrame.svelte';
  import { EXAMPLES, LONGEST_DESCRIPTION, type describeLogic } from '../machines.ts';
  import { words } from '../words/index.ts';
  import { choicesWith, JOBS } from './choose.ts';

  const { descriptions, jobs, snapshot, send, onreset }: ViewProps<typeof describeLogic> = $props();

  const t = words().describe;
  const { wording, own } = $derived(snapshot.context.values);
  const text = $derived({ vague: t.vague, greedy: t.greedy, clear: descriptions.rooms, own }[wording]);
  const choices = $derived(choicesWith(text, { descriptions, jobs }));
  const wrong = $derived(choices.filter(({ tool, wanted }) => tool !== wanted));
  const verdict = $derived(wrong.some(({ tool }) => tool === 'rooms') ? t.steals : wrong.length ? t.misses : t.works);
</script>

<WidgetFrame
  task={t.task}
  status="{t.score(JOBS.length - wrong.length, JOBS.length)} {verdict}"
  note={t.note}
  {onreset}
>
  <div class="halves">
    <div class="tools">
      <label data-band="head">
        <b>{t.tools.rooms}</b>
        <span class="muted">{t.field}</span>
        <textarea
          rows="2"
          maxlength={LONGEST_DESCRIPTION}
          autocomplete="off"
          bind:value={() => text, (own) => send({ type: 'set', values: { wording: 'own', own } })}></textarea>
      </label>
      <Segmented
        label={t.examples}
        options={EXAMPLES.map((value) => ({ value, label: t.wordings[value] }))}
        value={wording}
        onchange={(wording) => send({ type: 'set', values: { wording } })}
      />
      {#each ['calendar', 'mail'] as const as tool (tool)}
        <p data-band="head"><b>{t.tools[tool]}</b>&ensp;{descriptions[tool]}</p>
      {/each}
    </div>
    <ul class="plain">
      {#each choices as { job, wanted, tool, pieces } (job)}
        <li>
          <span data-band="user">
            {#each pieces as { text, isShared }, index (index)}{#if isShared}<mark>
                  {text}
                </mark>{:else}{text}{/if}{/each}
          </span>
          <b class={{ isRight: tool === wanted }}>
            <Icon name={tool === wanted ? 'tick' : 'close'} />
            {tool ? t.tools[tool] : t.none}
            <span class="visually-hidden">{tool === wanted ? t.right : t.wrong}</span>
          </b>
        </li>
      {/each}
    </ul>
  </div>
</WidgetFrame>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6em 1.5em;
    font-size: 1.1em;
  }
  .tools,
  ul {
    display: grid;
    gap: 0.35em;
  }
  [data-band] {
    padding: 0.3em 0.5em 0.3em 0.9em;
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--band) 9%, var(--surface));
    box-shadow: inset 0.45em 0 var(--band);
  }
  textarea {
    display: block;
    width: 100%;
    margin-block: 0.2em;
    font: inherit;
    resize: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8em;
    align-items: center;
    gap: 0.6em;
  }
  li b {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--bad);
  }
  li .isRight {
    color: var(--good);
  }
  mark {
    background: var(--mark-wash);
    color: inherit;
    font-weight: 700;
  }
  @container (max-width: 46em) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
      font-size: 1em;
    }
    /* A phone zooms in on a field with smaller text. */
    textarea {
      font-size: max(1em, 16px);
    }
  }
</style>
