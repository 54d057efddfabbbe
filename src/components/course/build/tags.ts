/** The tags that belong to no one lesson. */
import { locales } from '#i18n/locales.ts';
import { showOf } from '../../stage/show.ts';
import { stageParts } from '../scenario/outline.ts';
import { joined, type Facts, type Tags } from './extensions.ts';
import { glossaryIn } from './glossary.ts';
import { highlightLoop } from './highlight.ts';
import { builtInScenario } from './scenarios.ts';

const facts = joined(
  import.meta.glob<Facts>(['./facts.ts', '/src/content/**/widget/facts.ts'], { import: 'facts', eager: true }),
);

export const tags: Tags = {
  Simulator: async ({ scenario }, locale) => ({
    parts: stageParts(showOf(await builtInScenario(scenario, locale), await highlightLoop())),
  }),

  async Fact({ scenario, of = '', edition }, locale) {
    const playable = await builtInScenario(scenario, locales.find((each) => each === edition) ?? locale);
    const text = await facts.get(of)?.(playable, locale);
    if (text === undefined)
      throw new Error(`Scenario "${scenario}" has no fact "${of}". Choose from: ${[...facts.keys()].join(', ')}.`);
    return { text: [{ tag: 'span', attributes: { 'data-fact': of, 'data-scenario': scenario }, children: [text] }] };
  },

  async Term({ id }, locale, children) {
    const glossary = await glossaryIn(locale);
    const term = glossary.find((each) => each.id === id);
    if (!term) throw new Error(`The glossary has no "${id}". Choose from: ${glossary.map(({ id }) => id).join(', ')}.`);
    return { text: [{ term: { name: term.name, meaning: term.meaning }, children }] };
  },

  Glossary: async (_, locale) => ({
    parts: (await glossaryIn(locale)).map(({ id, name, meaning }) => ({
      kind: 'entry',
      id,
      heading: { anchor: id, text: [name] },
      body: [{ tag: 'p', children: [meaning] }],
    })),
  }),
};
