import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Drafts } from '../../../src/components/studio/drafts.ts';

const methods = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, value) {
    this[key] = value;
  },
};
const storageOf = (items = {}) => Object.assign(Object.create(methods), items);
const texts = (drafts) =>
  drafts
    .list()
    .map(({ yaml }) => yaml)
    .sort();

test('a version 1 draft opens, whatever else is stored', () => {
  const [draft, yaml] = ['v1-draft.json', 'v1.yaml'].map((name) =>
    readFileSync(`tests/fixtures/studio/${name}`, 'utf8'),
  );
  const storage = storageOf({ ...JSON.parse(draft), other: '{}', 'agent-loop-lab:draft:1:torn': '{"ya' });
  expect(new Drafts(() => storage).list()).toEqual([
    { id: 'k3x9q2ab', yaml, title: 'The pinned poster 海報', savedMs: 1798880400000 },
  ]);
});

test('when two tabs change one draft, both versions are kept', () => {
  const storage = storageOf();
  const [left, right] = [new Drafts(() => storage), new Drafts(() => storage)];
  const shared = left.save(undefined, 'start', '');
  const ours = left.save(shared, 'left', '');
  right.save(right.save(shared, 'right', ''), 'right again', '');
  left.save(ours, 'left again', '');
  expect(texts(left)).toEqual(['left again', 'right again']);
});

test('with storage blocked, drafts last as long as the page, and say so', () => {
  const drafts = new Drafts(() => {
    throw new Error('blocked');
  });
  drafts.save(drafts.save(undefined, 'one', ''), 'one more', '');
  drafts.save(undefined, 'two', '');
  expect([texts(drafts), drafts.hasUnsaved]).toEqual([['one more', 'two'], true]);
});
