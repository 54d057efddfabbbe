import { expect, test, vi } from 'vitest';
import { connect, end } from '../../../src/workers/protocol.ts';
import { FakeWorker } from './fake-worker.js';

function offering(functions) {
  const worker = new FakeWorker((self) => connect(self, functions));
  return { worker, call: connect(worker) };
}

test('each call gets its own updates and result, whichever ends first', async () => {
  const { call } = offering({
    async count(to, update) {
      for (let number = 1; number <= to; number++) await update(number);
      return `to ${to}`;
    },
  });
  const [long, short] = [[], []];
  const calls = [call('count', 3, (n) => long.push(n)), call('count', 1, (n) => short.push(n))];
  expect(await Promise.all(calls)).toEqual(['to 3', 'to 1']);
  expect([long, short]).toEqual([[1, 2, 3], [1]]);
});

test('a call without a callback leaves an optional argument unset', async () => {
  expect(await offering({ greet: (name = 'nobody') => name }).call('greet')).toBe('nobody');
});

test('a failure keeps the name of its error and not the message', async () => {
  const { worker, call } = offering({ parse: (text) => JSON.parse(text) });
  await expect(call('parse', 'SECRET')).rejects.toMatchObject({ name: 'SyntaxError' });
  expect(JSON.stringify(worker.received)).not.toContain('SECRET');
  expect(await call('parse', '1')).toBe(1);
});

test('bytes are moved', async () => {
  const bytes = Uint8Array.of(1, 2, 3).subarray(1);
  expect(await offering({ read: () => bytes }).call('read')).toEqual(Uint8Array.of(2, 3));
  expect(bytes).toHaveLength(0);
});

test.each(['error', 'messageerror'])('an %s event fails every call, and stays off the console', async (type) => {
  const { worker, call } = offering({ wait: () => new Promise(() => {}) });
  const calls = Promise.allSettled([call('wait'), call('wait')]);
  const event = new Event(type, { cancelable: true });
  worker.dispatchEvent(event);
  expect(await calls).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  expect(event.defaultPrevented).toBe(true);
});

test('an answer that comes after the end is dropped', async () => {
  const { worker, call } = offering({ one: () => 1 });
  const settled = vi.fn();
  call('one').then(settled, settled);
  end(worker);
  await new Promise(setImmediate);
  expect(worker).toMatchObject({ isEnded: true, received: [{ kind: 'result' }] });
  expect(settled).not.toHaveBeenCalled();
});
