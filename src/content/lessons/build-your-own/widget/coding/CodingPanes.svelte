<!-- Where a student works: the brief, their code, and the result of running it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { createActor } from 'xstate';
  import { follow } from '#components/ui/actor.svelte.ts';
  import Confirm from '#components/ui/Confirm.svelte';
  import Icon from '#components/ui/Icon.svelte';
  import { oneDecisionPerTap } from '#components/ui/one-decision.ts';
  import { getCodeKeeper } from '#components/ui/code-keeper.ts';
  import Segmented from '#components/ui/Segmented.svelte';
  import { uiWords } from '#components/ui/words/index.ts';
  import { fileSize } from '#i18n/format.ts';
  import { at, sum } from '#session/lookup.ts';
  import { codeAt } from '../code/solutions.ts';
  import type { Workshop } from '../data.ts';
  import type { Trace } from '../judge/trace.ts';
  import { javascriptRuntime, pythonRuntime } from '../runners/client.ts';
  import { hasUnsavedCode, saveCode, savedCode } from '../saved.ts';
  import { STAGES, type Language, type Stage } from '../stages.ts';
  import Brief from './briefs/Brief.svelte';
  import { briefWords } from './briefs/words/index.ts';
  import './coding-panes.css';
  import Editor from './Editor.svelte';
  import { faultSentence } from './faults/sentence.ts';
  import { faultWords } from './faults/words/index.ts';
  import { runMachine } from './machine.ts';
  import Solution from './Solution.svelte';
  import TakeHome from './TakeHome.svelte';
  import Trials from './Trials.svelte';
  import Verdict from './Verdict.svelte';
  import { codingWords } from './words/index.ts';

  interface Props {
    data: Workshop;
    stage: Stage;
    language: Language;
    onstage: (stage: Stage) => void;
    onpass: (stage: Stage) => void;
    ontrace: (trace: Trace | undefined) => void;
    onwatch: () => void;
  }

  const { data, stage, language, onstage, onpass, ontrace, onwatch }: Props = $props();

  type Pane = keyof typeof t.panes;

  const [t, briefs, faults] = [codingWords(), briefWords(), faultWords()];
  const { setting, solutions, shapes, python } = untrack(() => data);
  const pythonBytes = sum(python.files, ({ bytes }) => bytes);
  const runtimes = { javascript: javascriptRuntime, python: pythonRuntime(python) };
  const actor = createActor(runMachine(runtimes, (job) => (onpass(job.stage), (side = 'result'))));
  const running = follow(actor);

  /** In a package it takes the place of the browser's storage. */
  const keeper = getCodeKeeper();
  const keptCode = () => (keeper ? keeper.read() : savedCode(language));

  const index = $derived(STAGES.indexOf(stage));
  const starter = $derived(codeAt(solutions[language], 0));
  let code = $derived(keptCode() ?? starter);
  let isRefused = $state(hasUnsavedCode());
  const unsaved = $derived(keeper ? code !== starter && keeper.problem() : isRefused && 'storage');
  /** The one that a phone shows. Each stage opens on its brief. */
  let pane: Pane = $derived(at(STAGES, index) && 'brief');
  /** The one that a wider screen shows beside the code. The brief stays until the stage is passed. */
  let side: Pane = $derived(at(STAGES, index) && 'brief');
  const choices = (...panes: Pane[]) => panes.map((value) => ({ value, label: t.panes[value] }));
  let dialog = $state<'solution' | 'reset'>();
  let editor = $state<Editor>();
  let root: HTMLElement;

  const { job, report, bytes, loaded } = $derived(running.current.context);
  const isBusy = $derived(running.current.hasTag('busy'));
  const needsPython = $derived(language === 'python' && !loaded.includes(language));
  const next = $derived(report && !report.fault ? STAGES[index + 1] : undefined);
  const sentence = $derived(
    job && report?.fault ? faultSentence(faults, job.language, report.fault, job.code) : briefs.stages[stage].done,
  );
  const problem = $derived(
    report?.fault?.line && job?.code === code
      ? { line: report.fault.line, message: sentence.replaceAll('`', '') }
      : undefined,
  );

  // A result belongs to the stage and the language that it was run in.
  $effect.pre(() => {
    if (!job || (job.stage === stage && job.language === language)) return;
    actor.send({ type: 'stop' });
    pane = side = 'brief';
  });

  function edit(text: string) {
    if (text === code) return;
    code = text;
    if (keeper) keeper.write(text);
    else saveCode(language, text);
    isRefused = hasUnsavedCode();
  }

  /** Every keystroke is saved, so taking what another tab wrote loses nothing. */
  const catchUp = () => void (code = keptCode() ?? code);

  function run() {
    onstage(stage);
    actor.send({ type: 'run', job: { language, code, stage, setting, seed: Math.floor(Math.random() * 2 ** 32) } });
    pane = 'result';
    root.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  async function showLine(line: number) {
    pane = 'code';
    await tick();
    editor?.goTo(line);
  }
</script>

<svelte:window
  onstorage={catchUp}
  onpageshow={catchUp}
  onfocus={catchUp}
  onbeforeunload={(event) => unsaved && unsaved !== 'notRecorded' && event.preventDefault()}
/>

<div class="workshop-panes" data-pane={pane} data-side={side} bind:this={root} {@attach oneDecisionPerTap}>
  <div class="sides">
    <Segmented label={t.show} options={choices('brief', 'result')} value={side} onchange={(value) => (side = value)} />
  </div>
  <div class="panes">
    <Segmented
      label={t.show}
      options={choices('brief', 'code', 'result')}
      value={pane}
      onchange={(value) => (pane = value)}
    />
  </div>
  {#key stage}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <div class="brief scrolls" role="group" aria-label={t.panes.brief} tabindex="0">
      <Brief {stage} {language} shapes={at(shapes[language], index)} onsolution={() => (dialog = 'solution')}>
        {#if stage === 'repair'}<TakeHome {language} {code} {setting} />{/if}
      </Brief>
    </div>
  {/key}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="result scrolls" role="group" aria-label={t.panes.result} tabindex="0">
    {#if report}<Trials {report} {ontrace} {onwatch} />{:else if !job}<p class="muted">
        {t.beforeRun}{keeper ? (keeper.problem() ? '' : t.savedTo.platform) : t.savedTo.device}
      </p>{/if}
  </div>
  <div class="editing">
    {#key language}<Editor {language} {code} {problem} onchange={edit} onrun={run} bind:this={editor} />{/key}
  </div>
  <div class="outcome" aria-live="polite">
    {#if report}
      <Verdict
        {stage}
        {report}
        {sentence}
        online={showLine}
        onresult={side === 'result' ? undefined : () => (side = 'result')}
      />
    {:else if running.current.matches('loading') && (needsPython || bytes)}
      <label>
        {bytes < pythonBytes ? t.loadingPython(fileSize(pythonBytes)) : t.startingPython}
        <progress max={pythonBytes} value={bytes}></progress>
      </label>
    {:else if running.current.matches('loadFailed')}
      <p class="row" role="alert">
        {t.loadFailed[language]}
        <button type="button" class="button small" onclick={run}>{uiWords().retry}</button>
      </p>
    {:else if isBusy}
      <p class="muted">{t.running}</p>
    {/if}
  </div>
  <div class="actions">
    <button
      type="button"
      class={['button', { primary: !isBusy && (!report || report.fault) }]}
      data-decision
      onclick={() => (isBusy ? actor.send({ type: 'stop' }) : run())}
    >
      {#if isBusy}{t.stop}{:else}<Icon name="play" />{needsPython ? t.loadAndRun(fileSize(pythonBytes)) : t.run}{/if}
    </button>
    {#if next}
      {const to = $derived(next)}
      <button type="button" class="button primary" data-decision onclick={() => onstage(to)}>
        {t.nextStage}<Icon name="next" />
      </button>
    {/if}
    {#if stage === 'repair' && report && !report.fault}
      <button type="button" class="button primary" data-decision onclick={() => (pane = side = 'brief')}>
        {t.home.title}<Icon name="next" />
      </button>
    {/if}
    <span class="muted clip keys">{t.editorKeys}</span>
    <button type="button" class="button small quiet" disabled={code === starter} onclick={() => (dialog = 'reset')}>
      <Icon name="restart" label={uiWords().startAgain} />
    </button>
    {#if unsaved}<p role="alert">{t.unsaved[unsaved]}</p>{/if}
  </div>
</div>
{#if dialog === 'solution'}
  <Solution
    lines={solutions[language]}
    stage={index + 1}
    onuse={(text) => (edit(text), (pane = 'code'))}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'reset'}
  <Confirm {...t.reset} onconfirm={() => edit(starter)} onclose={() => (dialog = undefined)} />
{/if}
