import { expect, test, vi } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { viewerMachine } from '../../../src/machines/viewer.ts';

const rates = { input: 1, output: 1 };
const tariff = (...models) => ({ date: '', models: [], choices: models.map((model) => ({ model, rates })) });
const row = (key, dollars = 0) => ({ key, spend: [{ model: 'acme', dollars }] });

/** A host whose reads the test plays by hand. */
function start() {
  const reads = [];
  const host = {
    read: (_, tariff, __, onFound) =>
      new Promise((resolve) => {
        const finish = (order, problems = []) => resolve({ order, skipped: 0, unread: [], problems });
        reads.push({ tariff, find: (rows, withdrawn = []) => onFound(rows, withdrawn), finish });
      }),
    open: vi.fn(async (key) => ({ session: { key }, hasChanged: false })),
    release() {},
  };
  const clock = new SimulatedClock();
  const viewer = createActor(viewerMachine(host), { clock }).start();
  viewer.send({ type: 'read', files: [], tariff: tariff() });
  const reach = async (state) => (await waitFor(viewer, (snapshot) => snapshot.matches(state))).context;
  const listed = () => viewer.getSnapshot().context.summaries.map(({ key }) => key);
  return { viewer, host, reads, clock, reach, listed };
}

async function withList() {
  const started = start();
  started.reads[0].find([row(1), row(2)]);
  started.reads[0].finish([1, 2]);
  await started.reach('choosing');
  return started;
}

test('the first rows show at once, later ones at intervals, and the last list is in order', async () => {
  const { viewer, reads, clock, reach, listed } = start();
  reads[0].find([row(7), row(3)]);
  expect(listed()).toEqual([7, 3]);
  expect(viewer.getSnapshot().can({ type: 'choose', keys: [7] })).toBe(false);
  reads[0].find([row(5)], [3]);
  expect(listed()).toEqual([7, 3]);
  clock.increment(500);
  expect(listed()).toEqual([7, 5]);
  reads[0].find([row(9)]);
  reads[0].finish([5, 9, 7]);
  await reach('choosing');
  expect(listed()).toEqual([5, 9, 7]);
});

test('two sessions are opened to compare', async () => {
  const { viewer, reach } = await withList();
  viewer.send({ type: 'choose', keys: [2, 1] });
  expect((await reach('showing')).opened).toMatchObject([{ session: { key: 2 } }, { session: { key: 1 } }]);
});

test('a cancelled comparison does not go on to its second session', async () => {
  const { viewer, host, reach } = await withList();
  viewer.send({ type: 'choose', keys: [1, 2] });
  viewer.send({ type: 'cancel' });
  viewer.send({ type: 'choose', keys: [1] });
  await reach('showing');
  expect(host.open.mock.calls).toEqual([[1], [1]]);
});

test.each([
  ['vanished', async () => ({ problem: { code: 'vanished' } })],
  ['crashed', () => Promise.reject(new Error())],
])('a session that does not open (%s) loses no list', async (code, open) => {
  const { viewer, host, reach, listed } = await withList();
  host.open.mockImplementationOnce(open);
  viewer.send({ type: 'choose', keys: [2] });
  expect((await reach('choosing')).setback).toEqual({ key: 2, problem: { code } });
  expect(listed()).toEqual([1, 2]);
  viewer.send({ type: 'choose', keys: [1] });
  expect((await reach('showing')).setback).toBeUndefined();
});

test('the list is read again only for a price that it uses, once it is back in view', async () => {
  const { viewer, reads, reach } = await withList();
  viewer.send({ type: 'price', tariff: tariff('other') });
  viewer.send({ type: 'choose', keys: [1] });
  await reach('showing');
  viewer.send({ type: 'price', tariff: tariff('acme') });
  expect(reads).toHaveLength(1);

  viewer.send({ type: 'list' });
  expect(reads[1].tariff).toEqual(tariff('acme'));
  reads[1].find([row(1, 4), row(2, 5)]);
  expect((await reach('repricing')).summaries).toEqual([row(1), row(2)]);
  reads[1].finish([1, 2]);
  // The browser's Forward button opens these keys again.
  expect(await reach('choosing')).toMatchObject({ summaries: [row(1, 4), row(2, 5)], keys: [1] });
});

test('a newer price replaces the read under way, and a failed read keeps the old list', async () => {
  const { viewer, reads, reach } = await withList();
  viewer.send({ type: 'price', tariff: tariff('acme') });
  viewer.send({ type: 'price', tariff: tariff() });
  reads[2].finish([], [{ code: 'vanished' }]);
  expect(await reach('choosing')).toMatchObject({
    summaries: [row(1), row(2)],
    setback: { problem: { code: 'vanished' } },
  });
  expect(reads).toHaveLength(3);
});
