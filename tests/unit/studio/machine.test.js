import { expect, test, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { DEBOUNCE_MS, studioMachine } from '../../../src/machines/studio.ts';
import { scenarioHost } from '../../../src/workers/scenario-host.ts';

/** The machine and its host, over Workers that answer by the first word of the text. */
function studio(importing = async () => {}) {
  const workers = [];
  class FakeWorker {
    texts = [];
    terminate = vi.fn();
    constructor() {
      workers.push(this);
    }
    tell(...findings) {
      for (const data of findings) this.onmessage({ data });
    }
    postMessage({ yaml }) {
      this.texts.push(yaml);
      if (yaml.startsWith('good')) this.tell({ type: 'played', preview: yaml }, { type: 'checked', problems: [] });
      if (yaml === 'bad') this.tell({ type: 'checked', problems: [{ code: 'syntax' }] });
      if (yaml === 'crash') this.onerror(new Event('error'));
    }
  }
  const clock = new SimulatedClock();
  const host = scenarioHost('en', () => importing().then(() => ({ default: FakeWorker })));
  const actor = createActor(studioMachine(host), { clock }).start();
  async function pass(ms) {
    clock.increment(ms);
    await new Promise(setImmediate);
    return actor.getSnapshot().context;
  }
  function send(type, yaml, ms = DEBOUNCE_MS) {
    actor.send({ type, yaml });
    return pass(ms);
  }
  return { actor, workers, send, pass };
}

test('typing is checked once it pauses, by the same Worker', async () => {
  const { workers, send, pass } = studio();
  await send('open', 'good', 0);
  for (const text of ['good 1', 'good 12', 'good 123']) await send('edit', text, DEBOUNCE_MS - 1);
  expect((await pass(1)).preview).toBe('good 123');
  expect(workers.map(({ texts }) => texts)).toEqual([['good', 'good 123']]);
});

test('a bad edit keeps the last good run, and another scenario does not', async () => {
  const { send } = studio();
  await send('open', 'good');
  expect(await send('edit', 'bad')).toMatchObject({ preview: 'good', problems: [{ code: 'syntax' }] });
  expect(await send('edit', 'good again')).toMatchObject({ preview: 'good again', problems: [] });
  expect((await send('open', 'bad')).preview).toBeUndefined();
});

test('a stuck Worker is ended at the limit, and the next check gets another', async () => {
  const { workers, send, pass } = studio();
  await send('open', 'stuck');
  expect((await pass(9_999)).problems).toEqual([]);
  expect((await pass(1)).problems).toEqual([{ code: 'timed-out', limit: 10 }]);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect((await send('edit', 'good')).preview).toBe('good');
});

test('the test that was running at the limit is blamed, and one that had ended is not', async () => {
  const { workers, send, pass } = studio();
  const suspect = { code: 'test-cannot-run', line: 7 };
  await send('open', 'stuck');
  workers[0].tell({ type: 'testing', suspect });
  expect((await pass(10_000)).problems).toEqual([suspect]);
  await send('open', 'stuck');
  workers[1].tell({ type: 'testing', suspect }, { type: 'testing' });
  expect((await pass(10_000)).problems).toMatchObject([{ code: 'timed-out' }]);
});

test('the stage does not wait for the other languages, and each has its own time', async () => {
  const { workers, send, pass } = studio();
  await send('open', 'slow');
  await pass(9_000);
  workers[0].tell({ type: 'played', preview: 'slow' }, { type: 'nextEdition' });
  expect(await pass(9_999)).toMatchObject({ preview: 'slow', problems: [] });
  expect(await pass(1)).toMatchObject({ preview: 'slow', problems: [{ code: 'timed-out' }] });
});

test.each(['stuck', 'crash'])('an edit does not wait for a Worker that is %s', async (text) => {
  const { actor, workers, send } = studio();
  await send('open', text);
  expect((await send('edit', 'good')).preview).toBe('good');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  actor.stop();
  expect(workers[1].terminate).toHaveBeenCalled();
});

test('a slow download is not timed, and a failed one is named', async () => {
  const { promise, reject } = Promise.withResolvers();
  const { send, pass } = studio(() => promise);
  expect((await send('open', 'good', 60_000)).problems).toEqual([]);
  reject(new Error('offline'));
  expect((await pass(0)).problems).toEqual([{ code: 'no-engine' }]);
});
