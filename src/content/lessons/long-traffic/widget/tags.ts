import { mapRows, ticksTo } from '#analysis/requests/request-map.ts';
import { blocksOfRequest, promptsOf } from '#analysis/requests/request-text.ts';
import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import { layersOf, penFor, WIDTH } from '#components/views/map/map-drawing.ts';
import { languages, locales } from '#i18n/locales.ts';
import { at } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import type { CurveData } from './curve-machine.ts';
import type { LensData } from './lens.ts';

export interface SentencesData {
  readonly sentences: readonly { readonly lang: string; readonly text: string; readonly tokens: number }[];
}

function curveOf(run: Recording): CurveData {
  const sizes = run.session.threads[0].requests.map(({ inputTokens }) => inputTokens);
  const turns = promptsOf(run).map(({ text, tokens }, turn) => {
    const { from, until } = at(run.session.turns, turn);
    return { text, tokens, from, until };
  });
  // Room to guess too high, so that the edge of the plot does not give the answer away.
  const scale = Math.ceil((Math.max(...sizes) * 1.5) / 5000) * 5000;
  const rows = mapRows(run.session, { from: 0, until: sizes.length, maxRows: sizes.length });
  const pen = penFor(scale, 0.14);
  // The map would merge a block this thin into its neighbour, and these are the ones that the lesson is about.
  const typed = rows.flatMap(({ blocks }, row) =>
    blocks.filter(({ kind }) => kind === 'user').map(({ start, end }) => pen.box(row, start, end)),
  );
  const layers = [...layersOf(rows, scale, pen), { band: 'user' as const, isNew: true, path: typed.join('') }];
  const kinds = new Set(rows.flatMap(({ blocks }) => blocks.map(({ kind }) => kind)));
  const map = { viewBox: `0 0 ${WIDTH} ${rows.length}`, layers };
  return { sizes, turns, scale, ticks: ticksTo(scale), map, legend: [...kinds].map((kind) => ({ kind })) };
}

export const tags: Tags = {
  async DrawCurve({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    return { id: 'draw-curve', view: 'DrawCurve', data: curveOf(run) };
  },

  async FindSentence({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    return { id: 'find-sentence', view: 'FindSentence', data: { blocks: blocksOfRequest(run, 0) } satisfies LensData };
  },

  async ThreeLanguages({ scenario }) {
    const sentences = locales.map(async (locale) => {
      const [run] = (await builtInScenario(scenario, locale)).runs;
      return { lang: languages[locale].tag, ...at(promptsOf(run), 0) };
    });
    const data: SentencesData = { sentences: await Promise.all(sentences) };
    return { text: [{ view: 'ThreeLanguages', data }] };
  },
};
