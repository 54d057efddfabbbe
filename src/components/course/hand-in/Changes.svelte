<!-- What a restore would change. Where the device and the file differ, both are shown, with what becomes of the device's. -->
<script lang="ts">
  import { LANGUAGE_NAMES } from '../workshop-code.ts';
  import PartWork from './PartWork.svelte';
  import type { Plan } from './restore-plan.ts';
  import { partsOf, titleOf } from './titles.ts';
  import Verbatim from './Verbatim.svelte';
  import { handInWords } from './words/index.ts';

  interface Props {
    plan: Plan;
    trustsPython: boolean;
    ontrust: (trusts: boolean) => void;
  }

  const { plan, trustsPython, ontrust }: Props = $props();

  const words = handInWords();
  const t = words.restore;
</script>

<ul class="plain entries">
  {#each plan.work as change (change.key)}
    {const { sheet, added, differing, lost, device, file } = $derived(change)}
    {const paper = $derived(sheet?.paper)}
    <li data-paper={change.key}>
      <b>{titleOf(change, words)}</b>
      <span class="muted">{added.length ? t.adds(added.length) : differing.length ? '' : t.same}</span>
      {#if change.hasLessonChanged}<p class="muted smaller">{t.changed}</p>{/if}
      {#if differing.length}
        <details open={lost.length > 0}>
          <summary class={{ lost: lost.length }}>
            {lost.length ? t.loses(lost.length) : t.keeps(differing.length)}
          </summary>
          <dl>
            {#each differing as id (id)}
              <dt>{(paper && partsOf(paper).find((part) => part.id === id)?.name) ?? id}</dt>
              <dd>
                <div class={{ isLost: lost.includes(id) }}>
                  <b>{lost.includes(id) ? t.onDeviceLost : t.onDevice}</b>
                  <PartWork {id} {paper} work={device} />
                </div>
                <div><b>{t.inFile}</b> <PartWork {id} {paper} work={file} /></div>
              </dd>
            {/each}
          </dl>
        </details>
      {/if}
    </li>
  {/each}
  {#each plan.code as { language, device, file, after } (language)}
    {const isLost = $derived(device && device !== after)}
    <li>
      <b>{words.code(LANGUAGE_NAMES[language])}</b>
      <span class={isLost ? 'lost' : 'muted'}>
        {device === file ? t.same : isLost ? t.codeLost : device ? t.codeKept : after ? t.codeAdded : t.codeLeft}
      </span>
      {#if device !== file}
        {#if device}<Verbatim label={t.onDevice} text={device} />{/if}
        {#if file}<Verbatim label={t.inFile} text={file} />{/if}
        {#if file && language === 'python'}
          <label class="option caution">
            <input type="checkbox" checked={trustsPython} onchange={() => ontrust(!trustsPython)} />
            {t.trustPython}
          </label>
        {/if}
      {/if}
    </li>
  {/each}
  {#each plan.leftOut as title, index (index)}
    <li><b>{title}</b> <span class="muted">{t.leftOut}</span></li>
  {/each}
</ul>

<style>
  li > b {
    margin-inline-end: 0.4em;
  }
  .lost {
    color: var(--bad);
  }
  dt {
    margin-block: 0.6em 0.2em;
  }
  dd {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
    gap: 0.3em;
  }
  dd > div {
    padding: 0.3em 0.6em;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dd > .isLost {
    background: var(--bad-wash);
  }
  dd b {
    display: block;
    font-size: 0.8125em;
  }
</style>
