import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Tariff } from '#analysis/cost/prices.ts';
import type { ReadJob } from '#logs/folder/job.ts';
import { connect, type Port } from '#workers/protocol.ts';
import type { DigestName, RowOf } from './digests.ts';
import type { DiskFile } from './disk-files.ts';

// It lies beside this file both here and, once built, in the package.
const THREAD = new URL(`log-thread${extname(import.meta.url)}`, import.meta.url);

/** Left to itself, V8 lets each thread's newest objects take three times this, and reads no faster. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

/** The threads that help this one to read a folder. */
export function logThreads<Name extends DigestName>(name: Name, tariff: Tariff) {
  type Read = ReadJob<DiskFile, RowOf<Name>>;
  const workers: Worker[] = [];
  return {
    cores: availableParallelism(),
    start(): Read {
      const { port1, port2: port } = new MessageChannel();
      const worker = new Worker(THREAD, { workerData: { port, name, tariff }, transferList: [port], resourceLimits });
      workers.push(worker.on('error', () => port1.dispatchEvent(new Event('error'))));
      const call = connect<{ readJob: Read }>(port1 as unknown as Port);
      return (job, onRead) => call('readJob', job, onRead);
    },
    stop: () => workers.forEach((worker) => void worker.terminate()),
  };
}
