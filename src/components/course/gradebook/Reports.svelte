<script lang="ts">
  import type { Report } from '#marking/class/reports.ts';
  import type { Student } from '#marking/class/roll.ts';
  import Paged from '../../ui/Paged.svelte';
  import type { Names } from './names.ts';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    reports: readonly Report[];
    names: Names;
    onjoin: (students: readonly Student[]) => void;
    onpart: (student: Student) => void;
  }

  const { reports, names, onjoin, onpart }: Props = $props();

  const { reports: t, more } = gradebookWords();
  const nameOnly = ['repeated', 'changed'];

  /** Where a name does not say who is meant, the file does. */
  function whoIn(report: Report): string[] {
    if (report.code === 'files') return names.paths(report.files).sort();
    return report.students.map((student) => {
      const paths = nameOnly.includes(report.code) ? [] : names.paths(student.files);
      return paths.length ? t.withFiles(names.of(student), paths) : names.of(student);
    });
  }

  function sentence(report: Report): string {
    if (report.code === 'files') return t.files(report.files.length, t.reasons[report.reason]);
    return report.code === 'changed' ? t.changed(names.paper(report.column).whole) : t[report.code];
  }
</script>

{#snippet item(report: Report)}
  <li data-report={report.code === 'files' ? report.reason : report.code}>
    {sentence(report)}
    <Paged items={whoIn(report)} size={12} {more}>
      {#snippet page(shown)}
        {#each shown as who, index (index)}<bdi>{who}</bdi><wbr />{/each}
      {/snippet}
    </Paged>
    {#if report.code === 'same-name' || report.code === 'same-origin'}
      <button type="button" class="button small" onclick={() => onjoin(report.students)}>{t.join}</button>
    {:else if report.code === 'joined'}
      <button type="button" class="button small" onclick={() => report.students.forEach(onpart)}>{t.part}</button>
    {/if}
  </li>
{/snippet}

<details class="smaller" open data-testid="reports">
  <summary>
    <b>{t.title(reports.length)}</b>
    {#if !names.areShown}<span class="muted">{t.hidden}</span>{/if}
  </summary>
  <Paged items={reports} size={25} {more}>
    {#snippet page(shown)}
      <ul>
        {#each shown as report, index (index)}{@render item(report)}{/each}
      </ul>
    {/snippet}
  </Paged>
</details>

<style>
  details {
    padding: 0.5em 1em;
    border-radius: var(--radius);
    background: var(--mark-wash);
    overflow-wrap: anywhere;
  }
  ul {
    padding-inline-start: 1.1em;
  }
  li {
    margin-top: 0.25em;
  }
  bdi {
    margin-inline-end: 0.3em;
    padding: 0 0.4em;
    border-radius: 0.25em;
    background: var(--surface);
    box-decoration-break: clone;
  }
  li .button {
    min-height: 1.6em;
  }
</style>
