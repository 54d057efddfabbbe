<!-- An answer in words. On paper it is the text, or ruled lines if nothing has been typed. -->
<script lang="ts">
  import type { ExercisePart } from '#outline/types.ts';

  interface Props {
    part: ExercisePart;
    answer: string;
    disabled: boolean;
    onanswer: (answer: string) => void;
  }

  const { part, answer, disabled, onanswer }: Props = $props();

  const LONGEST = 2000;
</script>

<textarea
  class="field"
  style:min-height="{part.lines + 1.5}lh"
  maxlength={LONGEST}
  autocomplete="off"
  aria-labelledby="{part.id}-question"
  data-screen-only
  {disabled}
  bind:value={() => answer, onanswer}></textarea>
<div class="paper">
  {#if answer}{answer}{:else}{#each { length: part.lines }, line (line)}<div></div>{/each}{/if}
</div>

<style>
  textarea {
    display: block;
    width: 100%;
    field-sizing: content;
    resize: vertical;
  }
  .paper {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .paper div {
    height: 2em;
    border-bottom: 1px solid var(--rule-strong);
  }
  @media screen {
    .paper {
      display: none;
    }
  }
</style>
