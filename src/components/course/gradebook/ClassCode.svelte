<!-- The workshop's code, one student's at a time. It is only ever text here, and is never run. -->
<script lang="ts">
  import type { Student } from '#marking/class/roll.ts';
  import type { Names } from './names.ts';
  import Typed from './Typed.svelte';
  import { gradebookWords } from './words/index.ts';

  const { students, names }: { students: readonly Student[]; names: Names } = $props();

  const t = gradebookWords().achieved;
  const authors = $derived(students.filter(({ code }) => Object.keys(code).length));
  let chosen = $state(0);
  const author = $derived(authors.find(({ number }) => number === chosen) ?? authors[0]);
</script>

{#if author}
  <section class="flow" data-testid="code">
    <label class="row">
      <b>{t.code}</b>
      <select class="field" bind:value={() => author.number, (number) => (chosen = number)}>
        {#each authors as each (each.id)}<option value={each.number}>{names.of(each)}</option>{/each}
      </select>
    </label>
    {#each Object.entries(author.code) as [language, code] (language)}
      <p class="muted smaller">{t.codeIn(names.text(language))}</p>
      <Typed text={code} isCode {names} />
    {/each}
  </section>
{/if}
