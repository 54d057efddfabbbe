<script lang="ts">
  import { stageWords } from '../../../../components/stage/words/index.ts';
  import { words } from './words/index.ts';
  import type { Answer } from '../../../../scenario/run.ts';
  import { at } from '../../../../session/lookup.ts';
  import DiffLines from '../../../../components/views/DiffLines.svelte';
  import Region from '../../../../components/views/Region.svelte';
  import { choiceInUrl } from '../../../../components/ui/choice.svelte.ts';
  import TestList from '../../../../components/views/TestList.svelte';
  import type { Approvals } from './cases.ts';
  import Frame from './Frame.svelte';
  import Hurdles from './Hurdles.svelte';
  import { viewWords } from '../../../../components/views/words/index.ts';

  const { task, paths, states }: Approvals = $props();

  const t = words().approve;
  const pathAfter = (given: readonly string[]) =>
    paths.find(({ answers }) => given.every((answer, index) => answers[index] === answer));
  const given = choiceInUrl<readonly Answer[]>(
    'gate',
    [],
    (text) => pathAfter(text.split('.'))?.answers.slice(0, text.split('.').length),
    (answers) => answers.join('.'),
  );

  const path = $derived(pathAfter(given.current) ?? at(paths, 0));
  const questions = $derived(path.attempts.filter(({ wasAsked }) => wasAsked));
  const waiting = $derived(questions[given.current.length]);
  const settled = $derived(waiting ? path.attempts.slice(0, path.attempts.indexOf(waiting)) : path.attempts);
  const last = $derived(questions[given.current.length - 1]);
  const { file, tests } = $derived(at(states, at(path.states, settled.length)));

  const answer = (value: Answer) => (given.current = [...given.current, value]);

  function onbeat(direction: string): boolean {
    if (direction === 'back' ? !last : !waiting) return false;
    if (direction === 'back') given.current = given.current.slice(0, -1);
    else answer('allow');
    return true;
  }
</script>

<Frame
  name={t.name}
  status={last ? t.results[last.stoppedAt ?? 'nothing'] + (waiting ? t.again : '') : t.first}
  isReady={given.isReady}
  choices={(['allow', 'deny'] as const).map((value) => ({
    label: stageWords().stage[value],
    isOpen: waiting !== undefined,
    choose: () => answer(value),
  }))}
  restart={() => (given.current = [])}
  {onbeat}
>
  <div class="panels">
    <div class="calls">
      <Region title={t.calls}>
        <p class="task"><span class="muted">{words().youAsked}</span> {task}</p>
        <Hurdles {settled} {waiting} />
      </Region>
    </div>
    <div class="disk">
      <Region title={stageWords().stage.regions.disk} note={file.path}>
        <DiffLines lines={file.lines} />
        <div class="body">
          <p class="muted">{viewWords().disk.testsNote}</p>
          <TestList {tests} most={0} />
        </div>
      </Region>
    </div>
    <div class="question">
      <Region title={waiting ? t.wants(waiting.name) : t.answers} isActive>
        <p class="body">{waiting?.say ?? path.answer}</p>
        {#if waiting?.change}
          {const [before, after] = $derived(waiting.change)}
          <DiffLines
            lines={[
              { change: 'removed', text: before },
              { change: 'added', text: after },
            ]}
          />
        {/if}
      </Region>
    </div>
  </div>
</Frame>

<style>
  .panels {
    display: grid;
    grid-template: 'calls disk' minmax(12em, auto) 'calls question' minmax(11em, auto) / minmax(0, 4fr) minmax(0, 3fr);
    gap: 0.5em;
  }
  .panels > div {
    display: flex;
  }
  .calls {
    grid-area: calls;
  }
  .task,
  .body {
    padding: 0.3em 0.7em 0.5em;
    line-height: 1.4;
  }
  @container (max-width: 46em) {
    .panels {
      grid-template: 'disk' 'calls' 'question' minmax(10em, auto) / minmax(0, 1fr);
    }
  }
</style>
