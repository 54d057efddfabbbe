import { bandOf, tokensIn, type Block } from '#analysis/requests/blocks.ts';
import { blocksOfRequest } from '#analysis/requests/placing.ts';
import { mapRows } from '#analysis/requests/request-map.ts';
import type { Tags } from '#components/course/build/extensions.ts';
import { highlightLoop } from '#components/course/build/highlight.ts';
import { sampleNames } from '#components/course/build/samples.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import Bars from '#components/course/figures/Bars.svelte';
import { figure } from '#components/course/figures/figure.ts';
import MapPlot from '#components/views/map/MapPlot.svelte';
import type { Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { at, groupBy } from '#session/lookup.ts';
import type { ViewerData } from './machine.ts';
import { words } from './words/index.ts';

const longSample = async (locale: Locale) => (await builtInScenario('sample-long', locale)).runs[0];

/** The whole map would double the page's size, and the viewer has it. */
const TURNS_DRAWN = 3;

/** One block for each colour. */
const byBand = (blocks: readonly Block[]): Block[] =>
  [...groupBy(blocks, ({ kind }) => bandOf(kind)).values()].map((same) => ({
    kind: at(same, 0).kind,
    tokens: tokensIn(same),
  }));

export const tags: Tags = {
  async Viewer() {
    return {
      id: 'viewer',
      view: 'OwnLog',
      data: { samples: sampleNames(), loop: await highlightLoop() } satisfies ViewerData,
    };
  },

  async SampleMap(_, locale, caption) {
    const { session } = await longSample(locale);
    return figure(
      MapPlot,
      { session, rows: mapRows(session).slice(0, at(session.turns, TURNS_DRAWN - 1).until), heightEm: 13 },
      locale,
      caption,
    );
  },

  async SampleTotal(_, locale, caption) {
    const [run] = await Promise.all([longSample(locale), loadWords(locale)]);
    const requests = run.session.threads[0].requests.map((_, request) => blocksOfRequest(run.session, request));
    const t = words(locale).figures;
    const rows = [
      { label: t.last, blocks: byBand(at(requests, requests.length - 1)) },
      { label: t.all, blocks: byBand(requests.flat()) },
    ];
    return figure(Bars, { rows }, locale, caption);
  },
};
