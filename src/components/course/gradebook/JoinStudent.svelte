<!-- For a student who gave one name last week and another this week. Nothing in the files ties the two. -->
<script lang="ts">
  import type { Student } from '#marking/class/roll.ts';
  import type { Names } from './names.ts';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    others: readonly Student[];
    names: Names;
    onjoin: (other: Student) => void;
  }

  const { others, names, onjoin }: Props = $props();

  const t = gradebookWords().reports;
  let chosen = $state(0);
  const other = $derived(others.find(({ number }) => number === chosen));

  function join() {
    if (other) onjoin(other);
    chosen = 0;
  }
</script>

<p class="row smaller">
  <select class="field" aria-label={t.otherName} bind:value={chosen}>
    <option value={0}>{t.otherName}</option>
    {#each others as each (each.id)}<option value={each.number}>{names.of(each)}</option>{/each}
  </select>
  <button type="button" class="button small" disabled={!other} onclick={join}>{t.join}</button>
</p>

<style>
  select {
    max-width: 100%;
  }
</style>
