import { previewOf } from '#analysis/calls/part-summary.ts';
import { blocksOfRequest } from '#analysis/requests/placing.ts';
import type { Tags } from '#components/course/build/extensions.ts';
import { highlightLoop } from '#components/course/build/highlight.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import { figure } from '#components/course/figures/figure.ts';
import { stageParts } from '#components/course/scenario/outline.ts';
import { showOf } from '#components/stage/show.ts';
import type { Run } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';
import { introOf } from './intro.ts';
import RoundTrips from './RoundTrips.svelte';
import { words } from './words/index.ts';

const tripsOf = (run: Run) =>
  run.session.threads[0].requests.map(({ reply }, request) => ({
    blocks: blocksOfRequest(run.session, request),
    call: at(run.session.messages, reply).calls?.length ? previewOf(at(run.content.parts, reply)) : undefined,
  }));

export const tags: Tags = {
  async FirstSimulator({ scenario }, locale) {
    const show = showOf(await builtInScenario(scenario, locale), await highlightLoop());
    const intro = introOf(words(locale).intro, show.runs, at(tripsOf(show.runs[0]), 0).call ?? '');
    return { parts: stageParts({ ...show, intro }) };
  },

  async RoundTrips({ scenario }, locale, caption) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    return figure(RoundTrips, { trips: tripsOf(run) }, locale, caption);
  },
};
