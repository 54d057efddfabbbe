import { expect, test } from 'vitest';
import { statisticsOf, turnStatistics } from '../../../src/analysis/statistics.ts';
import { duration } from '../../../src/components/viewer/tree/figures/duration.ts';
import { treeWords } from '../../../src/components/viewer/tree/words/index.ts';
import { calls, finish, recorded, says } from './tree-kit.js';

const reported = (value) => ({ basis: 'reported', value });
const exchange = (startMs, endMs, uncachedInput, cacheRead, output, more) => ({
  startMs,
  endMs,
  usage: { uncachedInput, cacheRead, output },
  model: 'small',
  contextWindow: 5000,
  ...more,
});

const { session } = recorded((main, builder) => {
  main.user([says('Go.')], { timeMs: 0 });
  main.failedAttempt({ usage: { uncachedInput: 50, output: 0 } });
  main.reply([calls('a', 'run'), calls('b', 'task'), calls('c', 'read')], exchange(100, 2100, 1000, 0, 40));
  main.nestedCall('a', calls('a1', 'read'), 2200);
  main.result('a1', [says('inner')], 'ok', { timeMs: 2300 });
  main.result('a', [says('one')], 'ok', { timeMs: 2600 });
  main.result('b', [says('two')], 'ok', { timeMs: 5100 });
  main.reply([says('Done.')], exchange(5200, 6000, 100, 1000, 10, { model: 'large' }));
  main.endTurn('completed', 6100);

  main.user([says('Again.')]);
  main.failedAttempt();
  main.failedAttempt();
  main.endTurn('error');

  main.startTurn();
  main.reply([says('A timer.')], exchange(9000, 9200, 250, 1000, 5));
  builder.thread({ role: 'subagent', startedBy: 1 }).reply([says('Apart.')], exchange(2200, 5000, 7000, 0, 70));
});

test('steps count a request that failed for good once, and a retry not at all', () => {
  expect(statisticsOf(session)).toMatchObject({ turns: 2, automaticTurns: 1, steps: 4 });
});

test('times are the main conversation’s: side-by-side calls add up, and nested or unanswered ones add nothing', () => {
  expect(statisticsOf(session)).toMatchObject({ modelMs: reported(2000 + 800 + 200), toolMs: reported(500 + 3000) });
});

test('usage counts a failed attempt that was billed, and no subagent', () => {
  expect(statisticsOf(session).usage).toEqual({
    uncached: reported(1400),
    cached: reported(2000),
    written: { basis: 'not-reported' },
    input: reported(3400),
    output: reported(55),
    total: reported(3455),
  });
});

test('the context is the last request, and its parts add up to it', () => {
  const { tokens, share, bands } = statisticsOf(session).context;
  expect([tokens, share]).toEqual([reported(1250), 0.25]);
  expect(bands.map(({ band }) => band)).toEqual(['unlogged', 'user', 'assistant', 'result']);
  expect(bands.reduce((total, band) => total + band.tokens, 0)).toBe(1250);
});

test('a turn has its own time, models and usage', () => {
  expect(turnStatistics(session, 0)).toMatchObject({
    durationMs: 6100,
    failedAttempts: 1,
    models: ['small', 'large'],
    usage: { input: reported(2150), output: reported(50) },
  });
  expect(turnStatistics(session, 1)).toMatchObject({
    durationMs: undefined,
    usage: { total: { basis: 'not-reported' } },
  });
});

test('what a log does not report is never zero, and a sum with a gap is a lower bound', () => {
  const bare = statisticsOf(recorded((main) => finish(main)).session);
  for (const figure of [bare.modelMs, ...Object.values(bare.usage)]) expect(figure).toEqual({ basis: 'not-reported' });
  expect(bare.context).toMatchObject({ tokens: { basis: 'estimated' }, share: undefined });

  const patchy = recorded((main) => {
    main.reply([says('One.')], exchange(0, 700, 9000, 10, 3));
    finish(main);
  });
  expect(statisticsOf(patchy.session)).toMatchObject({
    modelMs: { basis: 'at-least', value: 700 },
    usage: { cached: { basis: 'at-least', value: 10 }, total: { basis: 'at-least', value: 9013 } },
  });
});

test.each([
  ['en', 89, 'measure', '89 ms'],
  ['en', 14_990, 'measure', '14.9 s'],
  ['en', 59_999, 'measure', '59.9 s'],
  ['en', 125_000, 'measure', '2m 05s'],
  ['en', 23_900, 'clock', '0m 23s'],
  ['en', 3_599_999, 'clock', '59m 59s'],
  ['en', 3_600_000, 'measure', '1h 00m 00s'],
  ['en', 90_000_000, 'clock', '25h 00m 00s'],
  ['zh-hans', 23_000, 'clock', '0分23秒'],
  ['zh-hans', 3_903_000, 'measure', '1小时05分03秒'],
  ['zh-hant', 3_903_000, 'clock', '1小時05分03秒'],
])('in %s, %d ms as a %s is %s', (locale, ms, style, text) =>
  expect(duration(treeWords(locale).statistics, ms, style)).toBe(text),
);
