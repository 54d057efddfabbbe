import { vi } from 'vitest';
import { connect } from '../../../src/workers/protocol.ts';
import { FakeWorker } from './fake-worker.js';

/** A fresh engine client whose Workers offer `functionsFor(worker)`. `fetching` stands for the download. */
export async function fakeEngine(functionsFor, fetching = async () => {}) {
  const workers = [];
  class EngineWorker extends FakeWorker {
    constructor() {
      let self;
      super((own) => (self = own));
      connect(self, functionsFor(this));
      workers.push(this);
    }
  }
  vi.resetModules();
  vi.doMock('../../../src/workers/engine-worker.ts?worker&inline', async () => {
    await fetching();
    return { default: EngineWorker };
  });
  return { workers, ...(await import('../../../src/workers/engine-client.ts')) };
}

export const forever = () => new Promise(() => {});
