<script lang="ts">
  import { haveNoPaperInCommon, type Report } from '#marking/class/reports.ts';
  import type { Student } from '#marking/class/roll.ts';
  import { at, groupBy } from '#session/lookup.ts';
  import Paged from '../../ui/Paged.svelte';
  import type { Names } from './names.ts';
  import { gradebookWords } from './words/index.ts';

  interface Props {
    reports: readonly Report[];
    names: Names;
    onjoin: (...groups: (readonly Student[])[]) => void;
    onpart: (student: Student) => void;
  }

  const { reports, names, onjoin, onpart }: Props = $props();

  const { reports: t, more } = gradebookWords();
  const nameOnly = ['repeated', 'changed'];
  const lines = $derived([...groupBy(reports, sentence)]);
  const harmless = $derived(
    reports.flatMap((each) => (each.code === 'same-name' && haveNoPaperInCommon(each.students) ? [each.students] : [])),
  );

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

{#snippet who(report: Report)}
  <Paged items={whoIn(report)} size={12} {more}>
    {#snippet page(shown)}
      {#each shown as name, index (index)}<bdi>{name}</bdi>{/each}
    {/snippet}
  </Paged>
  {#if report.code === 'same-name' || report.code === 'same-origin'}
    <button type="button" class="button small" onclick={() => onjoin(report.students)}>{t.join}</button>
  {:else if report.code === 'joined'}
    <button type="button" class="button small" onclick={() => report.students.forEach(onpart)}>{t.part}</button>
  {/if}
{/snippet}

{#snippet line(text: string, same: readonly Report[])}
  {const first = $derived(at(same, 0))}
  <li data-report={first.code === 'files' ? first.reason : first.code}>
    {text}
    <Paged items={same} size={6} {more}>
      {#snippet page(shown)}
        {#each shown as report, index (index)}<span class={{ case: same.length > 1 }}>
            {@render who(report)}
          </span>{/each}
      {/snippet}
    </Paged>
    {#if first.code === 'same-name' && harmless.length > 1}
      <button type="button" class="button small" onclick={() => onjoin(...harmless)}>
        {t.joinAll(harmless.length)}
      </button>
    {/if}
  </li>
{/snippet}

<details class="smaller" open data-testid="reports">
  <summary>
    <b>{t.title(lines.length)}</b>
    {#if !names.areShown}<span class="muted">{t.hidden}</span>{/if}
  </summary>
  <Paged items={lines} size={25} {more}>
    {#snippet page(shown)}
      <ul>
        {#each shown as [text, same] (text)}{@render line(text, same)}{/each}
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
  .case {
    display: inline-block;
    margin: 0.2em 0.8em 0.2em 0;
    padding-inline-start: 0.4em;
    border-inline-start: 2px solid var(--rule-strong);
  }
  bdi {
    display: inline-block;
    margin: 0.1em 0.3em 0.1em 0;
    padding: 0 0.4em;
    border-radius: 0.25em;
    background: var(--surface);
  }
  li .button {
    min-height: 1.6em;
  }
</style>
