<!-- One lesson or worksheet at a time: how the class answered it, and what they wrote. -->
<script lang="ts">
  import type { Column } from '#marking/class/columns.ts';
  import { isStage } from '#marking/class/spread.ts';
  import { isRight } from '#outline/answers.ts';
  import Paged from '../../ui/Paged.svelte';
  import ClassCode from './ClassCode.svelte';
  import type { Names } from './names.ts';
  import QuestionSpread from './QuestionSpread.svelte';
  import Tally from './Tally.svelte';
  import Typed from './Typed.svelte';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    columns: readonly Column[];
    names: Names;
    /** The key of the paper on show. */
    lesson: string | undefined;
  }

  let { columns, names, lesson = $bindable() }: Props = $props();

  const t = gradebookWords();
  const marked = $derived(columns.filter(({ taught }) => taught));
  const column = $derived(marked.find(({ key }) => key === lesson) ?? marked[0]);
  const cells = $derived([...(column?.cells.values() ?? [])]);
  const works = $derived(cells.map(({ work }) => work));
  const changed = $derived(cells.filter(({ hasChanged }) => hasChanged).length);
</script>

{#if column?.taught}
  {const taught = $derived(column.taught)}
  {const { questions, exercises, widgets } = $derived(taught.paper)}
  {const stages = $derived(questions.filter(isStage))}
  <div class="row">
    <select class="field" aria-label={t.spread.choose} bind:value={() => column.key, (key) => (lesson = key)}>
      {#each marked as each (each.key)}<option value={each.key}>{names.paper(each).whole}</option>{/each}
    </select>
    <h2 class="muted smaller">
      {t.spread.title(works.length)}
      {#if changed}{t.spread.changed(changed)}{/if}
    </h2>
  </div>
  <div class="cards">
    {#each questions.filter((each) => !isStage(each)) as question (question)}
      <QuestionSpread {question} {taught} {works} />
    {/each}
    {#if stages.length}
      <section class="card padded" data-testid="stages">
        <h3>{t.achieved.stages} <small class="muted">{t.achieved.ownReport}</small></h3>
        <Tally
          rows={stages.map((stage) => ({
            label: stage.question,
            count: works.filter(({ answers }) => isRight(stage, answers[stage.id])).length,
          }))}
          outOf={works.length}
        />
      </section>
    {/if}
    {#if widgets.length}
      <section class="card padded" data-testid="widgets">
        <h3>{t.achieved.title} <small class="muted">{t.achieved.ownReport}</small></h3>
        <Tally
          rows={widgets.map(({ id, name }) => ({
            label: name,
            count: works.filter(({ finished }) => finished.includes(id)).length,
          }))}
          outOf={works.length}
        />
      </section>
    {/if}
  </div>
  {#each exercises as exercise (exercise)}
    {const written = $derived(cells.filter(({ work }) => work.answers[exercise.id]))}
    <section class="flow written" data-testid="written">
      <h3>{exercise.question} <small class="muted">{t.spread.written(written.length)}</small></h3>
      <Paged items={written} size={8} more={t.more}>
        {#snippet page(shown)}
          <ul class="plain">
            {#each shown as { student, work } (student.id)}
              <li class="card padded">
                <Typed text={work.answers[exercise.id] ?? ''} {names} />
                <bdi class="muted smaller">{names.of(student)}</bdi>
              </li>
            {/each}
          </ul>
        {/snippet}
      </Paged>
    </section>
  {/each}
  {#if stages.length}<ClassCode students={cells.map(({ student }) => student)} {names} />{/if}
{:else}
  <p class="muted">{t.spread.nothing}</p>
{/if}

<style>
  select {
    font-weight: 600;
  }
  h2 {
    font-family: inherit;
    font-weight: 400;
  }
  h2:lang(zh) {
    word-break: normal;
  }
  h3 {
    font-size: 1em;
    line-height: 1.35;
  }
  small {
    font-weight: 400;
  }
  .cards,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 25em), 1fr));
    gap: 0.7em;
  }
  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  .written {
    margin-top: 1.5em;
  }
</style>
