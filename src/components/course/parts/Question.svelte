<script lang="ts">
  import type { QuestionPart } from '#outline/types.ts';
  import { courseWords } from '../words/index.ts';
  import QuestionLegend from './QuestionLegend.svelte';
  import Text from './Text.svelte';

  interface Props {
    part: QuestionPart;
    /** The id of the chosen option. */
    answer: string;
    /** Marks the right option, whichever was chosen. */
    showsAnswer: boolean;
    onanswer: (option: string) => void;
  }

  const { part, answer, showsAnswer, onanswer }: Props = $props();

  const t = courseWords().lesson;
  let isFirst = true;
  /**
   * Whether the coming click is not meant as a choice. An arrow key would choose each option that it passes, so until
   * there is an answer it only moves, and Space chooses. And a choice folds the last one's feedback away, which can
   * put another option under the second half of a double tap.
   */
  let isPassing = false;
  let chosenAtMs = -Infinity;
  const DOUBLE_TAP_MS = 350;

  /** Keeps a choice that was made before the page's script arrived. `bind:group` would add 600 bytes to every lesson. */
  function showAnswer(form: HTMLFormElement) {
    const radios = [...form.querySelectorAll('input')];
    const chosen = (isFirst && radios.find(({ checked }) => checked)?.value) || answer;
    isFirst = false;
    if (chosen !== answer) onanswer(chosen);
    for (const radio of radios) radio.checked = radio.value === chosen;
  }
</script>

<!-- A form of its own makes the radio buttons a group. It works with no script. -->
<form class={['question', part.kind]} id={part.id} data-question={part.kind} autocomplete="off" {@attach showAnswer}>
  <fieldset>
    <QuestionLegend {part} />
    {#each part.options as { id, label, isCorrect, feedback } (id)}
      <div class={['option', { shown: showsAnswer && isCorrect }]} data-correct={isCorrect ? '' : undefined}>
        <label
          onpointerdown={({ pointerType, timeStamp }) =>
            (isPassing = pointerType === 'touch' && timeStamp - chosenAtMs < DOUBLE_TAP_MS)}
        >
          <input
            type="radio"
            name="answer"
            value={id}
            onchange={({ timeStamp }) => ((chosenAtMs = timeStamp), onanswer(id))}
            onkeydown={({ key }) => (isPassing = !answer && key.startsWith('Arrow'))}
            onkeyup={() => (isPassing = false)}
            onclick={(event) => isPassing && event.preventDefault()}
          /> <span>{label}</span>
        </label>
        <div aria-live="polite">
          {#if feedback.length || showsAnswer || part.kind === 'check'}
            <div class="feedback"><b>{isCorrect ? t.right : t.wrong}</b> <Text text={feedback} /></div>
          {/if}
        </div>
      </div>
    {/each}
    {#if part.kind === 'predict' && !showsAnswer}<p class="muted">{t.predictNote}</p>{/if}
  </fieldset>
</form>

<style>
  p {
    margin-top: 0.5em;
    font-size: 0.85em;
  }
  .predict {
    padding: 0.8em 1em;
    border-radius: var(--radius);
    background: var(--mark-wash);
  }
  .option {
    margin-top: 0.45em;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.5em 0.8em;
    cursor: pointer;
    line-height: 1.4;
  }
  input {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    margin: 0;
    translate: 0 0.1em;
  }
  .feedback {
    display: none;
    padding: 0 0.8em 0.55em 2.3em;
  }
  .feedback :global(p) {
    display: inline;
  }
  .option:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .option:is(.shown, :has(:checked)) .feedback {
    display: block;
  }
  .option:has(:checked):has(.feedback) {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
  .option[data-correct]:is(.shown, :has(:checked)):has(.feedback) {
    border-color: var(--good);
    background: var(--good-wash);
  }
</style>
