import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { huntsOf } from '../../../src/content/lessons/reading-the-trace/widget/hunts.ts';
import { keyOf } from '../../../src/analysis/tree/tree-nodes.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { playable } from '../scenario/support.js';

const source = readFileSync('src/content/scenarios/workspace-tour.yaml', 'utf8');
const clues = { evidence: '12:40', guess: 'discount' };

test.each(locales)('each question of the tour has its row, in %s', async (locale) => {
  const [run] = (await playable(source, locale)).runs;
  const [catalogue, ...others] = huntsOf(run, run.disks, clues);
  const listing = run.content.parts.findIndex(([{ text }]) => text?.includes('stocktake'));
  const inputs = run.session.threads[0].requests.map(({ inputTokens }) => inputTokens);
  const total = (from, until) => inputs.slice(from, until).reduce((all, input) => all + input);
  expect(catalogue.row).toBe(keyOf('message', listing));
  // The calls are ls, glob and cat; then grep, read, edit, sed and npm test.
  expect(others).toEqual([
    { name: 'evidence', row: keyOf('call', 2), figures: [3, 4] },
    { name: 'guess', row: keyOf('call', 0), figures: [1, 4] },
    { name: 'shell', row: keyOf('call', 6), figures: [2, 3] },
    { name: 'usage', row: keyOf('footer', 1), figures: [total(4, 8), total(0, 4)] },
  ]);
});

test.each([
  ['13:00', 0],
  ['README', 2],
])('a clue such as %s, which %i outputs hold, is refused', async (evidence, found) => {
  const [run] = (await playable(source)).runs;
  expect(() => huntsOf(run, run.disks, { ...clues, evidence })).toThrow(`has ${found}.`);
});
