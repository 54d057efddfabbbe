<script lang="ts">
  import { courseWords } from '../../../../components/course/words/index.ts';
  import { words } from './words/index.ts';
  import '../../../../components/viewer/common/viewer.css';
  import { GUESSED, guessedNumber, guessFrom, type Guess, type Guessed } from './guess.ts';

  interface Props {
    disabled: boolean;
    typed: Record<Guessed, string>;
    onguess: (guess: Guess) => void;
  }

  let { disabled, typed = $bindable(), onguess }: Props = $props();

  const id = $props.id();
  const t = words();
  let hasTried = $state(false);

  const isWrong = (field: Guessed): boolean =>
    typed[field].trim() ? guessedNumber(typed[field]) === undefined : GUESSED.every((each) => !typed[each].trim());

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    hasTried = true;
    if (!GUESSED.some(isWrong)) onguess(guessFrom(typed));
  }
</script>

<form class="card flow" aria-labelledby="{id}-title" {onsubmit}>
  <p class="title" id="{id}-title">{t.title}</p>
  <p>{t.lead}</p>
  <div class="fields">
    {#each GUESSED as field (field)}
      <label>
        {t.fields[field]}
        <input
          class="field"
          autocomplete="off"
          aria-invalid={hasTried && isWrong(field)}
          aria-describedby={id}
          {disabled}
          bind:value={typed[field]}
        />
      </label>
    {/each}
  </div>
  <p class="fault" role="status" {id}>{hasTried && GUESSED.some(isWrong) ? t.invalid : ''}</p>
  <div class="row">
    <button class="button primary" {disabled}>{t.openViewer}</button>
    <button type="button" class="button quiet" {disabled} onclick={() => onguess({})}>{t.skip}</button>
  </div>
  <p class="muted">{t.viewerInvitation}</p>
</form>

<style>
  form {
    --flow: 0.6em;
    max-width: var(--column);
    margin-inline: auto;
    padding: 1.2em;
  }
  .title {
    font-size: 1.1em;
    font-weight: 600;
    line-height: 1.3;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    align-items: end;
    gap: 0.6em 1.5em;
    padding-top: 0.4em;
    font-weight: 600;
  }
  input {
    display: block;
    width: 100%;
    margin-top: 0.2em;
    font-size: 1.5em;
  }
  .fault {
    min-height: 1lh;
    margin-top: 0.2em;
  }
</style>
