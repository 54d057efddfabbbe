import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { changeProgress, clearProgress, progressIn } from '../../../src/components/course/progress.ts';

const ORDER = [
  ['first', ['a', 'b']],
  ['second', ['c', 'd']],
  ['third', ['e', 'f']],
];
const [FORMAT_1, FORMAT_2] = [1, 2].map((format) => `agent-loop-lab:progress:${format}:lesson`);
const answer = (question, option) =>
  changeProgress('lesson', ORDER, (progress) => ({
    ...progress,
    answers: { ...progress.answers, [question]: option },
  }));

const methods = {
  getItem: (key) => localStorage[key] ?? null,
  setItem: (key, value) => (localStorage[key] = value),
  removeItem: (key) => Reflect.deleteProperty(localStorage, key),
};
beforeEach(() => void vi.stubGlobal('localStorage', Object.create(methods)));

test('format 1’s positions become ids, and are stored in format 2 with the next answer', () => {
  localStorage[FORMAT_1] = '{"answers":[1,null,0],"isDone":true}';
  expect(progressIn('lesson', ORDER)).toEqual({ answers: { first: 'b', third: 'e' }, isDone: true });
  answer('second', 'c');
  expect({ ...localStorage }).toEqual({
    [FORMAT_2]: '{"answers":{"first":"b","third":"e","second":"c"},"isDone":true}',
  });
});

test('an answer to a question that the lesson no longer has is kept', () => {
  localStorage[FORMAT_2] = '{"answers":{"retired":"x"},"isDone":false}';
  answer('first', 'a');
  expect(progressIn('lesson').answers).toEqual({ retired: 'x', first: 'a' });
});

test.each(['', '{', 'null', '7', '{"answers":7}', '{"answers":[9,"length",{}]}'])('%j restores no answer', (text) => {
  localStorage[FORMAT_1] = text;
  expect(progressIn('lesson', ORDER)?.answers ?? {}).toEqual({});
});

test('clearing removes both formats and nothing else', () => {
  Object.assign(localStorage, { [FORMAT_1]: '{}', [FORMAT_2]: '{}', 'agent-loop-lab:draft:1:x': '{}' });
  clearProgress();
  expect(Object.keys(localStorage)).toEqual(['agent-loop-lab:draft:1:x']);
});

test('the lessons’ records of format 1 have not been edited', () => {
  const records = globSync('src/content/lessons/*/lesson.yaml')
    .sort()
    .flatMap((path) => parse(readFileSync(path, 'utf8')).format1 ?? []);
  expect(records).toHaveLength(10);
  expect(createHash('sha256').update(JSON.stringify(records)).digest('hex').slice(0, 12)).toBe('5e513383e1dc');
});
