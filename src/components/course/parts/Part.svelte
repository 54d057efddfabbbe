<script lang="ts">
  import type { Places } from '#machines/lesson.ts';
  import { answerFormat, outcomeFormat, pageFormat } from '#outline/place.ts';
  import { pagesOf } from '#outline/slides.ts';
  import { isQuestion, type Part, type QuestionPart } from '#outline/types.ts';
  import { EXERCISE, NUMBER_QUESTION, type Answers, type Views } from '../view.ts';
  import { courseWords } from '../words/index.ts';
  import Outcome from './Outcome.svelte';
  import Question from './Question.svelte';
  import Text from './Text.svelte';
  import Widget from './Widget.svelte';

  interface Props {
    part: Part;
    /** The whole outline, since some parts refer to others. */
    parts: readonly Part[];
    views: Views;
    places: Places;
    isInClass?: boolean;
    onchange: (id: string, place: string) => void;
  }

  const { part, parts, views, places, isInClass = false, onchange }: Props = $props();

  const questions = $derived(parts.filter(isQuestion));
  const answers: Answers = {
    of: (id) => answerFormat.read(places[id] ?? '').answer,
    give: (id, answer) => onchange(id, answerFormat.write({ answer })),
  };
  const answerTo = ({ id }: QuestionPart) => answers.of(id);

  function follow(event: MouseEvent, widget: string, place: string) {
    event.preventDefault();
    onchange(widget, place);
    document.getElementById(widget)?.focus({ preventScroll: true });
    document.getElementById(widget)?.scrollIntoView();
  }
</script>

{#snippet question(id: string | undefined, showsAnswer = false)}
  {const asked = $derived(questions.find((each) => each.id === id))}
  {#if asked}
    {const Form = $derived((asked.number && views[NUMBER_QUESTION]?.default) || Question)}
    <Form
      part={asked}
      answer={answerTo(asked)}
      {showsAnswer}
      onanswer={(answer: string) => answers.give(asked.id, answer)}
    />
  {/if}
{/snippet}

{#if isQuestion(part)}
  {@render question(part.id)}
{:else if part.kind === 'widget'}
  {const id = $derived(part.follows ?? part.id)}
  <div class="wide" id={part.id} tabindex="-1">
    <Widget
      view={views[part.view]}
      data={(parts.find((each) => each.id === id) as typeof part).data}
      place={places[id] ?? ''}
      {isInClass}
      opening={part.opening}
      {question}
      {answers}
      onchange={(place) => onchange(id, place)}
    />
  </div>
{:else if part.kind === 'outcome'}
  {const prediction = $derived(questions.find(({ id }) => id === part.prediction))}
  <Outcome
    id={part.id}
    question={isInClass ? prediction?.question : undefined}
    guess={prediction?.options.find(({ id }) => id === answerTo(prediction))}
    isOpen={outcomeFormat.read(places[part.id] ?? '').outcome === 'shown'}
    ontoggle={(isOpen) => onchange(part.id, outcomeFormat.write({ outcome: isOpen ? 'shown' : 'hidden' }))}
  >
    <Text text={part.body} {views} />
  </Outcome>
{:else if part.kind === 'cue'}
  <p id={part.id}>
    <a
      class="button"
      href="?{part.place}#{part.widget}"
      data-cue
      onclick={(event) => follow(event, part.widget, part.place)}
    >
      <Text text={part.label} />
    </a>
  </p>
{:else if part.kind === 'exercise'}
  {const Exercise = $derived(views[EXERCISE]?.default)}
  <Exercise {part} {questions} {answers} />
{:else}
  {const { id, kind, heading, body } = $derived(part)}
  <div class={['text', kind !== 'prose' && kind, { card: kind === 'summary' }]} {id}>
    {#if heading}<h2 id={heading.anchor === id ? undefined : heading.anchor}>
        <Text text={heading.text} />
      </h2>{:else if kind === 'summary'}<h2>{courseWords().lesson.summary}</h2>{/if}
    <Text text={(isInClass && pagesOf(body)[pageFormat.read(places[id] ?? '').page - 1]) || body} {views} />
  </div>
{/if}

<style>
  .wide {
    outline: none;
  }
</style>
