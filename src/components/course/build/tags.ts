/** The tags that belong to no one lesson. */
import { locales, type Locale } from '#i18n/locales.ts';
import { causeText } from '#i18n/scenario/sentences.ts';
import scenarioWords from '#i18n/scenario/words/en.ts';
import type { WidgetName } from '#outline/widgets.ts';
import { facts as generalFacts } from '#runs/lesson/facts.ts';
import { rehearse, type ModelData } from '#runs/widgets/be-the-model.ts';
import { claimOf } from '#runs/widgets/claims.ts';
import { widgetPart } from '#runs/widgets/index.ts';
import { showOf } from '../../stage/show.ts';
import { stageParts } from '../scenario/outline.ts';
import { joined, type Facts, type Tags } from './extensions.ts';
import { glossaryIn } from './glossary.ts';
import { highlightLoop } from './highlight.ts';
import { builtInScenario, scenarioSource } from './scenarios.ts';

const facts = joined<Facts[string]>({
  'src/runs/lesson/facts.ts': generalFacts,
  ...import.meta.glob<Facts>('/src/content/**/widget/facts.ts', { import: 'facts', eager: true }),
});

async function widgetOn(widget: WidgetName, scenario: string, locale: Locale) {
  const paths = await builtInScenario(scenario, locale);
  const need = paths.lacks[widget];
  if (need) throw new Error(`${scenario}: ${causeText(scenarioWords, { code: 'widget-lacks', widget, need })}`);
  return widgetPart(widget, { paths, yaml: scenarioSource(scenario, locale), locale });
}

const general =
  (widget: WidgetName): Tags[string] =>
  async ({ scenario }, locale) => ({ parts: [await widgetOn(widget, scenario, locale)] });

export const tags: Tags = {
  Simulator: async ({ scenario }, locale) => ({
    parts: stageParts(showOf(await builtInScenario(scenario, locale), await highlightLoop())),
  }),

  async BeTheModel({ scenario }, locale) {
    const part = await widgetOn('be-the-model', scenario, locale);
    return { parts: [{ ...part, data: await rehearse(part.data as ModelData) }] };
  },

  DrawCurve: general('draw-curve'),
  FindSentence: general('find-sentence'),
  BreakPrefix: general('break-prefix'),
  LargestDearest: general('largest-dearest'),

  async Gate(attributes, locale) {
    const { job, scenario } = attributes;
    if (job === 'approve' || job === 'stop') return general(`gate-${job}`)(attributes, locale, []);
    if (job !== 'verify') throw new Error(`The gate has no job "${job}". Choose from: approve, stop, verify.`);
    const claims = await Promise.all(scenario.split(' ').map((name) => builtInScenario(name, locale).then(claimOf)));
    return { id: 'gate-verify', view: 'Verify', data: { claims } };
  },

  /** Shows nothing. Its `scenario` marks the section as being about that scenario. */
  About: () => ({ text: [] }),

  async Fact({ scenario, of = '', edition }, locale) {
    const measured = locales.find((each) => each === (edition ?? locale));
    if (!measured) throw new Error(`There is no edition "${edition}". Choose from: ${locales.join(', ')}.`);
    const playable = await builtInScenario(scenario, measured);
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
