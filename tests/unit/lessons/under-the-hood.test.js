import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tokensIn } from '../../../src/analysis/requests/blocks.ts';
import { addOnsOf } from '../../../src/content/lessons/under-the-hood/widget/add-ons/set-ups.ts';
import { addOnsLogic, threeViewsLogic } from '../../../src/content/lessons/under-the-hood/widget/machines.ts';
import { threeViewsOf } from '../../../src/content/lessons/under-the-hood/widget/three-views/log-lines.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { placeAfter } from '../../../src/machines/part.ts';
import { exportDsh } from '../../../src/scenario/export/dsh.ts';
import { carriedBy } from '../../../src/session/spans.ts';
import { checkedDemonstration } from '../machines/part-kit.js';
import { playable } from '../scenario/support.js';

const sourceOf = (name) => readFileSync(`src/content/scenarios/${name}.yaml`, 'utf8');

// Between them: a refusal, a retry, a system prompt that changes, several calls in one reply, and summaries.
test.each(['packing-list', 'broken-prefix', 'parallel-reads', 'secret-key'])(
  'in %s, the lines are the whole log, and the context before each reply is what its request carried',
  async (name) => {
    const { runs, folder } = await playable(sourceOf(name));
    for (const run of runs) {
      const { lines, context } = threeViewsOf(run, folder);
      const written = lines.flatMap(({ rows }) => rows.map((row) => `${JSON.stringify(row)}\n`));
      expect(written.join('')).toBe(exportDsh(run, folder)[0].text);
      const before = (line) => context.filter(({ from, until = Infinity }) => from < line && line < until);
      const [main] = run.session.threads;
      const shown = lines.flatMap(({ type }, line) => (type === 'assistant/message' ? [before(line)] : []));
      const sent = main.requests.map((_, request) => carriedBy(main, request).map(({ message }) => ({ message })));
      expect(shown).toMatchObject(sent);
    }
  },
);

describe.each(locales)('the packing list in %s', async (locale) => {
  const { runs, folder } = await playable(sourceOf('packing-list'), locale);
  const views = threeViewsOf(runs[0], folder);
  const logic = threeViewsLogic(views);

  test('the screen keeps what a summary replaced', () => {
    const shown = views.lines.flatMap(({ meaning, shows }) => (shows === undefined ? [] : meaning));
    expect(shown.join(' ')).toBe('user title call asked decided result answer command user answer');
    expect(runs.map((run) => threeViewsOf(run, folder).lines[18].shows)).toEqual(['allowed', 'rejected']);
  });

  test('a clicker stops at the lines that links already name', () => {
    const lines = [8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 23, 26, 29, 32, 43];
    expect(checkedDemonstration(logic)).toEqual(['', ...lines.map((line) => `line=${line}`)]);
    expect(['back', 'next'].map((press) => placeAfter(logic, 'line=21', press))).toEqual(['line=19', 'line=23']);
  });
});

test.each(locales)('add-ons change the blocks of the trip notice and not its loop, in %s', async (locale) => {
  const { setUps } = await addOnsOf(sourceOf('trip-notice'), locale);
  const addedTo = (blocks) => blocks.flatMap(({ kind, owedTo }) => owedTo.map((addOn) => `${kind}:${addOn}`));
  expect(setUps.map(({ skill, mcp, requests }) => [skill, mcp, ...addedTo(requests[0])].join(' '))).toEqual([
    'off off',
    'on off tools:skill injected:skill',
    'off on tools:mcp',
    'off denied tools:mcp',
    'on on tools:skill tools:mcp injected:skill',
    'on denied tools:skill tools:mcp injected:skill',
  ]);
  for (const { events, requests, mcp, answer } of setUps) {
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'turn/start step/start assistant/message tool/call tool/result step/end step/start assistant/message step/end turn/end',
    );
    expect(tokensIn(requests[1].filter(({ state }) => state === 'again'))).toBe(tokensIn(requests[0]));
    // The scripted answer gives the day only where the model was really sent it.
    const wasSent = requests[1].some(({ text }) => text.includes('2027-03-12'));
    expect([wasSent, answer.includes('12')]).toEqual([mcp === 'on', mcp === 'on']);
  }
});

test('a clicker shows each of the six set-ups, and both add-ons last', () => {
  const places = checkedDemonstration(addOnsLogic());
  expect([new Set(places).size, places.at(-1)]).toEqual([6, 'skill=on&mcp=on']);
});
