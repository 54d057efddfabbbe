import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario, scenarioSource } from '#components/course/build/scenarios.ts';
import Bars from '#components/course/figures/Bars.svelte';
import { figure } from '#components/course/figures/figure.ts';
import Quoted from '#components/course/figures/Quoted.svelte';
import type { Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { at } from '#session/lookup.ts';
import { partText } from '#session/tokens.ts';
import type { Descriptions } from './describe/choose.ts';
import { SERVERS_SCENARIO, serversIn } from './servers/bills.ts';
import { toolsOf } from './servers/runs.ts';
import { addOnsOf } from './switches/set-ups.ts';
import { words } from './words/index.ts';

/** Enough of a skill's body to show what kind of text it is. */
const BODY_LINES = 4;

/** The blocks that an add-on brought to the last request of one set-up, other than definitions and calls. */
async function broughtBy(skill: string, mcp: string, scenario: string, locale: Locale) {
  const { setUps } = await addOnsOf(scenarioSource(scenario), locale);
  const blocks = setUps.find((each) => each.skill === skill && each.mcp === mcp)?.requests.at(-1) ?? [];
  return blocks.filter(({ kind, owedTo }) => owedTo.length && (kind === 'injected' || kind === 'result'));
}

const serverTools = async (locale: Locale) => toolsOf((await builtInScenario(SERVERS_SCENARIO, locale)).runs[0]);

export const tags: Tags = {
  async AddOns({ scenario }, locale) {
    return { id: 'add-ons', view: 'AddOns', data: await addOnsOf(scenarioSource(scenario), locale) };
  },

  Servers: async (_, locale) => ({ id: 'servers', view: 'Servers', data: await serversIn(locale) }),

  async DescribeTool(_, locale) {
    const [tools] = await Promise.all([serverTools(locale), loadWords(locale)]);
    const of = (tool: string) =>
      tools.find(({ definition }) => definition.name === `mcp__${tool}`)?.definition.description ?? '';
    const descriptions: Descriptions = {
      rooms: of('rooms__find_free'),
      calendar: of('calendar__find_time'),
      mail: of('mail__send'),
    };
    return { id: 'describe', view: 'Describe', data: { descriptions, jobs: words(locale).describe.jobs } };
  },

  async SkillFigure({ scenario }, locale, caption) {
    const blocks = (await broughtBy('on', 'off', scenario, locale)).map((block) => {
      const lines = block.text.split('\n').filter(Boolean);
      return {
        ...block,
        text: lines.length > BODY_LINES ? [...lines.slice(0, BODY_LINES - 1), '…'].join('\n') : block.text,
      };
    });
    return figure(Quoted, { blocks }, locale, caption);
  },

  async McpFigure({ scenario }, locale, caption) {
    const blocks = await Promise.all(['on', 'denied'].map((mcp) => broughtBy('off', mcp, scenario, locale)));
    return figure(Quoted, { blocks: blocks.flat() }, locale, caption);
  },

  async ServersFigure(_, locale, caption) {
    const [{ bills }] = await Promise.all([serversIn(locale), loadWords(locale)]);
    const rows = [1, 2, 5, bills.length].map((servers) => ({
      label: words(locale).servers.firstRequest(servers),
      blocks: at(at(bills, servers - 1).all.requests, 0).map(({ kind, tokens }) => ({ kind, tokens })),
    }));
    return figure(Bars, { rows }, locale, caption);
  },

  async OnDemandFigure(_, locale, caption) {
    const [{ bills }] = await Promise.all([serversIn(locale), loadWords(locale)]);
    const rows = (['all', 'demand'] as const).flatMap((load) =>
      at(bills, bills.length - 1)[load].requests.map((blocks, index) => ({
        label: `${words(locale).servers.loads[load]}\u00a0·\u00a0${index + 1}`,
        blocks,
      })),
    );
    return figure(Bars, { rows }, locale, caption);
  },

  async DefinitionFigure(_, locale, caption) {
    const text = partText(at(await serverTools(locale), 0)).replace(/,(?="(description|parameters)")/g, ',\n ');
    return figure(Quoted, { blocks: [{ kind: 'tools', tokens: 0, text }] }, locale, caption);
  },
};
