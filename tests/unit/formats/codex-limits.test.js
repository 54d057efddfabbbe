import { expect, test } from 'vitest';
import { limitUseOf } from '../../../src/analysis/cost/rate-limits.ts';
import { count, log, message, prompt, task } from './codex-rows.js';
import { readOne } from './read.js';

function useOf(...readings) {
  const lines = readings.flatMap((rate_limits, index) => {
    const { type, payload } = count(100, 100 * (index + 1));
    return task(...prompt('Go'), message('assistant', 'Done'), { type, payload: { ...payload, rate_limits } });
  });
  return limitUseOf(readOne(log(lines)));
}
const primary = (used_percent, rest) => ({ primary: { used_percent, window_minutes: 299 }, secondary: null, ...rest });

test('each window gives its first, last and highest reading', () => {
  const secondary = { used_percent: 28, window_minutes: 10_080 };
  expect(useOf(primary(80, { secondary }), primary(95), primary(3))).toEqual([
    { windowHours: 5, first: 80, last: 3, highest: 95 },
    { windowHours: 168, first: 28, last: 28, highest: 28 },
  ]);
});

test('two allowances are not mixed, and an empty or invalid reading is none', () => {
  expect(useOf(primary(90, { limit_id: 'other' }), primary(2, { limit_id: 'codex' }))).toMatchObject([{ first: 2 }]);
  expect(useOf(null, { primary: null }, primary('many'), primary(-1))).toEqual([]);
});
