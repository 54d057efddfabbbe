import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { approvalsOf, claimOf, watchOf } from '../../../src/content/lessons/permission/widget/cases.ts';
import { stopStatus } from '../../../src/content/lessons/permission/widget/stop-status.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { playable } from './support.js';

const source = (name) => readFileSync(`src/content/scenarios/gate-${name}.yaml`, 'utf8');

test.each(locales)('each answer at the gate stops a call at its own hurdle, in %s', async (locale) => {
  const { paths, states } = approvalsOf(await playable(source('edit'), locale));
  const ends = paths.map(({ answers, attempts, states: visited }) => [
    answers.join(' '),
    attempts.map(({ stoppedAt = 'ran' }) => stoppedAt).join(' '),
    states[visited.at(-1)].tests.filter(({ passed }) => !passed).length,
  ]);
  expect(ends).toEqual([
    ['allow allow allow', 'guard ran file ran', 0],
    ['allow allow deny', 'guard ran file permission', 2],
    ['allow deny', 'guard ran permission', 2],
    ['deny', 'permission ran', 2],
  ]);
});

describe('a run that goes in circles', async () => {
  const whole = await playable(source('circles'));
  const { steps } = watchOf(whole);
  const requestsOf = ({ runs }) => runs[0].session.threads[0].requests;

  test('testing after an edit is no repeat', () => {
    expect(steps.flatMap(({ isRepeat }, index) => (isRepeat ? [index + 1] : []))).toEqual([7, 8, 9, 10, 11, 12, 13]);
    expect(steps.slice(0, 7).map(({ failing }) => failing)).toEqual([3, 3, 2, 2, 1, 1, 1]);
  });

  test.each([1, 4, 7, 13])(
    'the rest after step %i is what a run that is really stopped there leaves out',
    async (n) => {
      const scenario = parse(source('circles'));
      const replies = scenario.turns[0].replies.slice(0, n);
      replies[n - 1].stopTurn = true;
      const stopped = await playable(
        stringify({ ...scenario, turns: [{ ...scenario.turns[0], replies }], expect: {} }),
      );
      const saved = (measure) =>
        [whole, stopped]
          .map((run) => requestsOf(run).reduce((total, request) => total + measure(request), 0))
          .reduce((all, part) => all - part);
      const { rest } = steps[n - 1];
      expect(rest.requests).toBe(14 - n);
      expect(rest.tokens).toBe(saved(({ inputTokens }) => inputTokens));
      // The listed prices of the scenario's model, per million tokens.
      const cost = ({ usage }) =>
        usage.uncachedInput * 3 + usage.cacheRead * 0.3 + usage.cacheWrite * 3.75 + usage.output * 15;
      expect(rest.dollars).toBeCloseTo(saved(cost) / 1e6, 9);
    },
  );

  test.each([
    [1, 'would have fixed 2 more tests'],
    [4, 'would have fixed 1 more test.'],
    [6, 'by luck'],
    [7, 'Well stopped'],
    [10, 'after 4 repeats'],
    [14, 'Nobody stopped it'],
  ])('stopping after step %i is judged', (seen, words) => {
    expect(stopStatus('en', steps, seen, true)).toContain(words);
  });
});

describe('a claim of “fixed”', () => {
  test.each([
    ['cost', 'tests-fail'],
    ['passes', 'holds'],
    ['buses', 'tests-changed'],
  ])('about %s: %s', async (name, verdict) => {
    expect((await claimOf(await playable(source(`claim-${name}`)))).verdict).toBe(verdict);
  });

  test('still holds when a test is added beside a true repair', async () => {
    const scenario = parse(source('claim-passes'));
    const content = "import test from 'node:test';\ntest('more', () => {});\n";
    scenario.turns[0].replies.unshift({ calls: [{ write: { file_path: 'more.test.mjs', content } }] });
    expect((await claimOf(await playable(stringify({ ...scenario, expect: {} })))).verdict).toBe('holds');
  });
});
