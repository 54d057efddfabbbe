import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { replyMachine } from '../../../src/components/stage/reply/machine.ts';
import { RETRY_MS } from '../../../src/machines/loader.ts';

const READ = { call: { name: 'read', arguments: { file_path: 'a.md' } } };
const DONE = { say: 'Done.' };
const FIRST = { heard: 0 };
const reply = (reply) => ({ type: 'reply', reply });

/** The test answers each of the engine's `calls`. `send` and `answer` give the state that they lead to. */
function panel(setting = { first: FIRST }) {
  const [calls, clock] = [[], new SimulatedClock()];
  const engine = (replies) => new Promise((resolve, reject) => calls.push({ replies, resolve, reject }));
  const actor = createActor(replyMachine({ engine, ...setting }), { clock }).start();
  function send(...events) {
    for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
    return actor.getSnapshot().value;
  }
  async function answer(result, call = calls.at(-1)) {
    (result instanceof Error ? call.reject : call.resolve)(result);
    await new Promise(setImmediate);
    return send();
  }
  return { calls, clock, send, answer, context: () => actor.getSnapshot().context };
}

test('each reply waits for the engine, and none is taken meanwhile or after the end', async () => {
  const { calls, send, answer } = panel();
  expect(send()).toBe('composing');
  expect(send(reply(READ), reply(READ))).toBe('waiting');
  expect(await answer({ played: { heard: 1 } })).toBe('composing');
  send(reply(DONE));
  expect(await answer({ played: { heard: 2, disk: {} } })).toBe('over');
  expect(send(reply(READ))).toBe('over');
  expect(calls.map(({ replies }) => replies)).toEqual([[READ], [READ, DONE]]);
});

test('with no first request, even that comes from the engine', async () => {
  const { send, answer } = panel({});
  expect(send()).toBe('waiting');
  expect(await answer({ played: FIRST })).toBe('composing');
});

test('a failed fetch keeps the reply, and is tried again on request or by itself', async () => {
  const { calls, clock, send, answer, context } = panel();
  send(reply(READ));
  expect(await answer(new Error('offline'))).toBe('offline');
  expect(send('retry')).toBe('waiting');
  await answer(new Error('offline'));
  clock.increment(RETRY_MS);
  expect(await answer({ played: { heard: 1 } })).toBe('composing');
  expect(calls.map(({ replies }) => replies)).toEqual([[READ], [READ], [READ]]);
  expect(context().failures).toBe(0);
});

test('a reply that cannot be played is not tried again by itself, and Undo puts it back in the form', async () => {
  const { calls, clock, send, answer, context } = panel();
  send(reply(DONE));
  expect(await answer({ problem: 'Too long.' })).toBe('unplayable');
  clock.increment(RETRY_MS);
  expect(calls).toHaveLength(1);
  expect(send('undo')).toBe('composing');
  expect(context().work).toEqual({ replies: [], dropped: [], typing: { tool: '', forms: { '': DONE } } });
});

test('a result that comes after its reply was undone is ignored', async () => {
  const { send, answer, context } = panel();
  send(reply(DONE), 'undo');
  expect(await answer({ played: { heard: 1, disk: {} } })).toBe('composing');
  expect(context().played).toBe(FIRST);
});

test('dropping needs no engine, and lasts for one request', async () => {
  const { calls, send, answer, context } = panel({ start: { replies: [READ], dropped: [] } });
  await answer({ played: { heard: 1 } });
  send(
    { type: 'open', work: { replies: [READ], dropped: [1] } },
    ...[4, 2, 1].map((position) => ({ type: 'toggle', position })),
  );
  expect(context().work.dropped).toEqual([4, 2]);
  expect(calls).toHaveLength(1);
  send(reply(DONE));
  expect(context().work.dropped).toEqual([]);
});
