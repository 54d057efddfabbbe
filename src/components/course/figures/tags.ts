/** The figures that any lesson can draw from a scenario. */
import { previewOf } from '#analysis/calls/part-summary.ts';
import { blocksOfRequest } from '#analysis/requests/placing.ts';
import type { Locale } from '#i18n/locales.ts';
import type { RichText } from '#outline/types.ts';
import { changedOn } from '#scenario/evidence.ts';
import { excerpt } from '#scenario/format/problems.ts';
import type { Run } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';
import { sentText } from '#session/tokens.ts';
import { stageWords } from '../../stage/words/index.ts';
import type { Tags } from '../build/extensions.ts';
import { builtInScenario } from '../build/scenarios.ts';
import Bars from './Bars.svelte';
import Blocks from './Blocks.svelte';
import Evidence from './Evidence.svelte';
import { captioned, figure } from './figure.ts';
import Quoted from './Quoted.svelte';

type Attributes = Parameters<Tags[string]>[0];

/** `2 5-7` as indices from 0. With none, all of them. */
function indicesIn(text: string | undefined, count: number): number[] {
  const indices = (text ?? `1-${count}`).split(' ').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset - 1);
  });
  if (!indices.length || indices.some((index) => !(index >= 0 && index < count)))
    throw new Error(`"${text}" is not among 1 to ${count}.`);
  return indices;
}

function chosenBlocks(run: Run, { request = '1', blocks }: Attributes) {
  const all = blocksOfRequest(run.session, at(indicesIn(request, run.session.threads[0].requests.length), 0));
  return indicesIn(blocks, all.length).map((index) => {
    const block = at(all, index);
    return { block, parts: at(run.content.parts, block.message ?? -1) };
  });
}

type Draw = (run: Run, attributes: Attributes, locale: Locale, caption: RichText) => ReturnType<typeof figure>;

const FIGURES: Record<string, Draw> = {
  blocks(run, attributes, ...rest) {
    const blocks = chosenBlocks(run, attributes).map(({ block, parts }) => ({ ...block, text: previewOf(parts) }));
    return figure(Blocks, { blocks }, ...rest);
  },

  text(run, attributes, ...rest) {
    const most = Number(attributes['characters'] ?? 240);
    const blocks = chosenBlocks(run, attributes).map(({ block, parts }) => ({
      ...block,
      text: excerpt(sentText(parts), most),
    }));
    return figure(Quoted, { blocks }, ...rest);
  },

  bars(run, attributes, locale, caption) {
    const { requests } = run.session.threads[0];
    const rows = indicesIn(attributes['requests'], requests.length).map((request) => ({
      label: stageWords(locale).stage.request(request + 1),
      blocks: blocksOfRequest(run.session, request),
      cachedTokens: 'cache' in attributes ? at(requests, request).usage?.cacheRead : undefined,
    }));
    return figure(Bars, { rows }, locale, caption);
  },

  disk({ disks }, { file: path }, ...rest) {
    const disk = at(disks, disks.length - 1);
    const file = path ? disk.files.find((each) => each.path === path) : changedOn(disk)[0];
    if (!file) throw new Error('The figure needs a file that changed, or the name of one in `file`.');
    return figure(Evidence, { file, tests: disk.tests }, ...rest);
  },
};

export const tags: Tags = {
  async Figure(attributes, locale, children) {
    const { of, scenario, answers } = attributes;
    if (!of) return captioned([], children);
    const draw = FIGURES[of];
    if (!draw) throw new Error(`There is no figure "${of}". Choose from: ${Object.keys(FIGURES).join(', ')}.`);
    const { runs } = await builtInScenario(scenario, locale);
    const run = answers ? runs.find(({ choices }) => choices.answers.join('.') === answers) : runs[0];
    if (!run) throw new Error(`No path of "${scenario}" has the answers "${answers}".`);
    return draw(run, attributes, locale, children);
  },
};
