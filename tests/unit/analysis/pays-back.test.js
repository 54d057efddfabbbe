import { expect, test } from 'vitest';
import { paysBackAfter } from '../../../src/analysis/cost/pays-back.ts';

test.each([
  ['once it is cheaper', [0, 3, 0, -1, -2], 3],
  ['only once it stays cheaper', [2, -1, 1, -1], 3],
  ['never if it ends dearer', [2, -1, 1], undefined],
  ['never if it only draws level', [0, 3, 0], undefined],
  ['never if a request has no price', [2, -1, NaN], undefined],
])('a way of working pays back %s', (_, extra, requests) => {
  expect(paysBackAfter(extra)).toBe(requests);
});
