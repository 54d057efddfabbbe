import { expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { loaderMachine, RETRY_MS } from '../../../src/machines/loader.ts';

test('code that fails to arrive is asked for again, by a press or by itself', async () => {
  const clock = new SimulatedClock();
  let tries = 0;
  const load = async () => (++tries < 3 ? Promise.reject(new Error('offline')) : 'code');
  const actor = createActor(loaderMachine(load), { clock }).start();
  for (const failures of [1, 2]) {
    actor.send({ type: 'load' });
    await waitFor(actor, ({ context }) => context.failures === failures);
  }
  clock.increment(RETRY_MS);
  expect((await waitFor(actor, (snapshot) => snapshot.matches('loaded'))).context.loaded.value).toBe('code');
});
