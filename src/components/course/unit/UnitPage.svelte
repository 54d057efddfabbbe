<!-- The student's page for the unit that the address holds. With none, it asks for one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { unopened, type AnyUnitProblem } from '#i18n/unit/sentences.ts';
  import { getLocale } from '#i18n/words.ts';
  import { fragmentFor, readFile, readLink, type Opened } from '#scenario/format/share-link.ts';
  import { readUnit } from '#scenario/unit/read.ts';
  import type { Unit } from '#scenario/unit/unit.ts';
  import { hasSharedScenario } from '../../share/address.ts';
  import Chooser from '../../share/Chooser.svelte';
  import Article from '../../ui/Article.svelte';
  import { link } from '../../ui/links.ts';
  import type { Listed } from '../course-map/listed.ts';
  import { keepUnit, unitInAddress } from './kept-units.ts';
  import { lessonHref, mapHref, placeInUnit } from './links.ts';
  import { problemSayer } from './problems.ts';
  import UnitMap from './UnitMap.svelte';
  import { unitWords } from './words/index.ts';

  const { course }: { course: Readonly<Record<string, Listed>> } = $props();

  type State =
    | { is: 'reading' | 'asking' | 'unseen' }
    /** `playHref` leads to where a scenario belongs. */
    | { is: 'refused'; problem: AnyUnitProblem; playHref?: string }
    | { is: 'open'; unit: Unit; hrefs: (string | undefined)[]; id: string | undefined; href: string };

  const locale = getLocale();
  const t = unitWords();
  const say = problemSayer(locale);
  let page = $state.raw<State>({ is: 'reading' });

  async function stateOf(opened: Opened): Promise<State> {
    if (!opened.ok) return { is: 'refused', problem: unopened(opened.problem) };
    const { yaml } = opened;
    const read = readUnit(yaml, Object.keys(course));
    if (!read.ok) {
      const isScenario = read.problem.code === 'is-a-scenario';
      const playHref = isScenario ? link(`${locale}/play/`) + (await fragmentFor(yaml)) : undefined;
      return { is: 'refused', problem: read.problem, playHref };
    }
    const { unit } = read;
    const id = keepUnit(yaml);
    const hrefs = await Promise.all(
      unit.entries.map((entry, index) => lessonHref(entry, id && placeInUnit(id, index), locale)),
    );
    return { is: 'open', unit, hrefs, id, href: await mapHref(yaml, id, locale) };
  }

  async function open(opened: Opened) {
    page = await stateOf(opened);
    if (page.is === 'open') history.replaceState(history.state, '', page.href);
  }

  async function visit() {
    if (hasSharedScenario()) return open(await readLink(location.hash));
    // A jump within the page must not cost the address its unit.
    if (page.is === 'open') return history.replaceState(history.state, '', page.href);
    const { id, yaml } = unitInAddress();
    if (yaml) return open({ ok: true, yaml });
    page = { is: id ? 'unseen' : 'asking' };
  }
  onMount(() => void visit());
</script>

<svelte:window onhashchange={visit} />

{#snippet chooser()}
  <Chooser onfile={async (file) => open(await readFile(file))} onlink={async (text) => open(await readLink(text))} />
{/snippet}

{#if page.is === 'open'}
  {#key page}
    <UnitMap {...page} {course}>
      <details>
        <summary class="muted">{t.openAnother}</summary>
        {@render chooser()}
      </details>
    </UnitMap>
  {/key}
{:else}
  <Article title={t.open} description={t.description} isNarrow>
    <div class="card flow">
      {#if page.is === 'reading'}
        <p class="muted" role="status">{t.opening}</p>
      {:else}
        {#if page.is === 'refused'}
          <div class="refusal flow" role="alert">
            <p>{say(page.problem)}</p>
            {#if page.playHref}<p><a class="button small primary" href={page.playHref}>{t.playIt}</a></p>{/if}
          </div>
        {:else if page.is === 'unseen'}
          <p class="refusal" role="alert">{t.unseen}</p>
        {/if}
        <p>{t.invitation}</p>
        {@render chooser()}
      {/if}
    </div>
    <p><a href={link(`${locale}/studio/unit/`)}>{t.makeOne}</a></p>
  </Article>
{/if}

<style>
  .card {
    min-height: 8em;
    margin-top: 1.5rem;
    padding: 1.5em;
  }
  .refusal {
    --flow: 0.5em;
    padding: 0.7em 1em;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
  details {
    margin-top: 1rem;
    font-size: 0.875rem;
  }
  summary {
    padding-block: 0.5rem;
  }
</style>
