<!-- One number of an exercise. It is marked when the student leaves the field or presses Enter. -->
<script lang="ts">
  import { typedQuantity } from '#analysis/typed-number.ts';
  import { isRight } from '#outline/answers.ts';
  import type { NumberAnswer, QuestionPart } from '#outline/types.ts';
  import { courseWords } from '../words/index.ts';

  interface Props {
    part: QuestionPart;
    answer: string;
    disabled: boolean;
    onanswer: (answer: string) => void;
  }

  const { part, answer, disabled, onanswer }: Props = $props();

  const t = courseWords().lesson;
  const { value, unit } = $derived(part.number as NumberAnswer);
  /** The prop is read again whenever any answer on the sheet changes, which must not undo what is typed here. */
  const saved = $derived(answer);
  let typed = $derived(saved);
  /** The last text that was entered and was no number. */
  let unread = $state<string>();

  const verdict = $derived.by(() => {
    if (typed === unread) return t.number.unread;
    if (!answer || typed !== answer) return '';
    return isRight(part, answer) ? t.right : `${t.wrong} ${Number(answer) > value ? t.number.high : t.number.low}`;
  });

  function enter() {
    const amount = typed.trim() && typedQuantity(typed, unit);
    if (amount === undefined) unread = typed;
    else if ((typed = String(amount)) !== answer) onanswer(typed);
  }
</script>

<svelte:window onpagehide={enter} />

<div class="blank" id={part.id} data-question="check">
  <label>
    <span>{part.question}{unit ? ` (${unit})` : ''}</span>
    <input
      class="field"
      size="10"
      maxlength="40"
      autocomplete="off"
      enterkeyhint="done"
      aria-describedby="{part.id}-verdict"
      {disabled}
      bind:value={typed}
      onchange={enter}
    />
  </label>
  <small id="{part.id}-verdict" class={{ right: verdict === t.right }} aria-live="polite" data-screen-only>
    {verdict}
  </small>
</div>

<style>
  .blank,
  label {
    display: grid;
    align-content: start;
  }
  span {
    font-size: 0.85em;
  }
  input {
    width: 100%;
  }
  /* Its room is kept, so that a verdict never moves what the student is about to press. */
  small {
    min-height: 2.6em;
    color: var(--bad);
    line-height: 1.3;
  }
  .right {
    color: var(--good);
  }
</style>
