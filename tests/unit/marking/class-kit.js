import { HAND_IN_KIND, HAND_IN_VERSION } from '#marking/hand-in.ts';
import { paperOf } from '#marking/paper.ts';

const choice = (kind, id) => ({
  kind,
  id,
  question: id,
  options: ['right', 'wrong', 'worse'].map((option) => ({ id: option, label: option, isCorrect: option === 'right' })),
});

export const outline = {
  title: 'Sums',
  parts: [
    choice('predict', 'guess'),
    { kind: 'widget', id: 'stage' },
    { ...choice('check', 'pause'), within: 'stage', isOptional: true },
    { kind: 'outcome', id: 'guess-outcome', prediction: 'guess', body: [] },
    choice('check', 'why'),
    { kind: 'check', id: 'total', question: 'total', options: [], number: { value: 1200, tolerance: 50 } },
  ],
};

export const paper = paperOf('sums', outline);

export const workOf = (answers, first = answers, rest = {}) => ({
  key: paper.key,
  title: paper.title,
  revision: paper.revision,
  answers,
  first,
  widgets: {},
  finished: [],
  isDone: false,
  ...rest,
});

export const handInOf = (name, work = [workOf({ why: 'right' })], rest = {}) => ({
  kind: HAND_IN_KIND,
  version: HAND_IN_VERSION,
  name,
  student: name,
  madeAt: '2026-03-01T09:00:00Z',
  work,
  sessions: [],
  ...rest,
});

export const fileOf = (...given) => ({ kind: 'hand-in', path: `${given[0]}.json`, handIn: handInOf(...given) });
