<!-- What the file holds for one paper, and what is still unanswered there. -->
<script lang="ts">
  import { standingOn } from '#marking/handed-work.ts';
  import { resumeAt } from '../course-map/listed.ts';
  import { LANGUAGE_NAMES, LANGUAGES } from '../workshop-code.ts';
  import type { Gathered } from './gather.ts';
  import PartWork from './PartWork.svelte';
  import { partsOf, titleOf } from './titles.ts';
  import Verbatim from './Verbatim.svelte';
  import { handInWords } from './words/index.ts';

  const { sheet, isOpen }: { sheet: Gathered; isOpen: boolean } = $props();

  const t = handInWords();
  const { paper, work, code, href } = $derived(sheet);
  const title = $derived(titleOf(paper, t));
</script>

{#if work}
  {const { asked, open } = $derived(standingOn(paper, work))}
  {const unmet = $derived(
    paper.questions.filter(({ id, isOptional }) => isOptional && !work.answers[id] && !work.first[id]),
  )}
  <details class="card" open={isOpen} data-paper={paper.key}>
    <summary>
      <b>{title}</b>
      <span class={open.length ? 'open' : 'muted'}>
        {open.length ? t.unanswered(open.length, asked) : asked ? t.allAnswered : ''}
      </span>
    </summary>
    <div class="body">
      <dl class="entries">
        {#each partsOf(paper).filter(({ id }) => !unmet.some((each) => each.id === id)) as { id, name } (id)}
          <div>
            <dt>{name}</dt>
            <dd class={{ isOpen: open.includes(id) }}><PartWork {id} {work} {paper} /></dd>
          </div>
        {/each}
      </dl>
      <div class="entries">
        {#each LANGUAGES as language (language)}
          {#if code?.[language]}<Verbatim label={t.code(LANGUAGE_NAMES[language])} text={code[language]} />{/if}
        {/each}
        {#if href}<p><a href={resumeAt(href, work)}>{t.goBack}</a></p>{/if}
      </div>
    </div>
  </details>
{:else}
  <p class="card left-out" data-paper={paper.key}>
    {#if href}<a {href}>{title}</a>{:else}{title}{/if}
    <span class="muted">{t.notStarted}</span>
  </p>
{/if}

<style>
  b,
  .left-out a {
    margin-inline-end: 0.4em;
  }
  .open,
  .isOpen > :global(span) {
    display: inline-block;
    padding-inline: 0.4em;
    border-radius: 0.25em;
    background: var(--mark-wash);
  }
  .left-out {
    padding: 0.6em 0.9em;
    border-style: dashed;
    background: none;
  }
</style>
