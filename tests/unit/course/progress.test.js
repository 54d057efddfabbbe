import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { clearProgress, progressIn } from '../../../src/components/course/progress-upkeep.ts';
import { browserStore, savePlace } from '../../../src/components/course/progress.ts';
import { NO_WORK } from '../../../src/outline/work.ts';

const ORDER = [
  ['first', ['a', 'b']],
  ['second', ['c', 'd']],
  ['third', ['e', 'f']],
];
const [FORMAT_1, FORMAT_2] = [1, 2].map((format) => `agent-loop-lab:progress:${format}:lesson`);
const KEY = { lesson: 'lesson', format1: ORDER };
const PARTS = [
  ...ORDER.map(([id, options]) => ({
    kind: 'check',
    id,
    options: options.map((id, place) => ({ id, isCorrect: !place })),
  })),
  { kind: 'widget', id: 'stage' },
];
const answer = (question, option) => savePlace(browserStore(KEY), PARTS, question, `answer=${option}`);

const methods = {
  getItem: (key) => localStorage[key] ?? null,
  setItem: (key, value) => (localStorage[key] = value),
  removeItem: (key) => Reflect.deleteProperty(localStorage, key),
};
beforeEach(() => void vi.stubGlobal('localStorage', Object.create(methods)));

test('format 1’s positions become ids, and are stored in format 2 with the next answer', () => {
  localStorage[FORMAT_1] = '{"answers":[1,null,0],"isDone":true}';
  expect(progressIn(KEY)).toEqual({ ...NO_WORK, answers: { first: 'b', third: 'e' }, isDone: true });
  answer('second', 'c');
  expect({ ...localStorage }).toEqual({
    [FORMAT_2]:
      '{"answers":{"first":"b","third":"e","second":"c"},"first":{"second":"c"},"widgets":{},"finished":[],"last":"second","isDone":true}',
  });
});

test('the first answer is kept beside the final one, and is not made up for an answer that was stored without it', () => {
  localStorage[FORMAT_2] = '{"answers":{"third":"f"}}';
  for (const option of ['b', '', 'a']) answer('first', option);
  answer('third', 'e');
  expect(progressIn(KEY).answers).toEqual({ first: 'a', third: 'e' });
  expect(progressIn(KEY).first).toEqual({ first: 'b' });
});

test('a widget that has reached its goal stays finished when it is started again', () => {
  savePlace(browserStore(KEY), PARTS, 'stage', 'step=9', true);
  savePlace(browserStore(KEY), PARTS, 'stage', '');
  expect(progressIn(KEY)).toMatchObject({ widgets: {}, finished: ['stage'], isDone: false });
});

test('an answer to a question that the lesson no longer has is kept', () => {
  localStorage[FORMAT_2] = '{"answers":{"retired":"x"},"isDone":false}';
  answer('first', 'a');
  expect(progressIn(KEY).answers).toEqual({ retired: 'x', first: 'a' });
});

test('a widget’s place is kept until it is started again, and only right answers finish a lesson', () => {
  savePlace(browserStore(KEY), PARTS, 'stage', 'step=5');
  expect(progressIn(KEY)).toEqual({ ...NO_WORK, widgets: { stage: 'step=5' }, last: 'stage' });
  savePlace(browserStore(KEY), PARTS, 'stage', '');
  for (const [question, [right]] of ORDER) {
    expect(progressIn(KEY).isDone).toBe(false);
    answer(question, right);
  }
  expect(progressIn(KEY)).toMatchObject({ widgets: {}, isDone: true });
});

test.each(['', '{', 'null', '7', '{"answers":7}', '{"answers":[9,"length",{}]}'])('%j restores no answer', (text) => {
  localStorage[FORMAT_1] = text;
  expect(progressIn(KEY)?.answers ?? {}).toEqual({});
});

test('clearing removes both formats and nothing else', () => {
  Object.assign(localStorage, { [FORMAT_1]: '{}', [FORMAT_2]: '{}', 'agent-loop-lab:draft:1:x': '{}' });
  clearProgress();
  expect(Object.keys(localStorage)).toEqual(['agent-loop-lab:draft:1:x']);
});

describe('when parts have moved to another lesson', () => {
  const moves = [{ from: KEY, to: 'new', parts: ['second', 'stage'] }];
  const [OLD, NEW] = [
    { ...KEY, moves },
    { lesson: 'new', moves },
  ];

  test.each([
    [FORMAT_1, '{"answers":[1,0,null],"widgets":{"stage":"step=2"},"last":"stage","isDone":true}'],
    [FORMAT_2, '{"answers":{"first":"b","second":"c"},"widgets":{"stage":"step=2"},"last":"stage","isDone":true}'],
  ])('their share of %s follows them, whichever is opened first, and the old lesson stays done', (key, text) => {
    for (const first of [OLD, NEW]) {
      clearProgress();
      localStorage[key] = text;
      progressIn(first);
      expect(progressIn(NEW)).toEqual({
        ...NO_WORK,
        answers: { second: 'c' },
        widgets: { stage: 'step=2' },
        last: 'stage',
        isDone: false,
      });
      expect(progressIn(OLD)).toEqual({ ...NO_WORK, answers: { first: 'b' }, isDone: true });
    }
    clearProgress(['new']);
    expect(progressIn(NEW)).toBeUndefined();
  });

  test('the new lesson is not started by work on what stayed', () => {
    localStorage[FORMAT_1] = '{"answers":[1]}';
    expect(progressIn(NEW)).toBeUndefined();
  });

  test('a newer answer is not replaced', () => {
    savePlace(browserStore(NEW), PARTS, 'second', 'answer=d');
    localStorage[FORMAT_2] = '{"answers":{"second":"c"},"widgets":{"stage":"step=2"}}';
    expect(progressIn(NEW)).toMatchObject({ answers: { second: 'd' }, widgets: { stage: 'step=2' } });
  });

  test('full storage loses nothing', () => {
    localStorage[FORMAT_1] = '{"answers":[1,0]}';
    vi.spyOn(methods, 'setItem').mockImplementationOnce(() => {
      throw new Error('Full');
    });
    expect(progressIn(OLD).answers).toEqual({ first: 'b', second: 'c' });
    expect(progressIn(NEW).answers).toEqual({ second: 'c' });
  });
});

test('the lessons’ records of format 1 have not been edited', () => {
  const records = globSync('src/content/lessons/*/lesson.yaml')
    .sort()
    .flatMap((path) => parse(readFileSync(path, 'utf8')).format1 ?? []);
  expect(records).toHaveLength(10);
  expect(createHash('sha256').update(JSON.stringify(records)).digest('hex').slice(0, 12)).toBe('5e513383e1dc');
});
