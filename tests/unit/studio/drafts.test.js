import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Drafts } from '../../../src/components/share/drafts.ts';

const methods = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, value) {
    this[key] = value;
  },
};
const store = (items = {}) => vi.stubGlobal('localStorage', Object.assign(Object.create(methods), items));
const texts = (drafts) =>
  drafts
    .list()
    .map(({ yaml }) => yaml)
    .sort();

test('a version 1 draft opens, whatever else is stored', () => {
  const [draft, yaml] = ['v1-draft.json', 'v1.yaml'].map((name) =>
    readFileSync(`tests/fixtures/studio/${name}`, 'utf8'),
  );
  store({ ...JSON.parse(draft), other: '{}', 'agent-loop-lab:draft:1:torn': '{"ya' });
  expect(new Drafts().list()).toEqual([
    { id: 'k3x9q2ab', yaml, title: 'The pinned poster 海報', savedMs: 1798880400000 },
  ]);
});

test('when two tabs change one draft, both versions are kept', () => {
  store();
  const [left, right] = [new Drafts(), new Drafts()];
  const shared = left.save(undefined, 'start', '');
  const ours = left.save(shared, 'left', '');
  expect([left.hasChanged(ours), right.hasChanged(shared)]).toEqual([false, true]);
  right.save(right.save(shared, 'right', ''), 'right again', '');
  left.save(ours, 'left again', '');
  expect(texts(left)).toEqual(['left again', 'right again']);
});

test('with storage blocked, drafts last as long as the page, and say so', () => {
  vi.stubGlobal('localStorage', undefined);
  const drafts = new Drafts();
  drafts.save(drafts.save(undefined, 'one', ''), 'one more', '');
  drafts.save(undefined, 'two', '');
  expect([texts(drafts), drafts.hasUnsaved]).toEqual([['one more', 'two'], true]);
});
