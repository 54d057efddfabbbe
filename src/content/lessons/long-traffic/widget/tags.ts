import { mapRows } from '../../../../analysis/requests/request-map.ts';
import { promptsOf, blocksOfRequest } from '../../../../analysis/requests/request-text.ts';
import { at } from '../../../../session/lookup.ts';
import { layersOf, penFor } from '../../../../components/views/map/map-drawing.ts';
import { builtInScenario } from '../../../../components/course/build/scenarios.ts';
import type { Tags } from '../../../../components/course/build/extensions.ts';
import { languages, locales } from '../../../../i18n/locales.ts';

export const tags: Tags = {
  async DrawCurve({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    const sizes = run.session.threads[0].requests.map(({ inputTokens }) => inputTokens);
    const turns = promptsOf(run).map(({ text, tokens }, turn) => {
      const { from, until } = at(run.session.turns, turn);
      return { text, tokens, from, until };
    });
    // Room to guess too high, so that the edge of the plot does not give the answer away.
    const scale = Math.ceil((Math.max(...sizes) * 1.5) / 5000) * 5000;
    const rows = mapRows(run.session, { from: 0, until: sizes.length, maxRows: sizes.length });
    const pen = penFor(scale, 0.14);
    const layers = layersOf(rows, scale, pen);
    // The map would merge a block this thin into its neighbour, and these are the ones that the lesson is about.
    const typed = rows.flatMap(({ blocks }, row) =>
      blocks.filter(({ kind }) => kind === 'user').map(({ start, end }) => pen.box(row, start, end)),
    );
    return {
      id: 'draw-curve',
      view: 'DrawCurve',
      data: {
        sizes,
        turns,
        scale,
        layers,
        typed: typed.join(''),
        kinds: [...new Set(rows.flatMap(({ blocks }) => blocks.map(({ kind }) => kind)))],
      },
    };
  },

  async FindSentence({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    return { id: 'find-sentence', view: 'FindSentence', data: { blocks: blocksOfRequest(run, 0) } };
  },

  async ThreeLanguages({ scenario }) {
    const sentences = await Promise.all(
      locales.map(async (locale) => {
        const [run] = (await builtInScenario(scenario, locale)).runs;
        return { lang: languages[locale].tag, ...at(promptsOf(run), 0) };
      }),
    );
    return { text: [{ view: 'ThreeLanguages', data: { sentences } }] };
  },
};
