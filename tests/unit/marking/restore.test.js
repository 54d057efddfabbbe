import * as fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { resumeAt } from '#components/course/course-map/listed.ts';
import { storedCode, storedText, studentKey, workIn } from '#components/course/hand-in/device.ts';
import { ownStore } from '#components/course/hand-in/own-store.ts';
import { carryOut, planRestore } from '#components/course/hand-in/restore-plan.ts';
import { browserStore } from '#components/course/progress.ts';
import { workshopKey } from '#components/course/workshop-code.ts';
import { MODES, onlyIn, restored } from '#marking/restore.ts';
import { NO_WORK } from '#outline/work.ts';

let stored;
/** In characters. */
let room;
beforeEach(() => {
  [stored, room] = [new Map(), Infinity];
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if ([...new Map(stored).set(key, text).values()].join('').length > room) throw new Error('Full');
      stored.set(key, text);
    },
  });
});

const check = (id, within) => ({ kind: 'check', id, within, options: [{ id: 'right', isCorrect: true }] });
const sheet = (key, questions, progress) => ({
  paper: { key, title: key, revision: 'now', questions },
  progress: { lesson: key, ...progress },
});
const moves = [{ from: { lesson: 'old' }, to: 'new', parts: ['moved'] }];
const COURSE = [
  { sheets: [sheet('loop', [check('a'), check('b')], { format1: [['a', ['right']]] }), sheet('loop/worksheet', [])] },
  { sheets: [sheet('build', [check('stage', 'workshop')])] },
  { sheets: [sheet('old', [check('a')], { moves })] },
  { sheets: [sheet('new', [check('moved'), check('b')], { moves })] },
];

const work = (answers, more) => ({ ...NO_WORK, answers, first: answers, ...more });
const put = (lesson, answers) => browserStore({ lesson }).write(work(answers));
const on = (lesson) => workIn({ lesson });
const fileOf = (papers, code) => ({
  name: 'Ann',
  student: 'ann1',
  code,
  work: Object.entries(papers).map(([key, each]) => ({ key, title: key, revision: 'now', ...each })),
});
const planOf = (file, mode = 'device', trustsPython = false) => planRestore(file, COURSE, true, { mode, trustsPython });
const restore = (file, ...choices) => carryOut(planOf(file, ...choices), file);

test('an empty device takes the work, own lessons and the student, and a second time changes nothing', () => {
  const file = fileOf({ loop: work({ a: 'right' }), 'own:mine': work({ q: '3' }), gone: work({ a: 'x' }) });
  expect(planOf(file)).toMatchObject({ differs: false, losses: 0, leftOut: ['gone'] });
  restore(file);
  expect([on('loop'), on('own:mine'), on('gone')]).toEqual([work({ a: 'right' }), work({ q: '3' }), undefined]);
  expect(storedText(studentKey(' ANN '))).toBe('ann1');
  const before = new Map(stored);
  expect(planOf(file).work.flatMap(({ added, differing }) => [...added, ...differing])).toEqual([]);
  restore(file);
  expect(stored).toEqual(before);
});

test.each([
  ['device', 0, { a: 'mine', c: 'mine', b: 'right' }, { essay: 'mine' }],
  ['file', 1, { a: 'right', c: 'mine', b: 'right' }, { essay: 'mine' }],
  ['replace', 3, { a: 'right', b: 'right' }, undefined],
])('where the two differ, “%s” loses %i, and has said so', (mode, losses, answers, worksheet) => {
  put('loop', { a: 'mine', c: 'mine' });
  put('loop/worksheet', { essay: 'mine' });
  const file = fileOf({ loop: work({ a: 'right', b: 'right' }) });
  expect(planOf(file, mode)).toMatchObject({ differs: true, losses });
  restore(file, mode);
  expect(on('loop')).toEqual(work(answers, { isDone: mode !== 'device' }));
  expect(on('loop/worksheet')?.answers).toEqual(worksheet);
});

test('keeping the device’s work loses nothing, and no choice changes anything the second time', () => {
  const texts = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('1', '2'));
  const any = fc.record({ answers: texts, first: texts, widgets: texts, finished: fc.subarray(['a', 'b']) });
  return fc.assert(
    fc.property(any, any, fc.constantFrom(...MODES), (device, file, mode) => {
      const after = restored(device, file, mode);
      expect(onlyIn(mode === 'device' ? device : file, after)).toEqual([]);
      expect(restored(after, file, mode)).toEqual(after);
    }),
  );
});

test('an answer whose first attempt is unknown is not given another device’s', () => {
  expect(restored(work({ a: 'old' }, { first: {} }), work({ a: 'new' }), 'device').first).toEqual({});
});

test('answers that the first release stored count as work on the device', () => {
  stored.set('agent-loop-lab:progress:1:loop', '{"answers":[0]}');
  expect(planOf(fileOf({ loop: work({ a: 'wrong' }) }), 'file').losses).toBe(1);
});

test('a part that has moved is compared and restored where it is now, and a changed lesson is named', () => {
  put('new', { moved: 'mine' });
  const file = fileOf({ old: work({ a: 'x', moved: 'right' }, { revision: 'then' }) });
  expect(planOf(file, 'file').work).toMatchObject([
    { key: 'old', hasLessonChanged: true, added: ['a'] },
    { key: 'new', hasLessonChanged: false, lost: ['moved'] },
  ]);
  restore(file, 'file');
  expect([on('old').answers, on('new').answers]).toEqual([{ a: 'x' }, { moved: 'right' }]);
});

test.each([
  ['device', false, 0, { javascript: 'mine' }],
  ['device', true, 0, { javascript: 'mine', python: 'py' }],
  ['file', false, 1, { javascript: 'js' }],
])('code is restored by “%s”, and Python only on trust (%s)', (mode, trust, losses, code) => {
  stored.set(workshopKey('javascript'), 'mine');
  const file = fileOf({ build: NO_WORK }, { javascript: 'js', python: 'py', language: 'other' });
  expect(planOf(file, mode, trust)).toMatchObject({ differs: true, losses });
  restore(file, mode, trust);
  expect(storedCode()).toEqual(code);
});

test('storage that fills up part of the way is left as it was', () => {
  put('loop', { a: 'mine' });
  const before = new Map(stored);
  room = 400;
  expect(restore(fileOf({ loop: work({ a: 'right' }), 'own:big': work({ q: 'x'.repeat(400) }) }), 'file')).toBe(false);
  expect(stored).toEqual(before);
});

test('an own lesson can be handed in where storage is full', () => {
  room = 0;
  ownStore({ lesson: 'own:full' }).write(work({ q: '1' }));
  expect(on('own:full').answers).toEqual({ q: '1' });
});

test('a restored place cannot put a scenario in a lesson’s address', () => {
  const href = resumeAt('/loop/', { ...NO_WORK, widgets: { stage: 'step=1#v1=abc' }, last: 'v1=abc' });
  expect(new URL(href, 'https://example.org').hash).toBe('#v1%3Dabc');
});
