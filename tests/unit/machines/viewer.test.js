import { describe, expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { bytesSource } from '../../../src/logs/source.ts';
import { viewerMachine } from '../../../src/machines/viewer.ts';
import { workerHost } from '../../../src/workers/log-host.ts';
import { serveLogs } from '../../../src/workers/log-service.ts';
import { FakeWorker } from '../workers/fake-worker.js';

function start() {
  const workers = [];
  const startWorker = () => workers[workers.push(new FakeWorker(serveLogs)) - 1];
  const viewer = createActor(viewerMachine(workerHost(startWorker))).start();
  async function reach(state) {
    const { context } = await waitFor(viewer, (snapshot) => snapshot.matches(state), { timeout: 10_000 });
    return { ...context, ...context.opened[0] };
  }
  return { viewer, workers, reach, read: (...files) => viewer.send({ type: 'read', files, tariff: priceList }) };
}

function chat(turns, word = 'hello') {
  const messages = Array.from({ length: turns }, (_, turn) => [
    { role: 'user', content: `${word} ${turn}` },
    { role: 'assistant', content: `answer ${turn}` },
  ]);
  return { path: `${word}.json`, blob: new Blob([JSON.stringify(messages.flat())]) };
}

const answered = (worker) => vi.waitFor(() => expect(worker.received).not.toEqual([]));

describe('one session', () => {
  test('reports progress, and opens without a list', async () => {
    const { viewer, reach, read } = start();
    const file = chat(2);
    read(file, { path: 'notes.txt', blob: new Blob(['notes']) });
    expect(viewer.getSnapshot().matches('reading')).toBe(true);
    const { session, summaries, skipped, progress } = await reach('showing');
    expect(progress.totalBytes).toBe(file.blob.size + 5);
    expect(session.turns).toHaveLength(2);
    expect(summaries).toEqual([]);
    expect(skipped).toBe(1);
    expect(viewer.getSnapshot().can({ type: 'list' })).toBe(false);
  });

  test('sends no text to the page until it is asked for', async () => {
    const { workers, reach, read } = start();
    read(chat(1, 'SECRET'));
    const { ask } = await reach('showing');
    expect(JSON.stringify(workers[0].received)).not.toContain('SECRET');
    expect(await ask('parts', 0)).toEqual([{ type: 'text', text: 'SECRET 0' }]);
    expect(await ask('wire', 0)).toEqual({ role: 'user', content: 'SECRET 0' });
    await expect(ask('parts', 99)).rejects.toThrow('"ask" failed');
  });

  test('arrives whole when it is long enough to be sliced', async () => {
    const { workers, reach, read } = start();
    const file = chat(4500);
    read(file);
    const { session } = await reach('showing');
    const { recordings } = await readFiles([{ path: file.path, source: bytesSource(await file.blob.bytes()) }]);
    expect(session).toEqual(recordings[0].session);
    expect(workers[0].received.filter(({ value }) => value?.list === 'messages').length).toBeGreaterThan(1);
  });
});

test('several sessions give a list to choose from and come back to', async () => {
  const { viewer, reach, read } = start();
  read(chat(1, 'a'), chat(3, 'b'));
  const { summaries } = await reach('choosing');
  expect(summaries.map(({ figures }) => figures.turns)).toEqual([1, 3]);
  expect(viewer.getSnapshot().can({ type: 'choose', keys: [2] })).toBe(false);

  viewer.send({ type: 'choose', keys: [summaries[0].key] });
  viewer.send({ type: 'cancel' });
  viewer.send({ type: 'choose', keys: [summaries[1].key] });
  const { session, ask } = await reach('showing');
  expect(session.turns).toHaveLength(3);
  expect(await ask('wire', 0)).toMatchObject({ content: 'b 0' });

  viewer.send({ type: 'list' });
  expect(await reach('choosing')).toMatchObject({ opened: [], summaries });
});

test('cancel ends the Worker, and a late answer changes nothing', async () => {
  const { viewer, workers, read } = start();
  read(chat(1));
  viewer.send({ type: 'cancel' });
  expect(workers[0].isEnded).toBe(true);
  await answered(workers[0]);
  expect(viewer.getSnapshot()).toMatchObject({ value: 'idle', context: { summaries: [], drop: undefined } });
});

test('a second drop replaces one that is being read or shown', async () => {
  const { workers, reach, read } = start();
  read(chat(1));
  read(chat(2));
  expect((await reach('showing')).session.turns).toHaveLength(2);
  read(chat(3));
  expect((await reach('showing')).session.turns).toHaveLength(3);
  expect(workers.map((worker) => worker.isEnded)).toEqual([true, true, false]);
});

test.each([
  ['closing', (viewer) => viewer.send({ type: 'close' })],
  ['stopping the actor', (viewer) => viewer.stop()],
])('%s ends the Worker that holds the log', async (_, leave) => {
  const { viewer, workers, reach, read } = start();
  read(chat(1));
  await reach('showing');
  leave(viewer);
  expect(workers[0].isEnded).toBe(true);
});

describe('failure', () => {
  test('gives the problems, and the next drop clears them', async () => {
    const { reach, read } = start();
    read({ path: 'a.pdf', blob: new Blob(['%PDF-1.7']) }, { path: 'locked' });
    expect((await reach('failed')).problems).toEqual([{ code: 'unreadable' }, { code: 'not-a-log', looksLike: 'pdf' }]);
    read(chat(1));
    expect((await reach('showing')).problems).toEqual([]);
  });

  test('of the Worker is reported and kept off the console', async () => {
    const { workers, reach, read } = start();
    read(chat(1));
    const error = new Event('error', { cancelable: true });
    workers[0].dispatchEvent(error);
    expect((await reach('failed')).problems).toEqual([{ code: 'crashed' }]);
    expect(error.defaultPrevented).toBe(true);
  });
});
